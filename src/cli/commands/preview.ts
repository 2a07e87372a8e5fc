// dicepress preview

import { LIMITS } from '../../core/limits.js';
import { countSpaces, formatMask, tilesOf } from '../../core/mask.js';
import { sentenceOf } from '../../core/terms.js';
import { counted } from '../../core/text.js';
import { loadLayout } from '../../make/layout.js';
import { openToPreview } from '../../make/mural/picture.js';
import { OUT_OPTIONS, SAVE_OPTIONS } from '../../make/print-options.js';
import { compareStyles, comparisonPrintout } from '../../make/printouts.js';
import type { Comparison } from '../../page/comparison.js';
import { PICTURE_OPTIONS, TILE_OPTIONS } from '../../picture/options.js';
import type { OpenPicture } from '../../picture/source.js';
import { defineCommand } from '../command.js';
import { crayonKey, pictureLines } from '../picture-lines.js';

export const preview = defineCommand({
  name: 'preview',
  takes: 'PICTURE...',
  summary: 'Show the 12×12 mask alone',
  options: {
    out: { ...OUT_OPTIONS.out, otherwise: 'only the terminal' },
    ...SAVE_OPTIONS,
    ...PICTURE_OPTIONS,
    ...TILE_OPTIONS,
  },
  examples: [
    ['dicepress preview cat.png', 'Draw the mask in the terminal'],
    ['dicepress preview cat.png --colour --tiles 2x2', 'In crayons, as a mural of four sheets'],
    ['dicepress preview cat.png -o look.png', 'The source beside each style'],
    ['dicepress preview cat.png --save cat.txt', 'A text mask to edit and hand to paint'],
  ],
  async run(sources, flags, terminal, write) {
    const masks: string[] = [];
    const comparisons: Comparison[] = [];
    const show = async (opened: OpenPicture): Promise<void> => {
      const { source, mask, colours, style, advice } = await opened.draw();
      const spaces = countSpaces(mask);
      const tooFew = `A puzzle needs at least ${LIMITS.minSpaces} paint spaces; paint more cells.`;
      const warnings = [...advice, ...(spaces < LIMITS.minSpaces ? [tooFew] : [])].map(sentenceOf);
      const { columns, rows } = tilesOf(mask);
      const sheets = flags.tiles || columns * rows > 1 ? ` on ${columns}x${rows} sheets` : '';
      const heading = `${source}: ${counted(spaces, 'space')}${sheets}, ${style}`;
      terminal.result({ source, mask, colours, spaces, style, warnings }, () => heading);
      terminal.drawing([...pictureLines(colours ?? mask), ...(colours ? [crayonKey(colours)] : [])].join('\n'));
      for (const warning of warnings) terminal.notice(`${source}: ${warning}`);
      masks.push(formatMask(colours ?? mask));
      if (flags.out) comparisons.push(await compareStyles(opened));
    };
    for (const source of sources) {
      if (terminal.closed && !flags.out && !flags.save) return;
      await terminal.attempt(async () => {
        const { pictures, problems, advice } = await openToPreview(source, flags);
        terminal.advise(advice, problems);
        for (const opened of pictures) await show(opened);
      });
    }
    const printout = comparisons.length ? comparisonPrintout(comparisons, await loadLayout()) : undefined;
    await write(printout, masks);
  },
});
