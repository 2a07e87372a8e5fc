// The drawn examples in the rules of Paint by Numbers. Their figures come from the engine.

import { die } from '../../../page/dice.js';
import { type Shape, WHITE } from '../../../page/page.js';
import { paintedCells } from '../../../page/painted-mask.js';
import type { FlowBlock, Prose } from '../../../page/prose.js';
import { gridLines, lines, range, rect, square } from '../../../page/shapes.js';
import { label, measure } from '../../../page/text.js';
import { canPaint, diceFor, sumsOf } from '../dice.js';
import { type Cell, numberedSquares, PLAYER_COUNTS, type PlayerCount, SIDES, type Side, squaresOf } from '../puzzle.js';
import { GAME_POINTS, scoreGame } from '../score.js';
import { ownerOf } from '../seating.js';
import { headersDrawer, numbersDrawer } from './number-grid.js';
import { ownerColour, seatSide, towards } from './ownership.js';
import { dottedLines, patchBorders } from './patch-lines.js';
import { playersPhrase } from './sheet-heading.js';
import { lowestTrack, trackRows, turnSpace, turnTrack } from './turn-track.js';

/** The top left corner of a sheet. In `numbers`, 0 stands for a paint space. */
interface Corner {
  numbers: (number | null)[][];
  facing: string[];
  patches?: number[][];
  painted: Cell;
}

export const PLAIN_CORNER: Corner = {
  numbers: [
    [47, 52, 38, 0],
    [35, 41, 0, 56],
    [59, 0, 0, 44],
  ],
  facing: ['LBTR', 'TRBB', 'BLRT'],
  painted: { row: 1, column: 2 },
};

export const PATCHED_CORNER: Corner = {
  numbers: [
    [47, null, null, 38],
    [null, null, null, null],
    [null, 53, 0, null],
  ],
  facing: ['L..T', '....', '.RB.'],
  patches: [
    [1, 1, 2, 2],
    [1, 3, 3, 2],
    [4, 4, 3, 3],
  ],
  painted: { row: 2, column: 2 },
};

export function sheetCorner(prose: Prose, corner: Corner, key: string, withHeaders: boolean): FlowBlock {
  const { look } = prose;
  const { patches, facing, painted } = corner;
  const numbers = corner.numbers.map((line, row) =>
    line.map((number, column) => (number === 0 ? row + column + 2 : number)),
  ) as number[][];
  const [rows, columns] = [numbers.length, numbers[0].length];
  const [band, cell] = [withHeaders ? 5.5 : 0.3, 8];
  const grid = { x: band, y: band, cell };
  const box = { x: band, y: band, width: columns * cell, height: rows * cell };
  const squares = squaresOf({ numbers, facing, patches }, painted);
  const isPainted = (row: number, column: number): boolean =>
    squares.some((each) => each.row === row && each.column === column);
  const mask = numbers.map((line, row) => line.map((_, column) => (isPainted(row, column) ? '#' : '.')).join(''));
  const headers = (count: number): number[] => range(count).map((i) => i + 1);
  const shapes = [
    rect(box, { fill: WHITE }),
    ...paintedCells(look, mask, band, band, cell),
    ...(patches && withHeaders ? [dottedLines(look, grid, rows, columns)] : []),
    patches ? patchBorders(look, grid, patches) : gridLines(box, rows, columns, look.colours.line, 0.2),
    rect(box, { stroke: look.colours.ink, lineWidth: 0.4 }),
    ...(withHeaders ? headersDrawer(look, grid, band)(headers(rows), headers(columns)) : []),
    ...numbersDrawer(look, grid, {
      em: cell * 0.48,
      seating: withHeaders ? undefined : { counts: [1], upright: true },
    })(numberedSquares({ numbers, facing }), {
      colourAt: (row, column) => (isPainted(row, column) ? WHITE : undefined),
    }),
  ];
  const { row, column } = painted;
  const [sum, decoy] = numbers[row].slice(column);
  const blanks = { row: row + 1, column: column + 1, sum, decoy, squares: squares.length };
  return prose.example({ shapes, width: band + box.width, height: band + box.height }, look.say(key, blanks));
}

export function seating(prose: Prose): FlowBlock {
  const { look, drawingWidth: width } = prose;
  const captionStyle = { size: 8, weight: 'heavy' } as const;
  const fitsOneRow = PLAYER_COUNTS.every(
    (players) => measure(look, playersPhrase(look, [players]), captionStyle) + 1 <= width / PLAYER_COUNTS.length,
  );
  const columns = fitsOneRow ? PLAYER_COUNTS.length : 2;
  const step = width / columns;
  const radius = Math.min(2.4, step * 0.12);
  const half = Math.min(5.5, step * 0.27);
  const height = 2 * (half + radius + 0.3) + 4.5;
  const table = (players: PlayerCount, x: number, y: number): Shape[] => {
    const nameAt = (side: Side): string => {
      const seat = ownerOf(players, side);
      return seat === undefined ? look.say('rules.paint.everyone') : `${seat + 1}`;
    };
    const seats = SIDES.flatMap((side): Shape[] => {
      const [dx, dy] = towards(side);
      const [seatX, seatY, owner] = [x + half * dx, y + half * dy, nameAt(side)];
      const fill = ownerColour(look, SIDES.indexOf(side)) ?? look.colours.accent;
      const style = { size: radius * 3.6, weight: 'heavy', colour: WHITE, maxWidth: step - 3 } as const;
      const reach = Math.max(radius, Math.min(style.maxWidth, measure(look, owner, style)) / 2 + 1.1);
      return [
        rect({ x: seatX - reach, y: seatY - radius, width: 2 * reach, height: 2 * radius }, { fill }, radius),
        label(look, owner, seatX, seatY, style),
      ];
    });
    const sheet = square(x - half, y - half, 2 * half);
    return [
      rect(sheet, { fill: WHITE, stroke: look.colours.ink, lineWidth: 0.3 }),
      gridLines(sheet, 5, 5, look.colours.line, 0.12),
      ...seats,
      label(look, playersPhrase(look, [players]), x, y + half + radius + 2.6, { ...captionStyle, maxWidth: step - 1 }),
    ];
  };
  const shapes = PLAYER_COUNTS.flatMap((players, i) =>
    table(players, ((i % columns) + 0.5) * step, Math.floor(i / columns) * height + half + radius + 0.3),
  );
  const drawing = { shapes, width, height: (height * PLAYER_COUNTS.length) / columns - 0.5 };
  return prose.example(drawing, look.say('rules.paint.seats.example'));
}

/** A number in the shape of each player. */
export function shapedNumbers(prose: Prose, players: PlayerCount): FlowBlock {
  const { look } = prose;
  const cell = 11;
  const squares = range(players).map((seat) => ({
    row: 0,
    column: seat,
    number: 4 + seat,
    side: seatSide(players, seat),
  }));
  const style = { em: cell * 0.55, seating: { counts: [players], upright: true } };
  const shapes = numbersDrawer(look, { x: 0, y: 0, cell }, style)(squares);
  return prose.example({ shapes, width: players * cell, height: cell }, look.say('rules.paint.shapes.example'));
}

const ROLL = { dice: [2, 3, 4, 6, 6], first: 10, second: 8 };
const JUNIOR_ROLL = { dice: [2, 3, 6], first: 5, second: 6 };

export function roll(prose: Prose, diceCount: number): FlowBlock {
  const { look } = prose;
  const { dice, first, second } = diceCount < ROLL.dice.length ? JUNIOR_ROLL : ROLL;
  const groups = diceFor(dice, [first, second]);
  const third = sumsOf(dice).findLast((sum) => sum < first && !canPaint(dice, [first, sum]));
  if (!groups || !third) throw new Error('The example roll does not show what its caption says.');
  const unused = [...dice];
  for (const face of groups.flat()) unused.splice(unused.indexOf(face), 1);
  const [side, step, groupGap] = [8, 9.5, 5];
  const shapes: Shape[] = [];
  let x = 0.3;
  for (const [i, faces] of [...groups, unused].entries()) {
    const used = i < groups.length;
    const right = x + (faces.length - 1) * step + side;
    const colour = used ? look.colours.ink : look.colours.line;
    shapes.push(...faces.flatMap((face, d) => die(face, x + d * step, 0.3, side, colour)));
    if (used) {
      const sum = `${faces.length > 1 ? `${faces.join(' + ')} = ` : ''}${[first, second][i]}`;
      const style = { size: 9.5, weight: 'heavy', colour: look.colours.accent, maxWidth: right - x + 4 } as const;
      shapes.push(
        lines([x, 9.8, right, 9.8], look.colours.accent, 0.4),
        label(look, sum, (x + right) / 2, 12.6, style),
      );
    }
    if (faces.length > 0) x = right + groupGap;
  }
  return prose.example(
    { shapes, width: x - groupGap, height: 14.5 },
    look.say('rules.paint.turn.example', { first, second, third }),
  );
}

const FINISH = { budget: 10, turnsUsed: 7, rerollsOpen: 2 };

export function finish(prose: Prose, withScore: boolean): FlowBlock {
  const { look, drawingWidth: width } = prose;
  const { budget, turnsUsed, rerollsOpen } = FINISH;
  const track = { x: 0.2, y: 0.2, width: width - 0.4, height: lowestTrack(look, trackRows(budget)) };
  const crosses = range(turnsUsed).flatMap((i) => {
    const space = turnSpace(look, track, budget, i + 1);
    const [x, y, reach] = [space.x + space.width * 0.6, space.y + space.height * 0.35, 1.2];
    return [x - reach, y - reach, x + reach, y + reach, x - reach, y + reach, x + reach, y - reach];
  });
  const shapes = [...turnTrack(look, track, budget), lines(crosses, look.colours.paint, 0.45)];
  const { finish: forFinishing, openTurn, openReroll } = GAME_POINTS;
  const terms = [forFinishing, (budget - turnsUsed) * openTurn, rerollsOpen * openReroll].join('\u00a0+\u00a0');
  const sum = `${terms}\u00a0=\u00a0${scoreGame(FINISH).points}`;
  const caption = look.say(`rules.paint.${withScore ? 'end' : 'win'}.example`, {
    used: turnsUsed,
    budget,
    rerolls: rerollsOpen,
    sum,
  });
  return prose.example({ shapes, width, height: track.height + 0.4 }, caption);
}
