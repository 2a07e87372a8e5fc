// The turns and the chances of both reference players, as a table in plain words.

import { clamp, sumOf } from '../../../core/arithmetic.js';
import type { Look } from '../../../page/look/look.js';
import { MM_PER_POINT } from '../../../page/page.js';
import { type Block, lines, range, rect, tagged } from '../../../page/shapes.js';
import { label, measure } from '../../../page/text.js';
import { type Puzzle, playerCountsOf } from '../puzzle.js';
import { chancesOf } from '../stated-odds.js';

const [HEAD, BODY] = [
  { size: 10, weight: 'heavy' },
  { size: 10, weight: 'bold' },
] as const;
const MOST_PADDING = 10;

/** Never every game for one that can be lost, nor none for one that can be won. */
function chanceInWords(look: Look, odds?: number): string {
  if (odds === undefined) return '–';
  const count = Math.round(odds * 10);
  return look.say(count === 10 ? 'answer.wins.most' : count === 0 ? 'answer.wins.few' : 'answer.wins', { count });
}

/** Chances that no longer belong to the puzzle are left out. */
export function chancesTable(look: Look, puzzle: Puzzle, roomWidth: number): Block & { hasChances: boolean } {
  const { accent, line } = look.colours;
  const [counts, chances] = [playerCountsOf(puzzle), chancesOf(puzzle)];
  const known = (['casual', 'steady'] as const).filter((player) =>
    counts.some((players) => chances[player]?.[players] !== undefined),
  );
  const columns = [
    [look.say('answer.players'), ...counts.map(String)],
    [look.say('answer.turns'), ...counts.map((players) => `${puzzle.turns[players]}`)],
    ...known.map((player) => [
      look.say(`answer.${player}`),
      ...counts.map((players) => chanceInWords(look, chances[player]?.[players])),
    ]),
  ];
  const widths = columns.map((cells) =>
    Math.max(...cells.map((words, row) => measure(look, words, row ? BODY : HEAD))),
  );
  const ink = sumOf(widths);
  const padding = clamp((roomWidth - ink) / columns.length, 2, MOST_PADDING);
  const share = Math.min(1, (roomWidth - padding * columns.length) / ink);
  const [width, rowHeight] = [ink * share + padding * columns.length - 0.3, look.size(BODY.size) * MM_PER_POINT + 2.8];
  const left = (roomWidth - width) / 2;
  let next = left;
  const cells = columns.flatMap((column, i) => {
    const maxWidth = widths[i] * share;
    const x = next + (maxWidth + padding) / 2;
    next += maxWidth + padding;
    return column.map((words, row) => ({
      row,
      shape: label(look, words, x, (row + 0.5) * rowHeight, {
        ...(row ? BODY : { ...HEAD, colour: accent }),
        maxWidth,
      }),
    }));
  });
  const rules = range(counts.length + 2).flatMap((i) => [left, i * rowHeight, left + width, i * rowHeight]);
  const shapes = [
    rect({ x: left, y: 0, width, height: rowHeight }, { fill: look.tint(accent) }),
    lines(rules, line, 0.25),
    // A screen reader goes row by row.
    ...cells.sort((a, b) => a.row - b.row).map(({ shape }) => shape),
  ];
  return { shapes: [tagged('P', shapes)], height: (counts.length + 1) * rowHeight, hasChances: known.length > 0 };
}
