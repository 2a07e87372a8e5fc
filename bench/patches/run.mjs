// npm run bench:patches. docs/notes/patches.md explains the figures.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { countSpaces, LEVELS, makePuzzle, paintNumbers, playerCountsOf } from '../../dist/index.js';
import { importSource, projectPath } from '../../scripts/bundle.mjs';
import { printHeading, report, secondsOf } from '../measure.mjs';
import { galleryPictures, imagePictures, inSeededOrder } from './pictures.mjs';

const USAGE = `npm run bench:patches -- [sheets] [plain] [odds] [levels] [OPTIONS]

Measures sheets in patches, over the gallery and over masks made from images: all parts, or those named.

  --seed TEXT       Default: 1
  --images FOLDER   Your own images, in place of the picture benchmark's
  --count N         The sheets of each set for odds and levels. Default: 66`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    images: { type: 'string' },
    count: { type: 'string', default: '66' },
    help: { type: 'boolean' },
  },
});
const { seed } = values;
const { createRandom, dealOf, playPlainGame, simulate, Stream, winCurve } = await importSource(
  'src/core/random.ts',
  'src/games/paint/odds.ts',
  'src/games/paint/simulator/simulate.ts',
  'src/games/paint/simulator/stream.ts',
  'src/games/paint/spaces.ts',
  'test/games/paint/plain-game.ts',
);
const stream = new Stream(createRandom('bench', seed));

const make = (picture, options) => makePuzzle(picture, { patches: true, seed: `${seed} ${picture.name}`, ...options });
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const mean = (numbers) => numbers.reduce((a, b) => a + b, 0) / numbers.length;

function reportShare(name, items, holds, bound, detail = '') {
  const count = items.filter(holds).length;
  report(`  ${name}, %`, (100 * count) / items.length, bound, `${count} of ${items.length}${detail}`);
}

function sheets(pictures) {
  const made = pictures.map((picture) => ({ squares: countSpaces(picture.mask), ...make(picture) }));
  const sums = made.map(({ puzzle }) => paintNumbers(puzzle));
  const large = made.filter(({ squares }) => squares >= 30);
  reportShare('headers 1 to 12', made, ({ numbering }) => numbering === 'classic', { least: 90 });
  reportShare('22 turns or fewer for four', made, ({ puzzle }) => puzzle.turns[4] <= 22, { least: 97 });
  reportShare('16 or more, from 30 squares', large, ({ puzzle }) => puzzle.turns[4] >= 16, { least: 100 });
  const added = sums.map((numbers) => 100 * mean(numbers.map((number) => Number(number >= 7))));
  report('  sums of 7 or more, median %', median(added), { least: 75 }, `least ${Math.min(...added).toFixed(0)}`);
  report('  paint spaces, median', median(sums.map(({ length }) => length)), {}, '');
  report('  mean sum, median', median(sums.map(mean)), {}, '');
  const printed = made.map(({ puzzle }) => puzzle.numbers.flat().filter((number) => number !== null).length);
  report('  numbers on the sheet, median', median(printed), {}, '');
}

const PLAIN = { sheets: 8, games: 400 };
/** The fewest games behind stated odds, and the variance that rounding them to whole points adds. */
const STATED = { games: 2000, rounding: 0.01 ** 2 / 12 };

/** Gaps in standard errors: by chance alone their root mean square is 1, and hardly one is over 3.5. */
function reportPlain(puzzles) {
  const gaps = puzzles.flatMap((puzzle) =>
    playerCountsOf(puzzle).map((players) => {
      const { player } = LEVELS[puzzle.difficulty];
      const [turns, stated] = [puzzle.turns[players], puzzle.odds[players]];
      const games = Array.from({ length: PLAIN.games }, () => playPlainGame(puzzle, players, player, stream, turns));
      const won = mean(games.map((used) => Number(used <= turns)));
      const share = (won + stated) / 2;
      const variance = share * (1 - share) * (1 / PLAIN.games + 1 / STATED.games) + STATED.rounding;
      return { points: 100 * (stated - won), errors: (stated - won) / Math.sqrt(variance) };
    }),
  );
  const typical = Math.sqrt(mean(gaps.map(({ errors }) => errors ** 2)));
  const bias = mean(gaps.map(({ points }) => points));
  const detail = `root mean square ${typical.toFixed(2)} of ${gaps.length}; stated ${bias.toFixed(1)} points higher`;
  report(
    '  plain player: worst gap, standard errors',
    Math.max(...gaps.map(({ errors }) => Math.abs(errors))),
    { most: 3.5 },
    detail,
  );
}

const TRUE_GAMES = 20_000;

/** Other games than those that chose or measured the sheet, so that a lucky measurement does not count. */
function trueOdds(puzzle) {
  const table = { deal: dealOf(puzzle), player: LEVELS[puzzle.difficulty].player, rerolls: puzzle.rerolls };
  return playerCountsOf(puzzle).map(
    (players) => winCurve(simulate({ ...table, players }, TRUE_GAMES, stream))[puzzle.turns[players]],
  );
}

/** The pictures take turns at every fifth percentage from 40 to 90, and at each player count. */
function odds(pictures) {
  for (const [name, reach, playersFor] of [
    ['one count', 3, (i) => (i % 4) + 1],
    ['all counts', 8, () => undefined],
  ]) {
    let puzzles;
    const time = secondsOf(() => {
      puzzles = pictures.map((picture, i) => make(picture, { odds: 40 + 5 * (i % 11), players: playersFor(i) }).puzzle);
    });
    const isNear = (shares, { aimedOdds }) =>
      shares.every((won) => Math.abs(Math.round(100 * won) - aimedOdds) <= reach);
    const missed = puzzles.filter((puzzle) => !isNear(Object.values(puzzle.odds), puzzle));
    const detail = `; ${(time / puzzles.length).toFixed(2)} s a sheet; missed: ${missed.map(({ aimedOdds }) => aimedOdds).join(' ') || 'none'}`;
    reportShare(
      `--odds within ${reach}, ${name}`,
      puzzles,
      (puzzle) => !missed.includes(puzzle),
      { least: 90 },
      detail,
    );
    reportShare('  the same on fresh games', puzzles, (puzzle) => isNear(trueOdds(puzzle), puzzle), {});
  }
}

function levels(pictures) {
  for (const patches of [true, false]) {
    for (const difficulty of Object.keys(LEVELS)) {
      const puzzles = pictures.map((picture) => make(picture, { difficulty, patches }).puzzle);
      const won = puzzles.flatMap((puzzle) => Object.values(puzzle.odds).map((share) => Math.round(100 * share)));
      const range = `from ${Math.min(...won)} to ${Math.max(...won)}`;
      report(`  ${difficulty}${patches ? '' : ', no patches'}: median odds, %`, median(won), {}, range);
      if (difficulty !== 'hard') continue;
      reportShare('  some count above 70', puzzles, (puzzle) => Math.max(...Object.values(puzzle.odds)) > 0.7, {});
    }
  }
}

const some = (pictures, count = Number(values.count)) => inSeededOrder(pictures, seed).slice(0, count);
const PARTS = {
  sheets,
  plain: (pictures) => reportPlain(some(pictures, PLAIN.sheets).map((picture) => make(picture).puzzle)),
  odds: (pictures) => odds(some(pictures)),
  levels: (pictures) => levels(some(pictures)),
};

if (values.help || positionals.some((name) => !Object.hasOwn(PARTS, name))) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 2);
}
const named = positionals.length > 0 ? positionals : Object.keys(PARTS);
printHeading();
const sets = { Gallery: galleryPictures, Images: () => imagePictures(values.images, seed) };
for (const [title, load] of Object.entries(sets)) {
  const pictures = await load();
  console.log(`${title}, ${pictures.length} pictures`);
  for (const name of named) PARTS[name](pictures);
}
if (named.includes('plain')) {
  console.log('patches.json');
  reportPlain([JSON.parse(readFileSync(projectPath('test/fixtures/patches.json'), 'utf8'))]);
}
