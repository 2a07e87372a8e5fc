import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countSpaces, isMask, type Mask } from '../../../src/core/mask.js';
import { sentenceOf } from '../../../src/core/terms.js';
import { generatePuzzle } from '../../../src/games/paint/generate.js';
import { drawSubject } from '../../../src/picture/4-reduce/draw.js';
import { PEN_STYLES } from '../../../src/picture/types.js';
import {
  BLACK,
  box,
  cropped,
  disc,
  holes,
  islands,
  line,
  lineArt,
  minus,
  mirrored,
  painted,
  RED,
  runs,
  solid,
  union,
  WHITE,
  YELLOW,
} from './subjects.js';

const beast = union(
  box(10, 30, 85, 58),
  disc(84, 24, 15),
  line(11, 33, 2, 8, 2),
  ...[14, 34, 58, 80].map((x) => line(x, 55, x, 90, 2.5)),
);
const ball = disc(50, 50, 48);
const eyes = mirrored(disc(33, 38, 5));
const mouth = box(30, 66, 70, 72);
const face = () =>
  painted([
    [ball, YELLOW],
    [union(eyes, mouth), BLACK],
  ]);
const bus = () =>
  painted([
    [box(0, 20, 100, 70), RED],
    [mirrored(disc(24, 72, 10)), BLACK],
    [union(box(9, 29, 30, 47), box(39, 29, 61, 47), box(70, 29, 91, 47)), WHITE],
  ]);

const isSymmetric = (mask: Mask) => cropped(mask).every((row) => row === [...row].reverse().join(''));
const hasSolidBlock = (mask: Mask) =>
  mask.slice(1).some((row, y) => [...row].some((_, x) => row.startsWith('##', x) && mask[y].startsWith('##', x)));

describe('fill', () => {
  test('a shape that lies on a grid comes through cell for cell', () => {
    const rows = [
      '###.........',
      '###.........',
      '###......###',
      '############',
      '############',
      '..##...##...',
      '..##...##...',
    ];
    const subject = solid((x, y) => rows[Math.floor(y * 0.12)]?.[Math.floor(x * 0.12)] === '#', 240);
    expect(cropped(drawSubject(subject, { style: 'fill', maxSpaces: 144 }).mask)).toEqual(rows);
  });

  test.each([60, 160, 500])('thin legs survive, attached and apart, at %i pixels', (size) => {
    const { mask } = drawSubject(solid(beast, size), { style: 'fill' });
    expect(islands(mask)).toHaveLength(1);
    expect(runs(cropped(mask).at(-2) as string)).toEqual(['#', '#', '#', '#']);
  });

  test('a hairline keeps its length', () => {
    const { mask } = drawSubject(solid(union(disc(50, 22, 22), line(50, 40, 50, 99, 0.4)), 500), { style: 'fill' });
    expect(islands(mask)).toHaveLength(1);
    expect(cropped(mask).slice(-5).map(runs)).toEqual(Array(5).fill(['#']));
  });

  test('a gap narrower than a cell stays open', () => {
    const { mask } = drawSubject(solid(minus(box(20, 0, 80, 100), box(48, 40, 52, 100))), { style: 'fill' });
    expect(
      cropped(mask)
        .slice(-4)
        .map((row) => runs(row).length),
    ).toEqual([2, 2, 2, 2]);
    expect(holes(mask)).toEqual([]);
  });

  test.each([3.5, 6, 11])('a real hole of radius %d stays', (radius) => {
    const key = minus(union(disc(22, 50, 21), box(40, 45, 100, 55), box(82, 50, 92, 70)), disc(20, 50, radius));
    expect(holes(drawSubject(solid(key), { style: 'fill' }).mask)).toHaveLength(1);
  });

  test('specks go, and large separate parts stay', () => {
    const { mask } = drawSubject(solid(union(box(0, 0, 100, 30), box(30, 50, 70, 80), disc(95, 78, 1.5))), {
      style: 'fill',
    });
    expect(islands(mask)).toHaveLength(2);
  });

  test.each([
    [100, 50],
    [33, 100],
    [100, 100],
    [100, 75],
  ])('a box of %i by %i keeps its proportions', (width, height) => {
    const rows = cropped(drawSubject(solid(box(0, 0, width, height)), { style: 'fill' }).mask);
    expect(rows.join('')).not.toContain('.');
    expect(Math.abs(Math.log(rows[0].length / rows.length / (width / height)))).toBeLessThan(0.15);
  });
});

describe('outline and detail', () => {
  test('an outline is closed and one cell thick', () => {
    const { mask, style } = drawSubject(solid(ball), { style: 'outline' });
    expect(style).toBe('outline');
    expect(holes(mask)).toHaveLength(1);
    expect(holes(mask)[0]).toBeGreaterThan(50);
    expect(hasSolidBlock(mask)).toBe(false);
  });

  test('an outline has the main inner lines', () => {
    const { mask } = drawSubject(
      painted([
        [ball, WHITE],
        [minus(ball, box(0, 50, 100, 100)), RED],
      ]),
      { style: 'outline' },
    );
    expect(holes(mask)).toHaveLength(2);
  });

  test('an outline shows windows too small to draw round', () => {
    expect(islands(drawSubject(bus(), { style: 'outline' }).mask)).toHaveLength(4);
  });

  test.each([1.5, 7])('line art with strokes %d wide keeps its strokes and eyes', (width) => {
    const strokes = union(minus(ball, disc(50, 50, 48 - width)), eyes, line(32, 68, 68, 68, width));
    const { mask } = drawSubject(lineArt(ball, strokes), { style: 'outline' });
    const [rim, ...features] = islands(mask);
    expect(rim).toBeGreaterThan(24);
    expect(features).toEqual([1, 1, expect.toSatisfy((length) => length >= 3)]);
    expect(hasSolidBlock(mask)).toBe(false);
  });

  test('detail cuts out eyes and a mouth, and fill does not', () => {
    expect(holes(drawSubject(face(), { style: 'detail' }).mask)).toEqual([
      1,
      1,
      expect.toSatisfy((length) => length >= 3),
    ]);
    expect(holes(drawSubject(face(), { style: 'fill' }).mask)).toEqual([]);
  });

  test('one eye on a symmetric body is not doubled', () => {
    const fish = painted([
      [union(disc(35, 50, 33), (x, y) => x > 60 && Math.abs(y - 50) < (x - 60) * 0.7), YELLOW],
      [disc(24, 36, 4), BLACK],
    ]);
    expect(holes(drawSubject(fish, { style: 'detail' }).mask)).toEqual([1]);
  });
});

describe('symmetry', () => {
  const point = fc.integer({ min: 5, max: 95 });
  const limb = fc.tuple(point, point, fc.integer({ min: 2, max: 22 }));

  test('a symmetric subject gives a symmetric mask, in one piece', () => {
    const property = fc.property(
      fc.array(limb, { minLength: 1, maxLength: 4 }),
      fc.constantFrom(...PEN_STYLES),
      fc.integer({ min: 20, max: 100 }),
      (limbs, style, maxSpaces) => {
        const shape = mirrored(union(disc(50, 50, 12), ...limbs.map(([x, y, width]) => line(50, 50, x, y, width))));
        const { mask } = drawSubject(solid(shape, 100), { style, maxSpaces });
        expect(isSymmetric(mask), mask.join('\n')).toBe(true);
        if (style !== 'outline') expect(islands(mask), mask.join('\n')).toHaveLength(1);
        expect(islands(mask)).not.toContain(1);
      },
    );
    fc.assert(property, { seed: 3, numRuns: 40 });
  }, 60_000);

  test('a hooked handle leaves the rest symmetric', () => {
    const canopy = minus(disc(50, 48, 48), box(0, 45, 100, 100));
    const { mask } = drawSubject(solid(union(canopy, line(50, 40, 50, 96, 4), line(50, 96, 30, 96, 4))), {
      style: 'fill',
    });
    expect(isSymmetric(cropped(mask).slice(0, 7))).toBe(true);
    expect(isSymmetric(mask)).toBe(false);
  });
});

describe('auto', () => {
  test('gives a plain shape its windows, and leaves a telling silhouette alone', () => {
    const drawing = drawSubject(bus());
    expect(holes(drawing.mask)).toHaveLength(3);
    expect(drawing.advice).toEqual([]);
    expect(drawSubject(solid(beast))).toMatchObject({ style: 'fill', advice: [] });
  });

  test('does not depend on what was drawn before', () => {
    const subject = face();
    for (const style of PEN_STYLES) drawSubject(subject, { style, maxSpaces: 30 });
    for (const style of PEN_STYLES) drawSubject(subject, { style });
    expect(drawSubject(subject)).toEqual(drawSubject(face()));
  });

  test('asked for 24, finds a picture that classic numbering carries', () => {
    for (const subject of [solid(beast), bus(), face()]) {
      const { mask } = drawSubject(subject, { maxSpaces: 24 });
      expect(generatePuzzle(mask, { seed: 'classic' }).numbering).toBe('classic');
    }
  }, 60_000);
});

describe('limits', () => {
  const dots = union(...[10, 50, 90].flatMap((x) => [10, 50, 90].map((y) => disc(x, y, 4))));
  const subjects = {
    beast: solid(beast),
    face: face(),
    ring: solid(minus(ball, disc(50, 50, 46))),
    dots: solid(dots),
    thread: solid(box(0, 0, 100, 0.3), 400),
    pixel: solid(ball, 1),
    chequers: solid((x, y) => (Math.floor(x) + Math.floor(y)) % 2 === 0, 100),
    'line art without strokes': lineArt(ball, () => false),
    'line art that is all strokes': lineArt(ball, ball),
  };

  test.each(Object.entries(subjects))(
    '%s keeps to the limit in every style',
    (_, subject) => {
      for (const maxSpaces of [4, 5, 7, 13, 40, 144]) {
        for (const style of ['auto', ...PEN_STYLES] as const) {
          const { mask } = drawSubject(subject, { style, maxSpaces });
          expect(isMask(mask)).toBe(true);
          expect(countSpaces(mask)).toBeGreaterThanOrEqual(4);
          expect(countSpaces(mask)).toBeLessThanOrEqual(maxSpaces);
        }
      }
    },
    60_000,
  );
});

describe('warnings', () => {
  test('a blob gets advice that suits the options', () => {
    expect(drawSubject(solid(ball)).advice.map(sentenceOf)).toEqual([
      expect.stringMatching(/^The mask may be hard to name.*try a side view/),
    ]);
    const [warning] = drawSubject(face(), { style: 'fill', maxSpaces: 30 }).advice;
    expect(sentenceOf(warning)).toContain('--style auto, a larger --max-spaces');
    expect(warning).toMatchObject({ code: 'little-stands-out', option: 'style' });
  });

  test('a tangle of lines gets other advice', () => {
    const tangle = union(...Array.from({ length: 14 }, (_, i) => line((i * 37) % 100, 0, (i * 61 + 20) % 100, 100, 3)));
    expect(drawSubject(solid(tangle)).advice.map(sentenceOf)).toEqual([expect.stringContaining('--crop')]);
  });
});
