// dicepress paint
import {
  checkCount,
  checkSaveOptions,
  expandWildcards,
  formatPuzzles,
  loadLayout,
  paintPictures,
  puzzlePrintout,
} from '../../index.js';
import type { Command } from '../command.js';
import { describePuzzle } from '../describe.js';
import { CARD_FLAGS, GAME_FLAGS, PAGE_FLAGS, PICTURE_FLAGS, SAVE_FLAGS } from '../options.js';
import { saveOptions, write } from '../write.js';

export const paint: Command = {
  name: 'paint',
  takes: '[PICTURE...]',
  summary: 'Make Mystery Picture sheets',
  flags: [
    ...PAGE_FLAGS,
    'answers',
    ...SAVE_FLAGS,
    ...PICTURE_FLAGS,
    'theme',
    ...GAME_FLAGS,
    'seed',
    'title',
    'answer',
    'tens',
    ...CARD_FLAGS,
  ],
  examples: [
    ['dicepress cat.png', 'A sheet and its answer, in out/'],
    ['dicepress paint --theme animals', 'A secret picture from the gallery'],
    ['dicepress paint icon:rocket --difficulty easy', 'An icon, for young players'],
    ['dicepress paint text:7 --title "Happy birthday"', 'A number, with your own title'],
  ],
  async run(words, flags, terminal) {
    const sources = await expandWildcards(words);
    const files = saveOptions(flags, sources);
    checkCount('--tens', flags.tens, 0);
    checkSaveOptions(files);
    const layout = await loadLayout(flags);
    const { made, problems, notices } = await paintPictures(sources, layout, flags);
    for (const problem of problems) terminal.problem(problem);
    for (const notice of notices) terminal.notice(notice);
    if (made.length === 0) return;
    const puzzles = made.map(({ puzzle }) => puzzle);
    await write(terminal, puzzlePrintout(puzzles, layout, flags), files, [formatPuzzles(puzzles)]);
    for (const { puzzle, numbering } of made) terminal.result(puzzle, () => describePuzzle(puzzle, numbering));
  },
};
