// dicepress mural

import { refuse } from '../../core/errors.js';
import { notice } from '../../core/notice.js';
import { formatPuzzles } from '../../games/paint/serialise.js';
import { loadLayout, PAGE_OPTIONS } from '../../make/layout.js';
import { MURAL_OPTIONS } from '../../make/mural/options.js';
import { ANSWER_OPTIONS, OUT_OPTIONS, SAVE_OPTIONS } from '../../make/print-options.js';
import { puzzlePrintout } from '../../make/printouts.js';
import { defineCommand } from '../command.js';
import { describeMural } from '../describe.js';
import { showPhotos } from '../picture-lines.js';

const { credit: _, ...FLAGS } = MURAL_OPTIONS;

export const mural = defineCommand({
  name: 'mural',
  takes: '[PICTURE]',
  summary: 'Spread one picture, or a name, over several sheets',
  options: { ...OUT_OPTIONS, ...SAVE_OPTIONS, ...FLAGS, ...ANSWER_OPTIONS, ...PAGE_OPTIONS },
  examples: [
    ['dicepress mural cat.png --colour --tiles 3x2', 'Six games that join into one picture'],
    ['dicepress mural text:MAYA --colour', 'A banner, with a letter on each sheet'],
    ['dicepress mural --theme animals --junior', 'A secret picture from the gallery, for young children'],
  ],
  async run(sources, flags, terminal, write) {
    if (sources.length > 1) refuse(notice('mural-of-one-picture'));
    const layout = await loadLayout(flags);
    const { makeMural } = await import('../../make/mural/mural.js');
    const { puzzles, advice, photos } = await terminal.withProgress('Sheets', (onProgress) =>
      makeMural(sources[0], layout, { ...flags, onProgress }),
    );
    terminal.advise(advice);
    await write(puzzlePrintout(puzzles, layout, { answers: flags.answers }), [formatPuzzles(puzzles)]);
    terminal.summary(describeMural(puzzles));
    for (const puzzle of puzzles) terminal.result(puzzle);
    showPhotos(photos, terminal);
  },
});
