import { describe, expect, it } from 'vitest';
import { drawInColour } from '../../../src/picture/5-colour/sheet.js';
import { drawOnTiles } from '../../../src/picture/mural/draw.js';
import type { Subject } from '../../../src/picture/types.js';
import { BLACK, box, disc, line, minus, mirrored, painted, RED, union, WHITE, YELLOW } from '../reduce/subjects.js';
import { count, crayons, pieces, places } from './cells.js';

const [GREEN, BLUE, ORANGE] = [
  [60, 160, 70],
  [50, 120, 220],
  [245, 130, 30],
];
const BALL = disc(50, 50, 48);
const EYES = mirrored(disc(34, 40, 4));
const FACE = painted([
  [BALL, YELLOW],
  [EYES, BLACK],
]);

const sheet = (subject: Subject) => drawInColour(subject, 'auto').colours;
const mural = (subject: Subject, side = 2) => drawOnTiles(subject, { columns: side, rows: side }, 'auto', true).colours;

describe.each([
  ['a sheet', sheet],
  ['a mural', mural],
])('a drawing on %s', (_, draw) => {
  it('has flat parts in their own crayons, and keeps a thin stalk', () => {
    const cells = draw(
      painted([
        [line(50, 2, 50, 40, 3), GREEN],
        [disc(50, 66, 32), RED],
      ]),
    );
    expect(crayons(cells)).toBe('GR');
    expect([pieces(cells, 'G').length, pieces(cells, 'R').length]).toEqual([1, 1]);
    expect(Math.max(...places(cells, 'G').map(({ y }) => y))).toBe(places(cells, 'R')[0].y - 1);
  });

  it('has two black eyes, level and apart, and no hole', () => {
    const cells = draw(
      painted([
        [BALL, YELLOW],
        [EYES, [70, 40, 20]],
      ]),
    );
    const [left, right, ...others] = pieces(cells, 'K');
    expect([crayons(cells), right, others]).toEqual(['KY', left, []]);
    expect(places(cells, 'K').filter(({ y }, _, [top]) => y === top.y)).toHaveLength(2 * Math.sqrt(left));
    expect(cells.filter((row) => /[^.]\.+[^.]/.test(row))).toEqual([]);
  });

  it('takes no crayon for shading', () => {
    const cells = draw(
      painted([
        [BALL, [205, 105, 20]],
        [(x, y) => BALL(x, y) && disc(36, 40, 48)(x, y), ORANGE],
        [box(44, 0, 56, 14), GREEN],
      ]),
    );
    expect(crayons(cells)).toBe('GO');
  });

  it.each([[WHITE], [[255, 250, 235]]])('does not lose a subject as pale as %j', (pale) => {
    const cells = draw(painted([[union(disc(50, 68, 30), disc(50, 22, 20)), pale]]));
    expect(cells.filter((row) => /[^.]/.test(row)).length).toBeGreaterThanOrEqual(cells.length - 1);
    expect(pieces(cells, 'A')).toHaveLength(1);
  });

  it('leaves no dashes of a thin black outline', () => {
    const cells = draw(
      painted([
        [BALL, BLACK],
        [disc(50, 50, 45), RED],
        [disc(50, 50, 20), YELLOW],
      ]),
    );
    expect(crayons(cells)).toBe('RY');
  });

  it('uses five crayons for seven colours', () => {
    const colours = [RED, YELLOW, GREEN, ORANGE, BLUE, [250, 160, 190], [130, 70, 190]];
    expect(crayons(draw(painted(colours.map((colour, i) => [box(14 * i, 20, 14 * i + 14, 80), colour]))))).toHaveLength(
      5,
    );
  });

  it('keeps line art to its pen, however lightly that was pressed', () => {
    const ring = minus(BALL, disc(50, 50, 43));
    const faint = (x: number, y: number) => ring(x, y) && x > 65;
    const subject = painted(
      [
        [BALL, WHITE],
        [ring, BLACK],
        [faint, [150, 150, 150]],
      ],
      160,
      ring,
    );
    expect(crayons(draw(subject))).toBe('K');
  });
});

it('keeps within the limit of spaces in colour', () => {
  const { mask } = drawInColour(FACE, 'auto', 30);
  expect(count(mask, '#')).toBeLessThanOrEqual(30);
  expect(count(drawInColour(FACE, 'auto').mask, '#')).toBeGreaterThan(64);
});

it('has black eyes in an outline too', () => {
  expect(pieces(drawInColour(FACE, 'outline').colours, 'K')).toEqual([1, 1]);
});

it('keeps a detail on one side of a symmetric thing', () => {
  const clock = painted([
    [BALL, YELLOW],
    [line(50, 50, 76, 62, 5), BLUE],
  ]);
  const hand = places(mural(clock), 'B');
  expect(hand.length).toBeGreaterThan(5);
  expect(hand.filter(({ x }) => x < 11)).toEqual([]);
});

it('shows the eyes of a mural in one colour as holes', () => {
  const { mask, colours } = drawOnTiles(FACE, { columns: 2, rows: 2 }, 'auto', false);
  expect(colours).toBeUndefined();
  expect(places(mural(FACE), 'K').map(({ x, y }) => mask[y][x])).toEqual(Array(8).fill('.'));
});

it.each([
  [box(0, 17, 100, 83), [36, 24]],
  [box(38, 0, 62, 100), [12, 48]],
  [BALL, [24, 24]],
])('chooses tiles that suit the proportions, %#', (shape, size) => {
  const { mask } = drawOnTiles(painted([[shape, RED]]), 'auto', 'auto', false);
  expect([mask[0].length, mask.length]).toEqual(size);
});
