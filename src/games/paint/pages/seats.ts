// Says who owns what, on the frame: a plaque for each player, or hints for any number of them.
import { GRID } from '../../../core/mask.js';
import { die } from '../../../page/dice.js';
import type { Look } from '../../../page/look/look.js';
import { MM_PER_POINT, type Shape, WHITE } from '../../../page/page.js';
import { lines, range, rect, recurring, square } from '../../../page/shapes.js';
import { label, measure } from '../../../page/text.js';
import { type PlayerCount, type Puzzle, SIDES, type Side } from '../puzzle.js';
import { spaceCounts } from '../seating.js';
import { numbersDrawer } from './number-grid.js';
import { hasShapes, knownPlayers, ownerColour, ownerShape, SIDE_TURNS, seatSide } from './ownership.js';
import { type FramedGrid, outside } from './picture-frame.js';
import type { SheetKind } from './sheet-kind.js';
import { plaque, type Strip, strip, stripWidth } from './strip.js';

const HINT = { size: 8, weight: 'bold' } as const;
const RULE = { size: 10.5, weight: 'heavy' } as const;
const SAMPLE = 12;
const SPACER: Strip = { shapes: [], width: 1.5 };
const [SIGN, DIE, TICK, SMALLEST_TICK, NAME_LINE] = [4.8, 4.3, 4.2, 2.9, 24];

function plaqueHeight(look: Look): number {
  return Math.max(6, look.size(RULE.size) * MM_PER_POINT + 1.3);
}

/** How far plaques reach out from the mat: above it, and at either side. */
export function plaqueRoom(look: Look, kind: SheetKind): { over: number; beside: number } {
  const [players = 0, height] = [knownPlayers(kind), plaqueHeight(look)];
  const hasOne = players ? players > 1 : kind.upright || kind.counts.includes(3);
  return { over: hasOne ? height : 0, beside: players > 2 && !kind.upright ? height : 0 };
}

/** The bottom one is on the mat, as the painting's label has the frame there. The others are outside it. */
function plaqueAt(
  look: Look,
  grid: FramedGrid,
  side: Side,
  on: Strip,
  upright: boolean,
  along = 0,
  stroke = look.colours.muted,
): Shape {
  const height = plaqueHeight(look);
  const [x, y] = outside(grid, side, side === 'B' ? grid.mat / 2 + 0.1 : grid.mat + height / 2);
  const isBare = side === 'B' || !grid.rim;
  const plate = isBare ? Math.min(height, grid.mat) - 1 : height;
  return plaque(on, [x + along, y], plate, upright ? 0 : SIDE_TURNS[side], isBare ? undefined : stroke);
}

function signs(look: Look, owners: number[]): Strip {
  const shapes = owners.map((owner, i) => {
    const pen = { stroke: ownerColour(look, owner) ?? look.colours.ink, lineWidth: 0.3 };
    return ownerShape(owner, SIGN / 2 + i * (SIGN + 0.6), 0, SIGN, pen);
  });
  return { shapes: [recurring(shapes)], width: owners.length * (SIGN + 0.6) - 0.6 };
}

/** For a sheet that serves several numbers of players. `free` is the part of the right mat that is not taken. */
export function seatingHints(look: Look, grid: FramedGrid, kind: SheetKind, free: number): Shape[] {
  const { counts, upright } = kind;
  const width = GRID * grid.cell - 4;
  const at = (side: Side, parts: (string | Strip)[], style: typeof HINT | typeof RULE): Shape[] =>
    parts.length > 0 ? [plaqueAt(look, grid, side, strip(look, parts, style, width), upright)] : [];
  if (upright) {
    const two = [look.say('sheet.shapes.two'), signs(look, [0, 1]), look.say('sheet.shapes.or'), signs(look, [2, 3])];
    const three = [look.say('sheet.shapes.three'), signs(look, [SIDES.indexOf('T')])];
    const rules = [...(counts.includes(2) ? [...two, SPACER] : []), ...(counts.includes(3) ? three : [])];
    return [...at('T', [look.say('sheet.shapes'), signs(look, range(4))], RULE), ...at('B', rules, RULE)];
  }
  const em = look.size(RULE.size) * MM_PER_POINT;
  const sampleGrid = { x: 0, y: -em * 0.6, cell: em * 1.2 };
  const sample = numbersDrawer(look, sampleGrid, { em })([{ row: 0, column: 0, number: SAMPLE, side: 'B' }]);
  const two = look.say('sheet.hint.two');
  // Large type finds no room beside the re-rolls, but often outside the mat.
  const isOutside = measure(look, two, HINT) > free && grid.x - grid.mat >= plaqueHeight(look);
  const [x, y] = outside(grid, 'R', grid.mat / 2);
  const onMat = label(look, two, x, y + width / 2, { ...HINT, turn: SIDE_TURNS.R, align: 'left', maxWidth: free });
  return [
    ...at('B', [{ shapes: sample, width: sampleGrid.cell + 1 }, look.say('sheet.hint.facing')], RULE),
    ...at('T', counts.includes(3) ? [look.say('sheet.hint.three')] : [], HINT),
    ...(counts.includes(2) ? (isOutside ? at('R', [two], HINT) : [onMat]) : []),
  ];
}

/** A box to tick for each paint space, in two rows if one would be too long. */
function ticks(look: Look, count: number, width: number): Strip {
  const rows = count * SMALLEST_TICK > width ? 2 : 1;
  const columns = Math.ceil(count / rows);
  const pitch = Math.min(rows > 1 ? 2.7 : TICK, width / columns);
  const shapes = range(count).map((i) => {
    const box = square((i % columns) * pitch, (Math.floor(i / columns) - rows / 2 + 0.08) * pitch, pitch * 0.84);
    return rect(box, { fill: WHITE, stroke: look.colours.muted, lineWidth: 0.22 }, pitch * 0.12);
  });
  return { shapes: [recurring(shapes)], width: columns * pitch };
}

function diceRow(look: Look, count: number): Strip {
  const shapes = range(count).flatMap((i) => die(i + 1, i * (DIE + 0.5), -DIE / 2, DIE, look.colours.ink));
  return { shapes: [recurring(shapes)], width: count * (DIE + 0.5) };
}

/** A name that is empty gets a line to write on. */
export function playerPlaques(look: Look, grid: FramedGrid, kind: SheetKind, puzzle: Puzzle): Shape[] {
  const { upright, dice } = kind;
  const { muted } = look.colours;
  const players = knownPlayers(kind) as PlayerCount;
  const [{ names }, { bySeat, shared }] = [puzzle, spaceCounts(puzzle, players)];
  // Side by side, more than two share the top and the bottom.
  const inHalves = upright && players > 2;
  const width = (GRID * grid.cell) / (inHalves ? 2 : 1) - 6;
  /** With the first of the ways to head it that leaves room for the boxes, or else the last. */
  const stripOf = (ways: (string | Strip)[][], count: number): Strip => {
    const words = inHalves ? `${count}` : look.say('sheet.spacesToPaint', { count });
    const roomBy = (heads: (string | Strip)[]): number => width - stripWidth(look, [...heads, SPACER, words], RULE) - 2;
    const least = Math.min(width * 0.4, Math.ceil(count / 2) * SMALLEST_TICK);
    const heads = ways.find((way) => roomBy(way) >= least) ?? ways[ways.length - 1];
    return strip(look, [...heads, SPACER, ticks(look, count, Math.max(least, roomBy(heads))), words], RULE, width);
  };
  const strips = range(players).map((seat) => {
    const blank = { shapes: [lines([0, 2, NAME_LINE, 2], muted, 0.25)], width: NAME_LINE };
    const given = names ? [names[seat] || blank] : [];
    const name = names || players === 1 ? given : [look.say('sheet.player', { number: seat + 1 })];
    const sign = hasShapes(kind) ? [signs(look, [seat])] : [];
    const short = dice.length > 1 ? [SPACER, look.say('sheet.dice', { count: dice[seat] })] : [];
    const row = dice.length > 1 ? [...short, diceRow(look, dice[seat])] : [];
    // Half a side may have no room for a row of dice, or even for a player's number.
    const least = [...given, ...sign, ...short];
    const fuller = (inHalves ? [short] : [row, short]).map((rolled) => [...name, ...sign, ...rolled]);
    return stripOf([...fuller, least], bySeat[seat]);
  });
  if (players === 3)
    strips.push(stripOf([[look.say(hasShapes(kind) ? 'sheet.everyone' : 'answer.sums.shared')]], shared));
  return strips.map((each, i) => {
    const stroke = i < players ? ownerColour(look, i) : undefined;
    if (inHalves) return plaqueAt(look, grid, i < 2 ? 'T' : 'B', each, true, ((i % 2) - 0.5) * (width + 6), stroke);
    if (upright && players === 2) return plaqueAt(look, grid, i ? 'B' : 'T', each, true, 0, stroke);
    return plaqueAt(look, grid, i < players ? seatSide(players, i) : 'T', each, upright, 0, stroke);
  });
}
