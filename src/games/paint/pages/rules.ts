// The rules of Paint by Numbers. The figures in the examples come from the engine.

import { die } from '../../../page/dice.js';
import type { FlowBlock } from '../../../page/flow.js';
import type { Look } from '../../../page/look/look.js';
import { type Shape, TURNS, WHITE } from '../../../page/page.js';
import type { Prose } from '../../../page/prose.js';
import type { Rules } from '../../../page/rules.js';
import { gridLines, lines, range, rect, square } from '../../../page/shapes.js';
import { label } from '../../../page/text.js';
import { canPaint, DICE, diceFor, sumsOf } from '../dice.js';
import { numberedSquares, PLAYER_COUNTS, type PlayerCount, SIDES, type Side } from '../puzzle.js';
import { GAME_POINTS, scoreGame } from '../score.js';
import { sharedSide, sidesOf } from '../seating.js';
import { headersDrawer, numbersDrawer, SIDE_TURNS, sideColour } from './number-grid.js';
import { playersPhrase } from './sheet.js';
import { finishMark, TRACK_COLUMNS, trackRows, turnSpace, turnTrack } from './turn-track.js';

const CORNER = {
  headers: { rows: [1, 2, 3], columns: [1, 2, 3, 4] },
  /** 0 stands for a paint space. */
  decoys: [
    [47, 52, 38, 0],
    [35, 41, 0, 56],
    [59, 0, 0, 44],
  ],
  facing: ['LBTR', 'TRBB', 'BLRT'],
  painted: { row: 1, column: 2 },
};

function sheetCorner(prose: Prose): FlowBlock {
  const { look } = prose;
  const { rows, columns } = CORNER.headers;
  const numbers = CORNER.decoys.map((decoys, row) =>
    decoys.map((decoy, column) => decoy || rows[row] + columns[column]),
  );
  const { row, column } = CORNER.painted;
  const [band, cell] = [5.5, 8];
  const grid = { x: band, y: band, cell };
  const box = { x: band, y: band, width: columns.length * cell, height: rows.length * cell };
  const shapes = [
    rect(box, { fill: WHITE }),
    rect(square(band + column * cell, band + row * cell, cell), { fill: look.colours.paint }),
    gridLines(box, rows.length, columns.length, look.colours.line, 0.2),
    rect(box, { stroke: look.colours.ink, lineWidth: 0.35 }),
    ...headersDrawer(look, grid, band)(rows, columns),
    ...numbersDrawer(
      look,
      grid,
      cell * 0.48,
    )(numberedSquares({ numbers, facing: CORNER.facing }), (r, c) => (r === row && c === column ? WHITE : undefined)),
  ];
  const blanks = {
    row: rows[row],
    column: columns[column],
    sum: numbers[row][column],
    decoy: numbers[row][column + 1],
  };
  const drawing = { shapes, width: band + box.width, height: band + box.height };
  return prose.example(drawing, look.say('rules.paint.sheet.example', blanks));
}

function seating(prose: Prose): FlowBlock {
  const { look, drawingWidth: width } = prose;
  const step = width / PLAYER_COUNTS.length;
  const radius = Math.min(2.4, step * 0.12);
  const half = Math.min(5.5, step * 0.27);
  const y = half + radius + 0.3;
  const table = (players: PlayerCount, x: number): Shape[] => {
    const ownerOf = (side: Side): string | number =>
      side === sharedSide(players)
        ? look.say('rules.paint.everyone')
        : range(players).findIndex((seat) => sidesOf(players, seat).includes(side)) + 1;
    const seats = SIDES.flatMap((side): Shape[] => {
      const [cos, sin] = TURNS[SIDE_TURNS[side]];
      const [seatX, seatY, owner] = [x - half * sin, y + half * cos, ownerOf(side)];
      const fill = sideColour(look, side) ?? look.colours.accent;
      const reach = typeof owner === 'string' ? radius * 1.7 : radius;
      return [
        rect({ x: seatX - reach, y: seatY - radius, width: 2 * reach, height: 2 * radius }, { fill }, radius),
        label(look, owner, seatX, seatY, { size: radius * 3.6, weight: 'heavy', colour: WHITE, maxWidth: reach * 1.6 }),
      ];
    });
    const sheet = square(x - half, y - half, 2 * half);
    return [
      rect(sheet, { fill: WHITE, stroke: look.colours.ink, lineWidth: 0.3 }),
      gridLines(sheet, 5, 5, look.colours.line, 0.12),
      ...seats,
      label(look, playersPhrase(look, [players]), x, 2 * y + 2.3, { size: 8, weight: 'heavy', maxWidth: step - 1 }),
    ];
  };
  const shapes = PLAYER_COUNTS.flatMap((players, i) => table(players, (i + 0.5) * step));
  return prose.example({ shapes, width, height: 2 * y + 4 }, look.say('rules.paint.seats.example'));
}

const ROLL = { dice: [2, 3, 4, 6, 6], first: 10, second: 8 };

function roll(prose: Prose): FlowBlock {
  const { look } = prose;
  const { dice, first, second } = ROLL;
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
      const sum = `${faces.join(' + ')} = ${[first, second][i]}`;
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

const FINISH = { budget: 20, turnsUsed: 17, rerollsOpen: 2 };

function finish(prose: Prose): FlowBlock {
  const { look, drawingWidth: width } = prose;
  const { budget, turnsUsed, rerollsOpen } = FINISH;
  const rows = trackRows(budget);
  const track = { x: 0.2, y: 0.2, width: width - 0.4, height: rows * 7 };
  const reach = Math.min(1.3, width / TRACK_COLUMNS / 5);
  const crosses = range(turnsUsed).flatMap((i) => {
    const space = turnSpace(track, rows, i + 1);
    const [x, y] = [space.x + space.width * 0.6, space.y + 4.7];
    return [x - reach, y - reach, x + reach, y + reach, x - reach, y + reach, x + reach, y - reach];
  });
  const shapes = [
    rect(track, { fill: WHITE }),
    ...turnTrack(look, track, rows, budget),
    lines(crosses, look.colours.paint, 0.45),
    ...finishMark(look, turnSpace(track, rows, budget), '2'),
  ];
  const { finish: forFinishing, openTurn, openReroll } = GAME_POINTS;
  const terms = [forFinishing, (budget - turnsUsed) * openTurn, rerollsOpen * openReroll].join('\u00a0+\u00a0');
  const sum = `${terms}\u00a0=\u00a0${scoreGame(FINISH).points}`;
  const caption = look.say('rules.paint.end.example', { used: turnsUsed, budget, rerolls: rerollsOpen, sum });
  return prose.example({ shapes, width, height: track.height + 0.4 }, caption);
}

function blocks(prose: Prose): FlowBlock[] {
  const { finish: forFinishing, openTurn, openReroll } = GAME_POINTS;
  return [
    prose.lead('rules.paint.intro'),
    prose.heading('rules.paint.sheet.name'),
    prose.text('rules.paint.sheet'),
    sheetCorner(prose),
    prose.heading('rules.paint.seats.name'),
    prose.text('rules.paint.seats'),
    seating(prose),
    prose.heading('rules.paint.turn.name'),
    { ...prose.text('rules.paint.turn'), keepWithNext: true },
    ...[1, 2, 3, 4].map((step) => prose.item(`rules.paint.turn${step}`, {}, step)),
    roll(prose),
    prose.heading('rules.paint.end.name'),
    prose.text('rules.paint.end', { finish: forFinishing, turn: openTurn, reroll: openReroll }),
    finish(prose),
    prose.text('rules.paint.guess'),
    prose.heading('rules.paint.tips.name'),
    prose.text('rules.paint.tips'),
  ];
}

export function paintRules(look: Look): Rules {
  return {
    title: look.say('paint.name'),
    facts: look.say('rules.paint.facts'),
    credit: look.say('paint.credit'),
    dice: DICE,
    blocks,
  };
}
