// dicepress print
import {
  checkPrintable,
  checkSaveOptions,
  expandWildcards,
  loadLayout,
  type Puzzle,
  puzzlePrintout,
} from '../../index.js';
import type { Command } from '../command.js';
import { PAGE_FLAGS } from '../options.js';
import { playablePuzzles } from '../saved.js';
import { saveOptions, write } from '../write.js';

export const print: Command = {
  name: 'print',
  takes: 'PUZZLE...',
  summary: 'Print saved puzzles',
  flags: [...PAGE_FLAGS, 'answers'],
  examples: [
    ['dicepress print cat.json', 'The same sheet again'],
    ['dicepress print cat.json --template large-print', 'The same numbers, in another look'],
  ],
  async run(words, flags, terminal) {
    const paths = await expandWildcards(words);
    const files = saveOptions(flags, paths);
    checkSaveOptions(files);
    const layout = await loadLayout(flags);
    const puzzles: Puzzle[] = [];
    for await (const { place, puzzle } of playablePuzzles(paths, terminal)) {
      await terminal.attempt(() => {
        checkPrintable(layout.look, puzzle, place);
        puzzles.push(puzzle);
      });
    }
    if (puzzles.length === 0) return;
    for (const file of await write(terminal, puzzlePrintout(puzzles, layout, flags), files)) terminal.result({ file });
  },
};
