// dicepress print

import { sentenceOf } from '../../core/terms.js';
import { UPRIGHT_OPTIONS } from '../../games/paint/options.js';
import type { Puzzle } from '../../games/paint/puzzle.js';
import { adviceOnOdds } from '../../games/paint/stated-odds.js';
import { loadLayout, PAGE_OPTIONS } from '../../make/layout.js';
import { ONLY_OPTIONS, picked } from '../../make/only.js';
import { ANSWER_OPTIONS, OUT_OPTIONS } from '../../make/print-options.js';
import { adviceOnNames, checkPrintable } from '../../make/printable.js';
import { puzzlePrintout } from '../../make/printouts.js';
import { defineCommand } from '../command.js';
import { playablePuzzles } from '../saved.js';

export const print = defineCommand({
  name: 'print',
  takes: 'PUZZLE...',
  summary: 'Print saved puzzles',
  options: { ...OUT_OPTIONS, ...ANSWER_OPTIONS, ...UPRIGHT_OPTIONS, ...ONLY_OPTIONS, ...PAGE_OPTIONS },
  examples: [
    ['dicepress print cat.json', 'The same sheet again'],
    ['dicepress print cat.json --only 1', "One sheet of a set: by number, id, tile or a child's name"],
    ['dicepress print cat.json --template large-print', 'The same numbers, in another look'],
  ],
  async run(paths, flags, terminal, write) {
    const layout = await loadLayout(flags);
    const puzzles: Puzzle[] = [];
    for await (const { place, puzzle, index } of playablePuzzles(paths, terminal)) {
      await terminal.attempt(() => {
        checkPrintable(layout.look, puzzle, place);
        // Only an answer page has odds to leave out.
        const stale = flags.answers === 'none' ? [] : adviceOnOdds(puzzle);
        for (const told of stale) terminal.notice(`warning: ${place}: ${sentenceOf(told)}`);
        puzzles[index] = { ...puzzle, upright: flags.upright ?? puzzle.upright };
      });
    }
    if (puzzles.length === 0) return;
    const sheets = puzzles.flatMap((puzzle, i) => ({ puzzle, number: puzzle.number ?? i + 1 }));
    const wanted = (flags.only === undefined ? sheets : picked(sheets, flags.only)).map(({ puzzle }) => puzzle);
    terminal.advise(adviceOnNames(layout.look, wanted));
    for (const file of await write(puzzlePrintout(puzzles, layout, flags))) terminal.result({ file });
  },
});
