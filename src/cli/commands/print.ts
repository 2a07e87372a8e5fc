// dicepress print

import { sentenceOf } from '../../core/terms.js';
import { UPRIGHT_OPTIONS } from '../../games/paint/options.js';
import type { Puzzle } from '../../games/paint/puzzle.js';
import { adviceOnOdds } from '../../games/paint/stated-odds.js';
import { loadLayout, PAGE_OPTIONS } from '../../make/layout.js';
import { atPlaces, PLACE_OPTIONS } from '../../make/mural/places.js';
import { ANSWER_OPTIONS, OUT_OPTIONS } from '../../make/print-options.js';
import { checkPrintable } from '../../make/printable.js';
import { puzzlePrintout } from '../../make/printouts.js';
import { defineCommand } from '../command.js';
import { playablePuzzles } from '../saved.js';

export const print = defineCommand({
  name: 'print',
  takes: 'PUZZLE...',
  summary: 'Print saved puzzles',
  options: { ...OUT_OPTIONS, ...ANSWER_OPTIONS, ...UPRIGHT_OPTIONS, ...PLACE_OPTIONS, ...PAGE_OPTIONS },
  examples: [
    ['dicepress print cat.json', 'The same sheet again'],
    ['dicepress print cat.json --template large-print', 'The same numbers, in another look'],
  ],
  async run(paths, flags, terminal, write) {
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
    const wanted = flags.tile === undefined ? puzzles : atPlaces(puzzles, flags.tile);
    for (const file of await write(puzzlePrintout(wanted, layout, flags))) terminal.result({ file });
  },
});
