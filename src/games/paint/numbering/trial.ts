// Trial games, which choose a numbering. A sheet's odds never come from them.
import type { Level } from '../levels.js';
import { budgetFor, standardError, type WinCurve, winCurve } from '../odds.js';
import type { PlayerCount } from '../puzzle.js';
import { type Finishes, LONGEST_GAME, simulate, type Table } from '../simulator/simulate.js';
import type { Stream } from '../simulator/stream.js';
import type { Deal } from '../spaces.js';

const FIRST_GAMES = 64;
const MOST_GAMES = 512;

/** One deal on trial. It keeps its games, so a second question costs only what the first left open. */
export class Trial {
  private readonly table: Table;
  private readonly winShare: number;
  private readonly stream: Stream;
  private finishes: Finishes | undefined;
  private curve: WinCurve = [];
  private games = 0;

  constructor(deal: Deal, players: PlayerCount, { player, rerolls, winShare }: Level, stream: Stream) {
    this.table = { deal, players, player, rerolls };
    this.winShare = winShare;
    this.stream = stream;
  }

  /** Where the share of wins crosses the level's, between whole turns, over at least so many games. */
  turns(games = FIRST_GAMES): number {
    const curve = this.playUpTo(games);
    const budget = budgetFor(curve, this.winShare);
    if (budget > LONGEST_GAME) return LONGEST_GAME + 1;
    return budget - (curve[budget] - this.winShare) / (curve[budget] - curve[budget - 1]);
  }

  /** Whether the wins within `budget` beat the level's by `margin` standard errors. It stops once that is plain. */
  fits(budget: number, margin: number): boolean {
    for (let games = Math.max(FIRST_GAMES, this.games); ; games *= 2) {
      const lead = (this.playUpTo(games)[budget] - this.winShare) / standardError(this.winShare, games);
      if (games >= MOST_GAMES || lead < margin - 2 || lead > 2.5) return lead >= margin;
    }
  }

  private playUpTo(games: number): WinCurve {
    if (games > this.games) {
      this.finishes = simulate(this.table, games - this.games, this.stream, this.finishes);
      this.curve = winCurve(this.finishes);
      this.games = games;
    }
    return this.curve;
  }
}
