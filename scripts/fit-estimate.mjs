// Fits the constants of numbering/estimate.ts to simulated games, and compares them with those in use. Build first.
// It is seeded, and changes no file. docs/notes/numbering.md has the method.
import { parseArgs } from 'node:util';
import { listPictures } from '../dist/index.js';
import { importSource } from './bundle.mjs';
import { leastSquares } from './least-squares.mjs';

const { values: options } = parseArgs({
  options: { seed: { type: 'string', default: 'fit' }, games: { type: 'string', default: '500' } },
});
const games = Number(options.games);
if (!Number.isInteger(games) || games < 100) throw new Error('--games must be a whole number from 100 up.');

const { briefFor, coarsestCut, createRandom, ESTIMATES, MAX_TURNS, PlanSearch, Stream, Trial } = await importSource(
  'src/core/random.ts',
  ...['patches/fewest', 'puzzle', 'simulator/stream'].map((file) => `src/games/paint/${file}.ts`),
  ...['brief', 'estimate', 'search', 'trial'].map((file) => `src/games/paint/numbering/${file}.ts`),
);

/** As shares of the level's usual length. */
const AIMS = [0, 0.7, 0.85, 1, 1.1, 1.4];
const HELD_OUT_SHARE = 1 / 3;
/** Each sum's cost, times its chance, is held midway between those of its neighbours, by this weight. */
const SMOOTHING = 3;

/** What the fixed turns, the crowding and each sum's cost are multiplied by in an estimate. */
function termsOf({ rollsPerSpace }, sums) {
  const copies = Array.from(rollsPerSpace, (_, i) => sums.filter((sum) => sum === i + 1).length);
  return [1, Math.hypot(...copies.map((count, i) => count * rollsPerSpace[i])), ...copies];
}

/** Sums that the search proposes for a picture, each with the turns that four players take. */
function casesOf({ name, mask }, difficulty) {
  const random = createRandom(options.seed, name, difficulty);
  const stream = new Stream(random);
  // Narrow bounds crowd the sums, which the search otherwise avoids.
  const least = 5 + random.below(difficulty === 'junior' ? 5 : 10);
  const narrow = { minNumber: least, maxNumber: least + 2 + random.below(6) };
  const small = { patches: false, maxNumber: 7 + random.below(5) };
  return [{}, { patches: false }, small, narrow].flatMap((more) => {
    const brief = briefFor(mask, { difficulty, ...more });
    const search = new PlanSearch(brief, false, undefined, coarsestCut(brief.zones, brief.largestPatch), stream);
    return AIMS.flatMap((aim) => {
      search.walk(aim * brief.aim);
      if (!search.merit.lawful) return [];
      const { deal } = search.plan();
      const turns = new Trial(deal, brief, stream).turns(games);
      return turns > MAX_TURNS ? [] : { terms: termsOf(ESTIMATES[difficulty], deal.flat()), turns };
    });
  });
}

/** A sum of 7 is the first to take two dice, so the costs may jump there. */
function smoothing({ rollsPerSpace }) {
  return [...rollsPerSpace.keys()]
    .filter((i) => i > 0 && i < rollsPerSpace.length - 1 && i !== 5 && i !== 6)
    .map((i) => {
      const weights = Array.from(rollsPerSpace, (rolls, j) => (SMOOTHING * ([1, -2, 1][j - i + 1] ?? 0)) / rolls);
      return { terms: [0, 0, ...weights], value: 0 };
    });
}

const rounded = (number) => Number(number.toFixed(2));

/** In turns, as a root mean square. */
function errorOf(constants, cases) {
  const errors = cases.map(({ terms, turns }) => terms.reduce((sum, term, i) => sum + term * constants[i], -turns));
  return rounded(Math.hypot(...errors) / Math.sqrt(errors.length));
}

const pictures = createRandom(options.seed).shuffled(await listPictures());
const heldOut = pictures.splice(0, Math.round(pictures.length * HELD_OUT_SHARE));
for (const [difficulty, estimate] of Object.entries(ESTIMATES)) {
  const [cases, tests] = [pictures, heldOut].map((set) => set.flatMap((picture) => casesOf(picture, difficulty)));
  // Errors count as a share of the game's length, so that long games do not outweigh the usual ones.
  const equations = cases.map(({ terms, turns }) => ({ terms: terms.map((term) => term / turns), value: 1 }));
  const fitted = leastSquares([...equations, ...smoothing(estimate)]).map(rounded);
  const inUse = [estimate.fixed, estimate.crowding, ...estimate.turnsPerSpace];
  console.log(`${difficulty}: ${fitted[0]}, ${fitted[1]}, [${fitted.slice(2).join(', ')}]`);
  console.log(
    `  On ${tests.length} held-out cases: ${errorOf(fitted, tests)} turns off; in use, ${errorOf(inUse, tests)}`,
  );
}
