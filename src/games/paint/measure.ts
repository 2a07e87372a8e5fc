// Measures a puzzle: a new one, or one that was saved and perhaps edited.
import { DicepressError } from '../../core/errors.js';
import { type Notice, notice } from '../../core/notice.js';
import { given } from '../../core/options.js';
import { createRandom } from '../../core/random.js';
import { contestOf, playerOf } from './levels.js';
import {
  budgetAt,
  measureGames,
  ODDS_GAMES,
  type Played,
  roundOdds,
  standardError,
  starsFrom,
  type WinCurve,
  winCurve,
} from './odds.js';
import {
  type ByPlayerCount,
  MAX_TURNS,
  otherPlayer,
  ownSeed,
  type Puzzle,
  playerCountsOf,
  type ReferencePlayer,
  type Stars,
} from './puzzle.js';
import { simulate, type Tally } from './simulator/simulate.js';
import { Stream } from './simulator/stream.js';
import { dealOf } from './spaces.js';
import { adviceOnOdds, asMeasured } from './stated-odds.js';

const CHECK_GAMES = 10_000;
/** Over all the player counts together. */
const STAR_GAMES = 1000;
/** Two honest measurements lie this many standard errors apart about once in 150,000 times. */
const CLEARLY = 4.5;
const ROUNDING = 0.005;

export type Curves = ByPlayerCount<WinCurve>;

export interface Measured {
  odds: ByPlayerCount<number>;
  advice: Notice[];
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** Whether luck cannot explain the gap between a share measured here and one measured when the sheet was made. */
function clearlyApart(a: number, b: number): boolean {
  const games = 1 / (1 / ODDS_GAMES + 1 / CHECK_GAMES);
  return Math.abs(a - b) > CLEARLY * standardError((a + b) / 2, games) + ROUNDING;
}

/** From other games than those that made the puzzle. */
export function checkCurves(puzzle: Puzzle): Curves {
  const table = { ...contestOf(puzzle), deal: dealOf(puzzle) };
  return Object.fromEntries(
    playerCountsOf(puzzle).map((players) => {
      const stream = new Stream(createRandom(ownSeed(puzzle), 'check', players));
      return [players, winCurve(simulate({ ...table, players }, CHECK_GAMES, stream))];
    }),
  );
}

/** The odds at the puzzle's own budgets, by its `checkCurves`. */
export function measurePuzzle(puzzle: Puzzle, curves: Curves = checkCurves(puzzle)): Measured {
  const contest = contestOf(puzzle);
  const { winShare } = contest;
  const odds: ByPlayerCount<number> = {};
  const advice: Notice[] = [];
  for (const players of playerCountsOf(puzzle)) {
    const curve = curves[players] as WinCurve;
    const turns = puzzle.turns[players] as number;
    const won = curve[Math.min(turns, curve.length - 1)];
    const stated = puzzle.odds[players];
    const who = notice('players', { count: players });
    odds[players] = roundOdds(won);
    if (stated === undefined || clearlyApart(stated, won)) {
      const fault =
        stated === undefined ? notice('odds-are-missing') : notice('odds-are-stale', { stated: percent(stated) });
      advice.push(notice(stated === undefined ? 'missing-odds' : 'stale-odds', { who, fault, won: percent(won) }));
    }
    // Odds that were asked for may fall short, so long as another turn would overshoot them by more.
    const least = contest.nearest ? Math.min(winShare, 2 * winShare - curve[turns + 1]) : winShare;
    if (won < least && clearlyApart(least, won)) {
      const needed = budgetAt(curve, contest);
      const wayOut =
        needed <= MAX_TURNS ? notice('longer-budget', { needed }) : notice('no-track', { most: MAX_TURNS });
      const aim = contest.nearest ? notice('aim-as-made') : notice('aim-of-level', { difficulty: puzzle.difficulty });
      const values = { turns, who, won: percent(won), wanted: percent(winShare), aim, wayOut };
      advice.push(notice('short-budget', values));
    }
  }
  if (advice.length === 0) advice.push(...adviceOnOdds(puzzle));
  return { odds, advice };
}

function gamesOf(puzzle: Puzzle, player?: ReferencePlayer): Played {
  const [deal, contest, seed] = [dealOf(puzzle), contestOf(puzzle), ownSeed(puzzle)];
  return playerCountsOf(puzzle).map((players) => [players, measureGames(deal, players, contest, seed, player)]);
}

function starsOf(puzzle: Puzzle): Stars | undefined {
  const counts = playerCountsOf(puzzle);
  const table = { ...contestOf(puzzle), deal: dealOf(puzzle), player: 'steady' } as const;
  const stream = new Stream(createRandom(ownSeed(puzzle), 'stars'));
  const games = Math.ceil(STAR_GAMES / counts.length);
  return starsFrom(
    counts.map((players) => ({
      tally: simulate({ ...table, players }, games, stream),
      budget: puzzle.turns[players] as number,
    })),
  );
}

/** One that names no `player` is from an earlier release, and is given nothing that it did not have. */
function withOddsFrom(puzzle: Puzzle, played: Played, ofBoth = true): Puzzle {
  const { stars: _stars, otherOdds: _otherOdds, ...rest } = puzzle;
  const { player, difficulty, turns } = puzzle;
  const oddsIn = (games: Played): ByPlayerCount<number> =>
    Object.fromEntries(
      games.map(([players, tally]) => [players, roundOdds(winCurve(tally)[turns[players] as number])]),
    );
  const otherOdds = player && ofBoth ? oddsIn(gamesOf(puzzle, otherPlayer(player))) : undefined;
  const stars = !player ? puzzle.stars : difficulty === 'junior' ? undefined : starsOf(puzzle);
  return asMeasured({ ...rest, odds: oddsIn(played), ...given({ otherOdds, stars }) });
}

/** The puzzle with the budgets, odds and stars that the generator would give it. An unedited one comes back the same. */
export function withFreshBudgets(puzzle: Puzzle): Puzzle {
  return withBudgetsFrom(puzzle, gamesOf(puzzle));
}

/** `played` has the games of its own player. With `ofBoth`, the other player's odds are measured too. */
export function withBudgetsFrom(puzzle: Puzzle, played: Played, ofBoth = true): Puzzle {
  const { difficulty, extraTurns = 0 } = puzzle;
  const budgets = played.map(([, tally]) => Math.max(1, budgetAt(winCurve(tally), contestOf(puzzle))));
  const spare = MAX_TURNS - Math.max(...budgets);
  if (extraTurns > spare) {
    const wayOut = spare >= 0 ? notice('lower-extra-turns', { spare }) : notice('use-fewer-spaces');
    throw new DicepressError(notice('track-too-short', { difficulty, most: MAX_TURNS, wayOut }));
  }
  const turns = Object.fromEntries(played.map(([players], i) => [players, budgets[i] + extraTurns]));
  return withOddsFrom({ ...puzzle, turns }, played, ofBoth);
}

/** The puzzle with the odds and stars of its budgets as they stand. An unedited puzzle comes back the same. */
export function withFreshOdds(puzzle: Puzzle): Puzzle {
  return withOddsFrom(puzzle, gamesOf(puzzle));
}

/**
 * For each player count, the share of games won within 0 to 48 turns: by default, by the puzzle's own player.
 * They are from the games behind the odds that it states.
 */
export function winCurves(puzzle: Puzzle, player: ReferencePlayer = playerOf(puzzle)): Curves {
  const trackLength = MAX_TURNS + 2;
  const shown = (tally: Tally): WinCurve =>
    winCurve(tally)
      .slice(0, trackLength + 1)
      .map(roundOdds);
  return Object.fromEntries(gamesOf(puzzle, player).map(([players, tally]) => [players, shown(tally)]));
}
