// Turns simulated games into odds and budgets.
import { createRandom } from '../../core/random.js';
import type { Level } from './levels.js';
import type { PlayerCount } from './puzzle.js';
import { type Finishes, LONGEST_GAME, simulate } from './simulator/simulate.js';
import { Stream } from './simulator/stream.js';
import type { Deal } from './spaces.js';

/** The games behind a sheet's odds, for each player count. */
export const ODDS_GAMES = 2000;
/**
 * They are played again, up to this many in all, while it is too close to call which turn reaches the level,
 * and always for odds that were asked for.
 */
const MOST_ODDS_GAMES = 6000;

/** At each index, the share of games won within so many turns. */
export type WinCurve = number[];

export function winCurve(finishes: Finishes): WinCurve {
  let games = 0;
  for (const count of finishes) games += count;
  const curve: WinCurve = [];
  for (let turns = 0, won = 0; turns <= LONGEST_GAME; turns++) {
    won += finishes[turns];
    curve.push(won / games);
  }
  return curve;
}

/** The fewest turns that win `share` of the games. Infinity if games that long were not played. */
export function budgetFor(curve: WinCurve, share: number): number {
  const turns = curve.findIndex((won) => won >= share);
  return turns < 0 ? Number.POSITIVE_INFINITY : turns;
}

/** The budget that the level gives a game. */
export function budgetAt(curve: WinCurve, { winShare, nearest }: Level): number {
  const turns = budgetFor(curve, winShare);
  const fewerIsNearer = nearest && turns > 1 && winShare - curve[turns - 1] < curve[turns] - winShare;
  return fewerIsNearer ? turns - 1 : turns;
}

export function standardError(share: number, games: number): number {
  return Math.sqrt((share * (1 - share)) / games);
}

/** To whole percentage points: the games do not tell more. */
export function roundOdds(share: number): number {
  return Math.round(share * 100) / 100;
}

/**
 * The curve behind a sheet's budget and odds. Its dice follow from the seed and the deal, so no two numberings are
 * measured on the same games, and a saved puzzle gives the same curve again.
 */
export function measureCurve(deal: Deal, players: PlayerCount, level: Level, seed: string): WinCurve {
  const stream = new Stream(createRandom(seed, 'odds', players, deal.join(';')));
  const table = { deal, players, player: level.player, rerolls: level.rerolls };
  let finishes: Finishes | undefined;
  for (let games = ODDS_GAMES; ; games += ODDS_GAMES) {
    finishes = simulate(table, ODDS_GAMES, stream, finishes);
    const curve = winCurve(finishes);
    const doubt = 2 * standardError(level.winShare, games);
    const settled = budgetFor(curve, level.winShare - doubt) === budgetFor(curve, level.winShare + doubt);
    if ((settled && !level.nearest) || games >= MOST_ODDS_GAMES) return curve;
  }
}
