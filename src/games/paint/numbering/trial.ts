// Trial games for the most players, which choose a plan. A sheet's odds never come from them.

import { sumOf } from '../../../core/arithmetic.js';
import { budgetFor, standardError, type WinCurve, winCurve } from '../odds.js';
import { LONGEST_GAME, simulate, type Table, Tally } from '../simulator/simulate.js';
import type { Stream } from '../simulator/stream.js';
import type { Deal } from '../spaces.js';
import type { Brief } from './brief.js';

const FIRST_GAMES = 64;
const MOST_GAMES = 512;

/** One deal on trial. It keeps its games, so a second question costs only what the first left open. */
export class Trial {
  private readonly table: Table;
  private readonly winShare: number;
  private readonly stream: Stream;
  private readonly tally = new Tally();
  private curve: WinCurve = [];

  constructor(deal: Deal, { contest, playerCounts }: Brief, stream: Stream) {
    this.table = { ...contest, deal, players: playerCounts[0] };
    this.winShare = contest.winShare;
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
    for (let games = Math.max(FIRST_GAMES, this.tally.games); ; games *= 2) {
      const lead = (this.playUpTo(games)[budget] - this.winShare) / standardError(this.winShare, games);
      if (games >= MOST_GAMES || lead < margin - 2 || lead > 2.5) return lead >= margin;
    }
  }

  /** For each seat, the rolls a game that it has made with nothing of its own left. */
  idleRolls(): number[] {
    return Array.from(this.tally.idleRolls, (rolls) => rolls / this.tally.games);
  }

  /** Those of all the seats, as a share of all rolls. */
  idleShare(): number {
    return sumOf(this.tally.idleRolls) / this.tally.rolls;
  }

  private playUpTo(games: number): WinCurve {
    if (games > this.tally.games)
      this.curve = winCurve(simulate(this.table, games - this.tally.games, this.stream, this.tally));
    return this.curve;
  }
}
