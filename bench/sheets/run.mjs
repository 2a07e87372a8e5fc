// npm run bench:sheets. docs/notes/levels.md explains the figures.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { countSpaces, DIFFICULTIES, makePuzzle, paintNumbers, playerCountsOf } from '../../dist/index.js';
import { importSource, projectPath } from '../../scripts/bundle.mjs';
import { printHeading, report, secondsOf } from '../measure.mjs';
import { galleryPictures, imagePictures, inSeededOrder } from './pictures.mjs';

const USAGE = `npm run bench:sheets -- [levels] [seats] [plain] [odds] [OPTIONS]

Measures sheets in the default form, over the gallery and over masks made from images: all parts, or those named.

  --seed TEXT       Default: 1
  --colour          The pictures in colour
  --images FOLDER   Your own images, in place of the picture benchmark's
  --count N         The sheets of each set for seats and odds. Default: 66`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    colour: { type: 'boolean' },
    images: { type: 'string' },
    count: { type: 'string', default: '66' },
    help: { type: 'boolean' },
  },
});
const { seed, colour = false } = values;
const { chancesOf, contestOf, createRandom, dealOf, Game, playPlainGame, playTurn, simulate, Stream, winCurve } =
  await importSource(
    'src/core/random.ts',
    'src/games/paint/game.ts',
    'src/games/paint/levels.ts',
    'src/games/paint/odds.ts',
    'src/games/paint/stated-odds.ts',
    'src/games/paint/simulator/simulate.ts',
    'src/games/paint/simulator/stream.ts',
    'src/games/paint/spaces.ts',
    'test/games/paint/plain-game.ts',
  );
const stream = new Stream(createRandom('bench', seed));

const make = (picture, options) => makePuzzle(picture, { seed: `${seed} ${picture.name}`, ...options });
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const mean = (numbers) => numbers.reduce((a, b) => a + b, 0) / numbers.length;

function reportShare(name, items, holds, bound, detail = '') {
  const count = items.filter(holds).length;
  report(`  ${name}, %`, (100 * count) / items.length, bound, `${count} of ${items.length}${detail}`);
}

const within = (sums, least, most) => sums.every((sum) => sum >= least && sum <= most);
const hasTwoLarge = (sums) => sums.filter((sum) => sum >= 18).length >= 2;
const numbersOn = ({ numbers }) => numbers.flat().filter((number) => number !== null).length;
const isClassic = ({ rowHeaders, columnHeaders }) =>
  [...rowHeaders, ...columnHeaders].every((n, i) => n === (i % 12) + 1);

/** The rules again, apart from the generator's own reading of them: for a whole sheet, and for one seat. */
const SUITS = {
  junior: (sums, puzzle) => within(sums, 2, 10) && numbersOn(puzzle) <= 45,
  easy: (sums) => within(sums, 1, 14) && mean(sums) <= 10,
  normal: (sums, puzzle) => within([mean(sums)], 11, 13.5) || (!puzzle.patches && isClassic(puzzle)),
  hard: (sums) => mean(sums) >= 14 && hasTwoLarge(sums),
};
const SUITS_SEAT = {
  junior: (sums) => within(sums, 2, 10),
  easy: (sums) => within(sums, 5, 14),
  normal: (sums) => within(sums, 8, 24),
  hard: (sums) => within(sums, 12, 24) && hasTwoLarge(sums),
};

function levels(pictures) {
  for (const difficulty of DIFFICULTIES) {
    const made = pictures.map((picture) => ({
      squares: countSpaces(picture.mask),
      ...make(picture, { difficulty }).puzzle,
    }));
    const sums = made.map(paintNumbers);
    const wins = (player) =>
      Math.round(100 * median(made.flatMap((puzzle) => Object.values(chancesOf(puzzle)[player]))));
    console.log(
      ` ${difficulty}. Medians: ${median(sums.map(({ length }) => length))} paint spaces, a mean sum of ` +
        `${median(sums.map(mean)).toFixed(1)}, ${median(made.map(numbersOn))} numbers; casual wins ${wins('casual')}%, steady ${wins('steady')}%`,
    );
    reportShare('sums that suit the level', made, (puzzle) => SUITS[difficulty](paintNumbers(puzzle), puzzle), {
      least: 90,
    });
    reportShare('22 turns or fewer for four', made, ({ turns }) => turns[4] <= 22, { least: 97 });
    reportShare('headers 1 to 12', made, isClassic, difficulty === 'normal' ? { least: 90 } : {});
    if (difficulty === 'junior') reportShare('16 turns or fewer', made, ({ turns }) => turns[4] <= 16, {});
    if (difficulty === 'hard')
      reportShare('some count won above 70%', made, ({ odds }) => Math.max(...Object.values(odds)) > 0.7, {});
    if (difficulty !== 'normal') continue;
    const large = made.filter(({ squares }) => squares >= 30);
    reportShare('16 or more, from 30 squares', large, ({ turns }) => turns[4] >= 16, { least: 100 });
  }
}

const SEATINGS = ['junior,hard', 'easy,normal', 'junior,normal,hard', 'junior,easy,normal,hard'].map((list) =>
  list.split(','),
);
/** By player count: each seat's sides, as places in a deal. */
const SIDES_OF_SEATS = {
  2: [
    [0, 1],
    [2, 3],
  ],
  3: [[0], [1], [3]],
  4: [[0], [1], [2], [3]],
};
const IDLE_GAMES = 40;

/** By the plain player, through the rules. */
function idlePercent(puzzle) {
  const players = puzzle.seats.length;
  const idle = [];
  for (let played = 0; played < IDLE_GAMES; played++) {
    const game = new Game(puzzle, players, stream.below(players));
    for (; !game.finished; playTurn(game, puzzle.player, stream)) idle.push(Number(game.helping));
  }
  return 100 * mean(idle);
}

function seats(pictures) {
  for (const seating of SEATINGS) {
    const made = pictures.map((picture) => make(picture, { seats: seating }).puzzle);
    const suits = (puzzle) =>
      SIDES_OF_SEATS[seating.length].every((sides, seat) =>
        SUITS_SEAT[seating[seat]](sides.flatMap((side) => dealOf(puzzle)[side])),
      );
    console.log(` ${seating}`);
    report('  rolls with nothing left, median %', median(made.map(idlePercent)), { most: 15 }, '');
    reportShare('sums that suit every seat', made, suits, {});
    reportShare('22 turns or fewer', made, ({ turns }) => turns[seating.length] <= 22, { least: 97 });
  }
}

const PLAIN = { sheets: 8, games: 400 };
/** The sheets take turns at these. */
const KINDS = [
  ...DIFFICULTIES.map((difficulty) => ({ difficulty })),
  ...SEATINGS.map((seating) => ({ seats: seating })),
];
/** The fewest games behind stated odds, and the variance that rounding them to whole points adds. */
const STATED = { games: 2000, rounding: 0.01 ** 2 / 12 };

/** Gaps in standard errors: by chance alone their root mean square is 1, and hardly one is over 3.5. */
function reportPlain(puzzles) {
  const gaps = puzzles.flatMap((puzzle) =>
    Object.entries(chancesOf(puzzle)).flatMap(([player, chances]) =>
      playerCountsOf(puzzle).map((players) => {
        const [turns, stated] = [puzzle.turns[players], chances[players]];
        const games = Array.from({ length: PLAIN.games }, () => playPlainGame(puzzle, players, player, stream, turns));
        const won = mean(games.map((used) => Number(used <= turns)));
        const share = (won * PLAIN.games + stated * STATED.games) / (PLAIN.games + STATED.games);
        const variance = share * (1 - share) * (1 / PLAIN.games + 1 / STATED.games) + STATED.rounding;
        return { points: 100 * (stated - won), errors: (stated - won) / Math.sqrt(variance) };
      }),
    ),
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
  const table = { ...contestOf(puzzle), deal: dealOf(puzzle) };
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

const some = (pictures, count = Number(values.count)) => inSeededOrder(pictures, seed).slice(0, count);
const PARTS = {
  levels,
  seats: (pictures) => seats(some(pictures)),
  plain: (pictures) => reportPlain(some(pictures, PLAIN.sheets).map((picture, i) => make(picture, KINDS[i]).puzzle)),
  odds: (pictures) => odds(some(pictures)),
};

if (values.help || positionals.some((name) => !Object.hasOwn(PARTS, name))) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 2);
}
const named = positionals.length > 0 ? positionals : Object.keys(PARTS);
printHeading();
const sets = {
  Gallery: () => galleryPictures({ colour }),
  Images: () => imagePictures(values.images, seed, { colour }),
};
for (const [title, load] of Object.entries(sets)) {
  const pictures = await load();
  console.log(`${title}, ${pictures.length} pictures`);
  for (const name of named) PARTS[name](pictures);
}
if (named.includes('plain')) {
  console.log('patches.json');
  reportPlain([JSON.parse(readFileSync(projectPath('test/fixtures/patches.json'), 'utf8'))]);
}
