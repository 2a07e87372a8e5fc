// Measures a saved or edited puzzle again.
import { DicepressError } from '../../core/errors.js';
import { type Notice, notice } from '../../core/notice.js';
import { createRandom } from '../../core/random.js';
import { type Level, levelFor } from './levels.js';
import { budgetAt, measureCurve, ODDS_GAMES, roundOdds, standardError, type WinCurve, winCurve } from './odds.js';
import {
  type ByPlayerCount,
  MAX_TURNS,
  ownSeed,
  type PlayerCount,
  type Puzzle,
  playerCountsOf,
  type ReferencePlayer,
} from './puzzle.js';
import { simulate } from './simulator/simulate.js';
import { Stream } from './simulator/stream.js';
import { dealOf } from './spaces.js';
import { adviceOnOdds, asMeasured } from './stated-odds.js';

const CHECK_GAMES = 10_000;
/** Two honest measurements lie this many standard errors apart about once in 150,000 times. */
const CLEARLY = 4.5;
const ROUNDING = 0.005;

export type Curves = ByPlayerCount<WinCurve>;

export interface Measured {
  odds: ByPlayerCount<number>;
  advice: Notice[];
}

function levelOf(puzzle: Puzzle, player?: ReferencePlayer): Level {
  return { ...levelFor(puzzle.difficulty, puzzle.rerolls, puzzle.aimedOdds), ...(player && { player }) };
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
  const table = { ...levelOf(puzzle), deal: dealOf(puzzle) };
  return Object.fromEntries(
    playerCountsOf(puzzle).map((players) => {
      const stream = new Stream(createRandom(ownSeed(puzzle), 'check', players));
      return [players, winCurve(simulate({ ...table, players }, CHECK_GAMES, stream))];
    }),
  );
}

/** The odds at the puzzle's own budgets, by its `checkCurves`. */
export function measurePuzzle(puzzle: Puzzle, curves: Curves = checkCurves(puzzle)): Measured {
  const level = levelOf(puzzle);
  const { winShare } = level;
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
    const least = level.nearest ? Math.min(winShare, 2 * winShare - curve[turns + 1]) : winShare;
    if (won < least && clearlyApart(least, won)) {
      const needed = budgetAt(curve, level);
      const wayOut =
        needed <= MAX_TURNS ? notice('longer-budget', { needed }) : notice('no-track', { most: MAX_TURNS });
      const aim = level.nearest ? notice('aim-as-made') : notice('aim-of-level', { difficulty: puzzle.difficulty });
      const values = { turns, who, won: percent(won), wanted: percent(winShare), aim, wayOut };
      advice.push(notice('short-budget', values));
    }
  }
  if (advice.length === 0) advice.push(...adviceOnOdds(puzzle));
  return { odds, advice };
}

function curvesOf(puzzle: Puzzle, player?: ReferencePlayer): [PlayerCount, WinCurve][] {
  const deal = dealOf(puzzle);
  return playerCountsOf(puzzle).map((players) => [
    players,
    measureCurve(deal, players, levelOf(puzzle, player), ownSeed(puzzle)),
  ]);
}

/** The puzzle with the budgets and odds that the generator would give it. An unedited puzzle comes back the same. */
export function withFreshBudgets(puzzle: Puzzle): Puzzle {
  const { difficulty, extraTurns = 0 } = puzzle;
  const curves = curvesOf(puzzle);
  const budgets = curves.map(([, curve]) => Math.max(1, budgetAt(curve, levelOf(puzzle))));
  const spare = MAX_TURNS - Math.max(...budgets);
  if (extraTurns > spare) {
    const wayOut = spare >= 0 ? notice('lower-extra-turns', { spare }) : notice('use-fewer-spaces');
    throw new DicepressError(notice('track-too-short', { difficulty, most: MAX_TURNS, wayOut }));
  }
  const fresh: Puzzle = { ...puzzle, turns: {}, odds: {} };
  for (const [i, [players, curve]] of curves.entries()) {
    fresh.turns[players] = budgets[i] + extraTurns;
    fresh.odds[players] = roundOdds(curve[budgets[i] + extraTurns]);
  }
  return asMeasured(fresh);
}

/** The puzzle with the odds of its budgets as they stand. An unedited puzzle comes back the same. */
export function withFreshOdds(puzzle: Puzzle): Puzzle {
  const odds = curvesOf(puzzle).map(([players, curve]) => [players, roundOdds(curve[puzzle.turns[players] as number])]);
  return asMeasured({ ...puzzle, odds: Object.fromEntries(odds) });
}

/**
 * For each player count, the share of games won within 0 to 48 turns. Those of the level's player, the default, are
 * from the games behind the puzzle's own odds.
 */
export function winCurves(puzzle: Puzzle, player?: ReferencePlayer): Curves {
  const trackLength = MAX_TURNS + 2;
  return Object.fromEntries(
    curvesOf(puzzle, player).map(([players, curve]) => [players, curve.slice(0, trackLength + 1).map(roundOdds)]),
  );
}
