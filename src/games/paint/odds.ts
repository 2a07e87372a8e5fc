// Turns simulated games into odds, budgets and stars.
import { createRandom } from '../../core/random.js';
import type { Contest } from './levels.js';
import { MAX_REROLLS, type PlayerCount, type Stars } from './puzzle.js';
import { scoreGame } from './score.js';
import { LONGEST_GAME, simulate, Tally } from './simulator/simulate.js';
import { Stream } from './simulator/stream.js';
import type { Deal } from './spaces.js';

/** The games behind a sheet's odds, for each player count. */
export const ODDS_GAMES = 2000;
/** They are played again, up to this many in all, for odds that were asked for and for close calls. */
const MOST_ODDS_GAMES = 6000;
/** The shares of the steady player's wins that reach two stars, and three. */
const STAR_SHARES = [0.5, 0.1];

/** At each index, the share of games won within so many turns. */
export type WinCurve = number[];

/** A player's games at each player count. */
export type Played = [PlayerCount, Tally][];

export function winCurve({ finishes, games }: Tally): WinCurve {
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
export function budgetAt(curve: WinCurve, { winShare, nearest }: Contest): number {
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
 * The games behind a sheet's budget and odds, or those of its other `player`, which set no budget. Their dice follow
 * from the seed and the deal, so no two plans are measured on the same games, and a saved puzzle gives the same again.
 */
export function measureGames(
  deal: Deal,
  players: PlayerCount,
  contest: Contest,
  seed: string,
  player = contest.player,
): Tally {
  const stream = new Stream(createRandom(seed, 'odds', players, deal.join(';')));
  const table = { ...contest, deal, players, player };
  const tally = new Tally();
  for (;;) {
    const curve = winCurve(simulate(table, ODDS_GAMES, stream, tally));
    const doubt = 2 * standardError(contest.winShare, tally.games);
    const isClose = budgetFor(curve, contest.winShare - doubt) !== budgetFor(curve, contest.winShare + doubt);
    const wantsMore = player === contest.player && (contest.nearest || (isClose && contest.replaysCloseCalls));
    if (!wantsMore || tally.games >= MOST_ODDS_GAMES) return tally;
  }
}

/** From the steady player's games at each player count, which all count alike. Nothing if none was won. */
export function starsFrom(played: readonly { tally: Tally; budget: number }[]): Stars | undefined {
  const wins = played.flatMap(({ tally, budget }) => {
    const won = winCurve(tally)[budget] * tally.games;
    const ends = [];
    for (let turnsUsed = 1; turnsUsed <= budget; turnsUsed++) {
      for (let rerollsOpen = 0; rerollsOpen <= MAX_REROLLS; rerollsOpen++) {
        const games = tally.endedWith(turnsUsed, rerollsOpen);
        if (games > 0) ends.push({ points: scoreGame({ budget, turnsUsed, rerollsOpen }).points, weight: games / won });
      }
    }
    return ends;
  });
  if (wins.length === 0) return undefined;
  const reaching = (score: number): number =>
    wins.reduce((sum, win) => sum + (win.points >= score ? win.weight : 0), 0);
  const all = reaching(0);
  let score = Math.min(...wins.map(({ points }) => points));
  const [two, three] = STAR_SHARES.map((share) => {
    score++;
    while (reaching(score) + reaching(score + 1) > 2 * share * all) score++;
    return score;
  });
  return [two, three];
}
