// dicepress print

import { sentenceOf } from '../../core/terms.js';
import { UPRIGHT_OPTIONS } from '../../games/paint/options.js';
import type { Puzzle } from '../../games/paint/puzzle.js';
import { adviceOnOdds } from '../../games/paint/stated-odds.js';
import { loadLayout, PAGE_OPTIONS } from '../../make/layout.js';
import { ANSWER_OPTIONS, OUT_OPTIONS } from '../../make/print-options.js';
import { checkPrintable } from '../../make/printable.js';
import { puzzlePrintout } from '../../make/printouts.js';
import { checkSaveOptions } from '../../node/files/save.js';
import { expandWildcards } from '../../node/files/wildcards.js';
import { defineCommand } from '../command.js';
import { playablePuzzles } from '../saved.js';
import { saveOptions, write } from '../write.js';

export const print = defineCommand({
  name: 'print',
  takes: 'PUZZLE...',
  summary: 'Print saved puzzles',
  options: { ...OUT_OPTIONS, ...ANSWER_OPTIONS, ...UPRIGHT_OPTIONS, ...PAGE_OPTIONS },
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
        for (const told of adviceOnOdds(puzzle)) terminal.notice(`warning: ${place}: ${sentenceOf(told)}`);
        puzzles.push({ ...puzzle, upright: flags.upright ?? puzzle.upright });
      });
    }
    if (puzzles.length === 0) return;
    for (const file of await write(terminal, puzzlePrintout(puzzles, layout, flags), files)) terminal.result({ file });
  },
});
