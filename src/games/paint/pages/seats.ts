// Says who owns what: the rule of ownership, hints on where to sit, and the players' names at their seats.
import type { Look } from '../../../page/look/look.js';
import { MM_PER_POINT, type Shape, WHITE } from '../../../page/page.js';
import { rect, square } from '../../../page/shapes.js';
import { label, measure } from '../../../page/text.js';
import { type PlayerCount, SIDES, type Side } from '../puzzle.js';
import { sidesOf } from '../seating.js';
import type { LegendItem } from './crayon-key.js';
import { arrowTo, type Grid, numbersDrawer, type Owners, SIDE_TURNS, sideColour, towards } from './number-grid.js';
import { BAND, frameBox, onBand } from './picture-frame.js';

const [HINT_SIZE, RULE_SIZE, NAME_SIZE] = [8, 11, 12];
const SAMPLE = 12;

/** The room that the hint for three players takes above the frame. */
export function hintStrip(look: Look): number {
  return look.size(HINT_SIZE) * MM_PER_POINT + 1.8;
}

/** The room that names take on every side of the frame. */
export function nameStrip(look: Look): number {
  return look.size(NAME_SIZE) * MM_PER_POINT + 1.8;
}

/** The point that is so far outside the middle of one of the frame's sides. */
function outside(grid: Grid, side: Side, by: number): [x: number, y: number] {
  const { x, y, width } = frameBox(grid);
  const [dx, dy] = towards(side);
  return [x + width / 2 + dx * (width / 2 + by), y + width / 2 + dy * (width / 2 + by)];
}

/** On the frame's bottom band, beside a number that shows it. */
export function ownershipRule(look: Look, grid: Grid, owners: Owners): Shape[] {
  const [middle, y] = outside(grid, 'B', -BAND / 2);
  const words = look.say(owners === 'lines' ? 'sheet.hint.facing' : 'sheet.hint.arrow');
  const em = look.size(RULE_SIZE) * MM_PER_POINT;
  const [height, sampleWidth, padding] = [BAND - 1.3, em * 1.2 + 3, 2.5];
  const maxWidth = frameBox(grid).width - 2 * BAND - sampleWidth - 2 * padding;
  const style = { size: RULE_SIZE, weight: 'heavy', align: 'left', maxWidth } as const;
  const width = sampleWidth + Math.min(maxWidth, measure(look, words, style)) + 2 * padding;
  const left = middle - width / 2;
  const sampleGrid = { x: left + padding + em * 0.6 - height / 2, y: y - height / 2, cell: height };
  return [
    rect({ x: left, y: y - height / 2, width, height }, { fill: WHITE }, 1.5),
    ...numbersDrawer(look, sampleGrid, { em, owners })([{ row: 0, column: 0, number: SAMPLE, side: 'B' }]),
    label(look, words, left + padding + sampleWidth, y, style),
  ];
}

/** Only the hints that apply to the player counts of the sheet. */
export function seatingHints(look: Look, grid: Grid, playerCounts: readonly PlayerCount[]): Shape[] {
  const { accent, muted } = look.colours;
  const outer = frameBox(grid);
  const style = { size: HINT_SIZE, weight: 'bold', colour: muted, maxWidth: outer.width - 2 * BAND } as const;
  const corner = (x: number, y: number, inwards: number, side: Side): Shape => ({
    kind: 'polygon',
    points: [x, y, x + 6 * inwards, y, x, y - 6 * inwards],
    fill: onBand(look, side, accent),
  });
  const hints: Shape[] = [];
  if (playerCounts.includes(2)) {
    const onRight = { ...style, colour: onBand(look, 'R', muted), turn: SIDE_TURNS.R };
    hints.push(
      corner(outer.x + 0.25, outer.y + outer.height - 0.25, 1, 'B'),
      corner(outer.x + outer.width - 0.25, outer.y + 0.25, -1, 'T'),
      label(look, look.say('sheet.hint.two'), ...outside(grid, 'R', -BAND / 2), onRight),
    );
  }
  if (playerCounts.includes(3)) {
    const above = outside(grid, 'T', hintStrip(look) / 2 - 0.3);
    hints.push(label(look, look.say('sheet.hint.three'), ...above, { ...style, turn: SIDE_TURNS.T }));
  }
  return hints;
}

/** Each name faces its seat, on every side that the player owns. One player sits at the bottom. */
export function seatNames(look: Look, grid: Grid, names: readonly string[]): Shape[] {
  const players = names.length as PlayerCount;
  const style = { size: NAME_SIZE, weight: 'heavy', maxWidth: frameBox(grid).width } as const;
  return names.flatMap((name, seat) =>
    (players === 1 ? (['B'] as const) : sidesOf(players, seat)).map((side) =>
      label(look, name, ...outside(grid, side, nameStrip(look) / 2), {
        ...style,
        colour: sideColour(look, side) ?? look.colours.accent,
        turn: SIDE_TURNS[side],
      }),
    ),
  );
}

/** Nothing, unless the template colours the sides. */
export function sidesKey(look: Look): LegendItem[] {
  const items = SIDES.flatMap((side): LegendItem[] => {
    const colour = sideColour(look, side);
    if (!colour) return [];
    const [dx, dy] = towards(side);
    const sign = (x: number, y: number, size: number): Shape[] => [
      rect(square(x, y - size / 2, size), { fill: colour }, 0.8),
      arrowTo(side, x + size * (0.5 + dx * 0.18), y + size * dy * 0.18, size * 0.75, WHITE),
    ];
    return [{ words: look.say(`sheet.side.${side}`), colour, signWidth: 1, sign }];
  });
  return items.length > 0 ? [{ words: look.say('sheet.sides') }, ...items] : [];
}
