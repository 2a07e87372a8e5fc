// dicepress paint

import { GAME_OPTIONS, HEADER_OPTIONS } from '../../games/paint/options.js';
import { formatPuzzles } from '../../games/paint/serialise.js';
import { loadLayout, PAGE_OPTIONS } from '../../make/layout.js';
import { WORD_OPTIONS } from '../../make/make-puzzle.js';
import { unusedWithoutCards } from '../../make/no-effect.js';
import { COUNT_OPTIONS, paintPictures } from '../../make/paint.js';
import { OUT_OPTIONS, PUZZLE_PRINT_OPTIONS, SAVE_OPTIONS } from '../../make/print-options.js';
import { puzzlePrintout } from '../../make/printouts.js';
import { GALLERY_OPTIONS, PICTURE_OPTIONS } from '../../picture/options.js';
import { defineCommand } from '../command.js';
import { describePuzzle } from '../describe.js';
import { showPhotos } from '../picture-lines.js';

export const paint = defineCommand({
  name: 'paint',
  takes: '[PICTURE...]',
  summary: 'Make Mystery Picture sheets',
  options: {
    ...OUT_OPTIONS,
    ...SAVE_OPTIONS,
    ...PICTURE_OPTIONS,
    ...GALLERY_OPTIONS,
    ...GAME_OPTIONS,
    ...HEADER_OPTIONS,
    ...WORD_OPTIONS,
    ...PUZZLE_PRINT_OPTIONS,
    ...COUNT_OPTIONS,
    ...PAGE_OPTIONS,
  },
  examples: [
    ['dicepress cat.png', 'A sheet and its answer, in out/'],
    ['dicepress paint --theme animals', 'A secret picture from the gallery'],
    ['dicepress paint icon:rocket --junior', 'An icon, for a young child'],
    ['dicepress paint text:7 --title "Happy birthday"', 'A number, with your own title'],
  ],
  async run(sources, flags, terminal, write) {
    const layout = await loadLayout(flags);
    const { made, problems, advice, photos } = await terminal.withProgress('Sheets', (onProgress) =>
      paintPictures(sources, layout, { ...flags, onProgress }),
    );
    terminal.advise(advice, problems);
    if (made.length === 0) return;
    if (!flags.tens) terminal.advise(unusedWithoutCards(flags));
    const puzzles = made.map(({ puzzle }) => puzzle);
    await write(puzzlePrintout(puzzles, layout, flags), [formatPuzzles(puzzles)]);
    for (const { puzzle, numbering } of made) terminal.result(puzzle, () => describePuzzle(puzzle, numbering));
    showPhotos(photos, terminal);
  },
});
