import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DicepressError } from '../../../src/core/errors.js';
import { type Mask, maskFrom } from '../../../src/core/mask.js';
import { brokenRules, departures } from '../../../src/games/paint/check.js';
import { parsePuzzle } from '../../../src/games/paint/format.js';
import { type GeneratedPuzzle, generatePuzzle } from '../../../src/games/paint/generate.js';
import { winCurves, withFreshBudgets } from '../../../src/games/paint/measure.js';
import { checkGameOptions, type GameOptions } from '../../../src/games/paint/options.js';
import { maskOf, paintNumbers, playerCountsOf, puzzleId } from '../../../src/games/paint/puzzle.js';
import { formatPuzzles } from '../../../src/games/paint/serialise.js';
import { measurePuzzle } from '../../../src/index.js';
import { attempt, blobMask, generated, note, refusalOf, scatteredMask } from './helpers.js';

const make = (mask: Mask, options: GameOptions = {}, seed = 'test') =>
  generated(mask, { seed, patches: false, ...options });
const longest = ({ puzzle }: GeneratedPuzzle) => Math.max(...Object.values(puzzle.turns));
const spread = (counts: number[]) => Math.max(...counts) - Math.min(...counts);
const mean = ({ puzzle }: GeneratedPuzzle) => paintNumbers(puzzle).reduce((a, b, _, all) => a + b / all.length, 0);
const addedShare = ({ puzzle }: GeneratedPuzzle) =>
  paintNumbers(puzzle).filter((number) => number >= 7).length / paintNumbers(puzzle).length;

function expectSoundSheet(mask: Mask, options: GameOptions, { puzzle, numbering }: GeneratedPuzzle) {
  const { minNumber = 1, maxNumber = 24 } = options;
  expect(maskOf(puzzle)).toEqual(mask);
  for (const edge of [puzzle.rowHeaders, puzzle.columnHeaders]) {
    expect(edge).toEqual(numbering === 'classic' ? note().rowHeaders : edge.toSorted((a, b) => a - b));
    expect(edge.every((header) => Number.isInteger(header) && header >= 0)).toBe(true);
  }
  const cells = puzzle.numbers.flatMap((line, row) =>
    line.map((number, column) => ({
      number,
      side: puzzle.facing[row][column],
      sum: mask[row][column] === '#' ? puzzle.rowHeaders[row] + puzzle.columnHeaders[column] : undefined,
    })),
  );
  const faulty = cells.filter(({ number, sum }) =>
    sum === undefined ? number < 31 || number > 59 : number !== sum || sum < minNumber || sum > maxNumber,
  );
  expect(faulty).toEqual([]);
  const shares = (least: number, most: number) =>
    [...'BLTR'].map((side) => cells.filter((c) => c.side === side && c.number >= least && c.number <= most).length);
  for (let least = 1; least <= 24; least++) expect(spread(shares(least, 24))).toBeLessThanOrEqual(1);
  expect(spread(shares(31, 59))).toBeLessThanOrEqual(1);
  expect([...brokenRules(puzzle), ...departures(puzzle)]).toEqual([]);
  expect(parsePuzzle(JSON.parse(formatPuzzles([puzzle])))).toStrictEqual(puzzle);
}

function expectFairGame(options: GameOptions, made: GeneratedPuzzle) {
  const { puzzle, numbering, notices } = made;
  const { difficulty = 'normal', extraTurns = 0 } = options;
  const [rerolls, share] = { easy: [6, 0.9], normal: [4, 0.6], hard: [3, 0.4] }[difficulty];
  expect(puzzle.rerolls).toBe(options.rerolls ?? rerolls);
  expect(playerCountsOf(puzzle)).toEqual(options.players ? [options.players] : [1, 2, 3, 4]);
  expect(longest(made)).toBeLessThanOrEqual(options.turns ?? 46);
  if (options.numbering && options.numbering !== 'auto') expect(numbering).toBe(options.numbering);
  if (options.turns === undefined) {
    expect(notices.some((notice) => notice.includes('lengthened'))).toBe(longest(made) - extraTurns > 22);
  }
  const curves = winCurves(puzzle);
  for (const players of playerCountsOf(puzzle)) {
    const [turns, curve] = [puzzle.turns[players] as number, curves[players] as number[]];
    expect(curve[turns]).toBe(puzzle.odds[players]);
    expect(curve[turns - extraTurns]).toBeGreaterThanOrEqual(share);
    expect(curve[turns - extraTurns - 1]).toBeLessThanOrEqual(share);
  }
  expect(measurePuzzle(puzzle).warnings).toEqual([]);
}

test('over random masks, seeds and options, every rule holds or the way out works', () => {
  const sometimes = <T>(values: fc.Arbitrary<T>) =>
    fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, { arbitrary: values, weight: 1 });
  const between = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));
  const spaces = fc.oneof(between(4, 30), between(31, 66), between(4, 144));
  const masks = fc.oneof(
    fc.tuple(spaces, fc.string()).map((parts) => scatteredMask(...parts)),
    fc.tuple(spaces, between(0, 11), between(0, 11)).map((parts) => blobMask(...parts)),
  );
  const optionSets = fc
    .record({
      difficulty: fc.constantFrom(undefined, 'easy', 'normal', 'hard'),
      players: fc.constantFrom(undefined, undefined, 1, 2, 3, 4),
      turns: sometimes(between(8, 46)),
      extraTurns: sometimes(between(0, 6)),
      rerolls: sometimes(between(0, 12)),
      numbering: sometimes(fc.constantFrom('auto', 'classic', 'tuned')),
      minNumber: sometimes(between(1, 12)),
      maxNumber: sometimes(between(3, 24)),
    })
    .filter((options) => attempt(() => checkGameOptions(options)) === undefined);
  const property = fc.property(masks, optionSets, fc.string(), (mask, asked, seed) => {
    const first = attempt(() => make(mask, asked, seed));
    const options = first instanceof DicepressError ? { ...asked, ...first.settings } : asked;
    const made = first instanceof DicepressError ? make(mask, options, `${seed} again`) : first;
    if (!options.patches) expectSoundSheet(mask, options, made);
    expectFairGame(options, made);
  });
  fc.assert(property, { seed: 2, numRuns: 45, endOnFailure: true });
});

describe('the form', () => {
  test('is the published one where that makes a good game', () => {
    const { puzzle } = generated(maskOf(note()));
    expect([puzzle.version, puzzle.patches, paintNumbers(puzzle)]).toEqual([1, undefined, paintNumbers(note())]);
    expect(generated(maskOf(note()), { patches: true }).puzzle.patches).toHaveLength(12);
  });

  test.each([
    [blobMask(64), {}],
    [maskOf(note()), { turns: 14 }],
  ])('is in patches otherwise, under the published headers (%#)', (mask, options) => {
    const { puzzle, numbering, notices } = generated(mask, options);
    expect([puzzle.patches?.length, numbering, notices]).toEqual([12, 'classic', []]);
  });
});

describe('the numbering', () => {
  test('is classic where that fits', () => {
    const made = make(maskOf(note()));
    expect([made.numbering, made.notices]).toEqual(['classic', []]);
    expect(paintNumbers(made.puzzle)).toEqual(paintNumbers(note()));
    expect(made.puzzle.turns[1]).toBe(20);
  });

  test.each([{ turns: 14 }, { maxNumber: 12 }, { minNumber: 10 }, { numbering: 'tuned' }] as const)(
    'is tuned for %j',
    (options) => expect(make(maskOf(note()), options).numbering).toBe('tuned'),
  );

  const ring = maskFrom((row, column) => row % 11 === 0 || column % 11 === 0);
  test.each([[blobMask(44)], [scatteredMask(44)], [ring]])('fits 44 spaces in two rows, with varied adding', (mask) => {
    const made = make(mask);
    expect(longest(made)).toBeLessThanOrEqual(22);
    expect(addedShare(made)).toBeGreaterThanOrEqual(0.3);
    expect(mean(made)).toBeGreaterThan(5.9);
    expect(new Set(paintNumbers(made.puzzle)).size).toBeGreaterThanOrEqual(11);
  });

  test.each([[blobMask(64)], [scatteredMask(64)]])('lengthens the track for 64 spaces, and says so', (mask) => {
    const made = make(mask);
    expect(longest(made)).toBeLessThanOrEqual(25);
    expect(made.notices).toEqual([
      expect.stringContaining(`lengthened from 22 to ${longest(made)} turns`),
      expect.stringMatching(/departs from level normal.*--patches/),
    ]);
  });

  test('spends more turns on larger sums', () => {
    const [short, long] = [22, 34].map((turns) => make(blobMask(50), { turns, numbering: 'tuned' }));
    expect(mean(long)).toBeGreaterThan(mean(short) + 3);
    expect(longest(long)).toBeGreaterThanOrEqual(32);
  });
});

test('extra turns change the budgets and odds alone', () => {
  const [plain, kind] = [0, 3].map((extraTurns) => make(blobMask(40), { extraTurns }).puzzle);
  expect(puzzleId(kind)).toBe(puzzleId(plain));
  expect(Object.values(kind.turns)).toEqual(Object.values(plain.turns).map((turns) => turns + 3));
  expect(kind.odds[4]).toBeGreaterThan(plain.odds[4] as number);
  expect(withFreshBudgets(kind)).toEqual(kind);
});

test('a seed decides everything, whatever was made before', () => {
  const { puzzle } = make(blobMask(40), {}, 'pinned');
  const { rowHeaders, columnHeaders, turns, odds } = puzzle;
  expect(JSON.stringify([puzzleId(puzzle), rowHeaders, columnHeaders, turns, odds])).toMatchInlineSnapshot(
    `"["F2DJM",[0,0,0,1,2,3,4,5,10,11,12,13],[0,0,0,1,1,1,1,4,5,11,12,13],{"1":18,"2":20,"3":20,"4":22},{"1":0.78,"2":0.83,"3":0.62,"4":0.64}]"`,
  );
  expect(puzzleId(make(blobMask(40), {}, 'other').puzzle)).not.toBe(puzzleId(puzzle));
  expect(make(blobMask(40), {}, 'pinned').puzzle).toEqual(puzzle);
});

test('two pictures with one seed share no pattern of decoys', () => {
  const [one, other] = [10, 11].map((spaces) => make(blobMask(spaces)).puzzle.numbers[0]);
  expect(one.filter((number, column) => number === other[column]).length).toBeLessThan(4);
});

describe('a refusal', () => {
  test.each([
    [64, { turns: 12 }, /do not fit in 12 turns at level normal; use --turns 2[34]\.$/],
    [4, { turns: 1, players: 1 }, /do not fit in 1 turn at level normal; use --turns \d\.$/],
    [40, { turns: 18, extraTurns: 6, players: 2 }, /6 of the turns kept as extra; use --turns \d+\.$/],
    [52, { numbering: 'classic', players: 4 }, /with classic headers; use --numbering tuned\.$/],
    [20, { numbering: 'classic', maxNumber: 9, players: 1 }, /give sums from \d+ to \d+, not within 1 to 9/],
    [40, { minNumber: 22, players: 1 }, /sums from 22 to 24; use --min-number 1\d\.$/],
    [48, { maxNumber: 1, players: 1 }, /use --max-number 2\.$/],
  ] as const)('of %i spaces with %j names options that work with any seed', (spaces, options, words) => {
    const mask = blobMask(spaces);
    const refusal = refusalOf(() => generatePuzzle(mask, { seed: 'a', answer: 'secret', patches: false, ...options }));
    expect([refusal.kind, refusal.message]).toEqual(['input', expect.stringMatching(words)]);
    expect(refusal.message).not.toContain('secret');
    for (const seed of 'abc')
      expect(maskOf(make(mask, { ...options, ...refusal.settings }, seed).puzzle)).toEqual(mask);
  });

  test('of what cannot be a puzzle', () => {
    expect(() => make(blobMask(3))).toThrow('at least 4 paint spaces, and this picture has 3');
    expect(() => make(['####'])).toThrow('12 rows of 12 cells');
    expect(() => generatePuzzle(blobMask(9), { seed: 'a', title: 'x'.repeat(81) })).toThrow('--title');
  });

  test.each([
    [{ turns: Number.NaN }, '--turns must be a whole number from 1 to 46.'],
    [{ turns: 47 }, '--turns must be a whole number from 1 to 46, not 47.'],
    [{ turns: '20' }, 'not "20"'],
    [{ rerolls: 2.5 }, '--rerolls'],
    [{ rerolls: 13 }, '--rerolls'],
    [{ extraTurns: -1 }, '--extra-turns'],
    [{ players: 5 }, '--players must be 1, 2, 3 or 4, not 5.'],
    [{ difficulty: 'toString' }, '--difficulty must be junior, easy, normal or hard'],
    [{ seats: [] }, '--seats must be one to four of'],
    [{ seats: ['junior', 'hard'], players: 3 }, 'has levels for 2, so it cannot have --players 3'],
    [{ seats: ['junior', 'hard'], difficulty: 'hard' }, 'cannot have --difficulty hard'],
    [{ junior: true, minNumber: 17 }, 'rarely make more than 16'],
    [{ numbering: 'odd' }, '--numbering'],
    [{ minNumber: 0 }, '--min-number'],
    [{ maxNumber: 25 }, '--max-number'],
    [{ minNumber: 9, maxNumber: 8 }, '--min-number 9 is above --max-number 8'],
    [{ turns: 5, extraTurns: 5 }, 'leaves no turn'],
    [{ numbering: 'classic', maxNumber: 1 }, 'use --numbering tuned'],
  ])('of the options %j is a usage error', (options, words) => {
    const { kind, message } = refusalOf(() => make(blobMask(20), options as GameOptions));
    expect([kind, message]).toEqual(['usage', expect.stringContaining(words)]);
  });
});
