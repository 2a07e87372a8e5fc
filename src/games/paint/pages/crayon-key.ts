// The marks that stand for crayons, and the key that names them.
//
// Marks are told apart by outline alone, and none becomes another, or a digit, when the sheet is turned. They are
// printed in ink: in their own colours they would show the regions of the picture at a glance.
import { CRAYON_LETTERS, type Crayon } from '../../../core/crayons.js';
import type { Look } from '../../../page/look/look.js';
import type { Colour } from '../../../page/look/template.js';
import { MM_PER_POINT, type Polygon, type Shape } from '../../../page/page.js';
import { crayonFill } from '../../../page/painted-mask.js';
import { type Block, range, rect, square } from '../../../page/shapes.js';
import { label, measure } from '../../../page/text.js';
import { type Puzzle, paintSpaces } from '../puzzle.js';

/** Corners at even angles, clockwise from the top, each so far from the middle. */
function roundabout(corners: number, reach: (corner: number, angle: number) => number, lower = 0): number[] {
  return range(corners).flatMap((corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    return [Math.sin(angle) * reach(corner, angle), lower - Math.cos(angle) * reach(corner, angle)];
  });
}

/** Angles are in turns, clockwise from the right. */
function arc(x: number, y: number, radius: number, from: number, to: number): number[] {
  return range(9).flatMap((step) => {
    const angle = 2 * Math.PI * (from + ((to - from) * step) / 8);
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** Outlines that reach about 1 from the middle. */
const OUTLINES = {
  heart: [0, 0.95, ...arc(-0.48, -0.38, 0.5, 0.4, 0.97), ...arc(0.48, -0.38, 0.5, 0.53, 1.1)],
  disc: roundabout(16, () => 0.8),
  star: roundabout(10, (corner) => (corner % 2 ? 0.44 : 1.12), 0.1),
  clover: [0, 1, 2].flatMap((leaf) => {
    const [turn, angle] = [leaf / 3 - 0.25, 2 * Math.PI * (leaf / 3 - 0.25)];
    return [0, 0.12, ...arc(0.6 * Math.cos(angle), 0.12 + 0.6 * Math.sin(angle), 0.43, turn - 0.4, turn + 0.4)];
  }),
  square: [-0.75, -0.75, 0.75, -0.75, 0.75, 0.75, -0.75, 0.75],
  moon: [...arc(0.15, 0, 0.98, 0.16, 0.84), ...arc(0.75, 0, 0.83, 0.735, 0.265)],
  bowTie: [-1, -0.72, 0, -0.08, 1, -0.72, 1, 0.72, 0, 0.08, -1, 0.72],
  lozenge: [0, -1.05, 0.5, 0, 0, 1.05, -0.5, 0],
  cross: [0, 1, 2, 3].flatMap((arm) => {
    const [cos, sin] = [Math.cos((Math.PI * arm) / 2), Math.sin((Math.PI * arm) / 2)];
    const corners = [
      [0, -0.3],
      [0.6, -0.9],
      [0.9, -0.6],
    ];
    return corners.flatMap(([x, y]) => [x * cos - y * sin, x * sin + y * cos]);
  }),
  lightning: [0.45, -1.05, 0.18, -0.22, 0.72, -0.22, -0.45, 1.05, -0.18, 0.22, -0.72, 0.22],
};

const MARKS: Record<Crayon, readonly number[]> = {
  R: OUTLINES.heart,
  O: OUTLINES.disc,
  Y: OUTLINES.star,
  G: OUTLINES.clover,
  B: OUTLINES.square,
  V: OUTLINES.moon,
  P: OUTLINES.bowTie,
  N: OUTLINES.lozenge,
  K: OUTLINES.cross,
  A: OUTLINES.lightning,
};

/** Centred on x, y. */
export function crayonMark(crayon: Crayon, x: number, y: number, size: number, fill: Colour): Polygon {
  return { kind: 'polygon', points: MARKS[crayon].map((at, i) => (i % 2 ? y : x) + (at * size) / 2), fill };
}

/** Those that the picture uses. */
export function crayonsOf(puzzle: Puzzle): Crayon[] {
  const { colours } = puzzle;
  if (!colours) return [];
  const used = new Set(paintSpaces(puzzle).map(({ row, column }) => colours[row][column]));
  return CRAYON_LETTERS.filter((crayon) => used.has(crayon));
}

const KEY = { size: 10, weight: 'bold', align: 'left' } as const;
const [DAB, AFTER_DAB, LEAST_GAP, MOST_GAP, ROW_GAP] = [4.4, 1.3, 3, 7, 1.2];

/** Each crayon's mark, a dab of it and its name, centred on as many rows as they need. One alone needs no mark. */
export function crayonKey(look: Look, crayons: readonly Crayon[], width: number): Block {
  const { ink } = look.colours;
  const height = Math.max(DAB, look.size(KEY.size) * MM_PER_POINT);
  const markWidth = crayons.length > 1 ? DAB * 1.15 : 0;
  const indent = markWidth + DAB + AFTER_DAB;
  const nameOf = (crayon: Crayon): string => look.say(`crayon.${crayon}`);
  const widthOf = (crayon: Crayon): number => Math.min(width, indent + measure(look, nameOf(crayon), KEY));
  const inkOf = (row: readonly Crayon[]): number => row.reduce((sum, crayon) => sum + widthOf(crayon), 0);
  const rows: Crayon[][] = [];
  for (const crayon of crayons) {
    const last = rows.at(-1);
    if (last && inkOf([...last, crayon]) + last.length * LEAST_GAP <= width) last.push(crayon);
    else rows.push([crayon]);
  }
  const shapes = rows.flatMap((row, i) => {
    const gap = Math.min(MOST_GAP, (width - inkOf(row)) / Math.max(1, row.length - 1));
    const y = i * (height + ROW_GAP) + height / 2;
    let next = (width - inkOf(row) - (row.length - 1) * gap) / 2;
    return row.flatMap((crayon): Shape[] => {
      const [x, dab] = [next, square(next + markWidth, y - DAB / 2, DAB)];
      next += widthOf(crayon) + gap;
      return [
        ...(markWidth ? [crayonMark(crayon, x + DAB * 0.45, y, DAB * 0.85, ink)] : []),
        ...crayonFill(look, crayon, dab),
        rect(dab, { stroke: ink, lineWidth: 0.25 }),
        label(look, nameOf(crayon), x + indent, y, { ...KEY, maxWidth: width - indent }),
      ];
    });
  });
  return { shapes, height: Math.max(0, rows.length * (height + ROW_GAP) - ROW_GAP) };
}
