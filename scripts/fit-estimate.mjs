// Fits the constants of numbering/estimate.ts to simulated games, and compares them with those in use. Build first.
// It is seeded, and changes no file. docs/notes/numbering.md has the method.
import { parseArgs } from 'node:util';
import { listPictures } from '../dist/index.js';
import { importSource } from './bundle.mjs';
import { leastSquares } from './least-squares.mjs';

const { values: options } = parseArgs({
  options: { seed: { type: 'string', default: 'fit' }, games: { type: 'string', default: '1000' } },
});
const games = Number(options.games);
if (!Number.isInteger(games) || games < 100) throw new Error('--games must be a whole number from 100 up.');

const engine = await importSource(
  'src/core/random.ts',
  ...['spaces', 'options', 'patches/fewest', 'puzzle', 'simulator/stream'].map((file) => `src/games/paint/${file}.ts`),
  ...['brief', 'estimate', 'plan', 'search', 'trial'].map((file) => `src/games/paint/numbering/${file}.ts`),
);
const { briefFor, coarsestCut, createRandom, dealSides, PlanSearch, Stream, sumsOfPlan, Trial } = engine;
const { CROWDING, estimateTurns, FIXED_TURNS, LARGEST_SUM, MAKEABLE, MAX_TURNS, TURNS_PER_SPACE } = engine;

/** The level at which each player is fitted. */
const DIFFICULTY = { steady: 'normal', casual: 'easy' };
const PLAYERS = Object.keys(DIFFICULTY);
const AIMS = [0, 14, 17, 19, 21, 23, 28, 36];
const HELD_OUT_SHARE = 1 / 3;
/** Few sheets have sums from here up, so their costs are held near a smooth curve, by this weight. */
const [FIRST_RARE_SUM, SMOOTHING] = [16, 0.3];
const SUMS = Array.from({ length: LARGEST_SUM }, (_, i) => i + 1);

/** The constants as one list: the fixed turns, the crowding, then each player's cost of each sum. */
const IN_USE = [FIXED_TURNS, CROWDING, ...PLAYERS.flatMap((player) => [...TURNS_PER_SPACE[player]])];
const placeOf = (player, sum) => 2 + PLAYERS.indexOf(player) * LARGEST_SUM + sum - 1;

/** What each constant is multiplied by in an estimate. */
function termsOf(player, sums) {
  const copies = new Int32Array(LARGEST_SUM + 1);
  for (const sum of sums) copies[sum]++;
  const crowding = (estimateTurns(copies, new Float64Array(LARGEST_SUM)) - FIXED_TURNS) / CROWDING;
  const terms = [1, crowding, ...IN_USE.slice(2).fill(0)];
  for (const sum of SUMS) terms[placeOf(player, sum)] = copies[sum];
  return terms;
}

/** Sums that the search proposes for a picture, each with the turns that four players take. */
function casesOf({ name, mask }, player) {
  const random = createRandom(options.seed, name, player);
  const stream = new Stream(random);
  // Narrow bounds crowd the sums, which the search otherwise avoids.
  const least = 5 + random.below(9);
  const narrow = { minNumber: least, maxNumber: least + random.below(6) + 2 };
  return [{}, { patches: false }, { patches: false, maxNumber: 7 + random.below(5) }, narrow].flatMap((more) => {
    const brief = briefFor(mask, { difficulty: DIFFICULTY[player], ...more });
    const search = new PlanSearch(brief, brief.sums, undefined, coarsestCut(brief.zones, brief.largestPatch), stream);
    return AIMS.flatMap((aim) => {
      search.walk(aim);
      if (!search.merit.lawful || search.merit.estimate > MAX_TURNS) return [];
      const sums = sumsOfPlan(search.plan());
      const turns = new Trial(dealSides(sums, 0), 4, brief.level, stream).turns(games);
      return turns > MAX_TURNS ? [] : { terms: termsOf(player, sums), turns };
    });
  });
}

/** Asks that a rare sum's cost, times its chance, lie midway between those of its neighbours. */
function smoothing(player) {
  return SUMS.slice(FIRST_RARE_SUM - 1, -1).map((sum) => {
    const terms = IN_USE.map(() => 0);
    for (const [i, weight] of [1, -2, 1].entries()) {
      terms[placeOf(player, sum - 1 + i)] = (SMOOTHING * weight * MAKEABLE[sum - 2 + i]) / 100;
    }
    return { terms, value: 0 };
  });
}

/** Errors count as a share of the game's length, so that long games do not outweigh the usual ones. */
function constantsFor(cases) {
  const equations = cases.map(({ terms, turns }) => ({ terms: terms.map((term) => term / turns), value: 1 }));
  return leastSquares([...equations, ...PLAYERS.flatMap(smoothing)]);
}

const mean = (numbers) => numbers.reduce((total, number) => total + number, 0) / numbers.length;
const rootMeanSquare = (numbers) => Math.sqrt(mean(numbers.map((number) => number ** 2)));

/** In turns. `scaled` allows each picture its own factor, as the search does by playing. */
function errorsOf(constants, casesByPicture, scaled) {
  return casesByPicture.flatMap((cases) => {
    const estimates = cases.map(({ terms }) => terms.reduce((total, term, i) => total + term * constants[i], 0));
    const scale = scaled ? mean(cases.map(({ turns }, i) => turns / estimates[i])) : 1;
    return cases.map(({ turns }, i) => estimates[i] * scale - turns);
  });
}

const pictures = createRandom(options.seed).shuffled(await listPictures());
const heldOut = pictures.splice(0, Math.round(pictures.length * HELD_OUT_SHARE));
const cases = pictures.flatMap((picture) => PLAYERS.flatMap((player) => casesOf(picture, player)));
const fitted = constantsFor(cases);

const rounded = (number) => Number(number.toFixed(2));
const compared = (place) => ({ 'in use': IN_USE[place], fitted: rounded(fitted[place]) });
console.log(`Fitted to ${cases.length} cases from ${pictures.length} pictures, with ${games} games each.`);
console.table({ FIXED_TURNS: compared(0), CROWDING: compared(1) });
for (const player of PLAYERS) {
  console.log(`\nTURNS_PER_SPACE.${player}, by sum:`);
  console.table(Object.fromEntries(SUMS.map((sum) => [sum, compared(placeOf(player, sum))])));
  const tests = heldOut.map((picture) => casesOf(picture, player));
  const errors = (constants) => ({
    mean: rounded(mean(errorsOf(constants, tests, false))),
    'root mean square': rounded(rootMeanSquare(errorsOf(constants, tests, false))),
    'the same, scaled': rounded(rootMeanSquare(errorsOf(constants, tests, true))),
  });
  console.log(`Error in turns, on ${tests.flat().length} cases from ${heldOut.length} other pictures:`);
  console.table({ 'in use': errors(IN_USE), fitted: errors(fitted) });
}
