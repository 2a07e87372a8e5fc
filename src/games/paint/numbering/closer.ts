// Brings a sheet's odds close to those that are wanted.
//
// One turn moves the odds by up to 50 points, so a budget alone seldom lands near a given share, and hardly ever for
// four player counts at once. But small changes to the sums and to the sides move the steps about. So this tries many
// plans of about the same length, each with several deals, and drops each as soon as its games show that it misses by
// more than the best so far. One player goes first, since no deal changes that game.
import { standardError, winCurve } from '../odds.js';
import { type PlayerCount, SIDES } from '../puzzle.js';
import { simulate, Tally } from '../simulator/simulate.js';
import type { Stream } from '../simulator/stream.js';
import type { Deal } from '../spaces.js';
import type { Brief, WantedOdds } from './brief.js';
import { areClassic, type Plan } from './plan.js';
import { PlanSearch } from './search.js';

const GAMES = [64, 192, 576, 1728, 5184];
/** In standard errors: how far a candidate must be from the bar for its games to stop. */
const DOUBT = 1.3;
const DEALS = 12;
/** So many deals in a row that miss by this much more than the bar end a plan's trial. */
const FAR = { deals: 2, share: 0.1 };
/** The search for a plan costs about as much as so many games. */
const GAMES_PER_PLAN = 400;

/** In estimated turns, from that of the chosen plan. */
const RANGE = { least: -2.5, most: 1 };
const PLANS_PER_AIM = 6;
const EFFORT = 0.1;
/** The tries of the chosen plan itself, where only its sides may change. */
const REDEALS = 8;
const MOST_PLANS = 4000;

/** Plans that are much like a chosen one, and take up to a few turns less. */
export function* variationsOf(chosen: Plan, brief: Brief, stream: Stream): Generator<Plan> {
  // Headers move only if the cut cannot, and 1 to 12 are given up only for odds that were asked for.
  const keepsHeaders =
    brief.largestPatch > 1 || brief.headers || (areClassic(chosen.headers) && !brief.contest.nearest);
  const search = new PlanSearch(brief, chosen.suitsLevel, chosen.headers, chosen.patches, stream, !keepsHeaders);
  const turns = search.merit.estimate;
  for (let i = search.moves ? 1 : REDEALS; i > 0; i--) yield chosen;
  for (let made = 0, aim = turns; search.moves && made < MOST_PLANS; made++) {
    if (made % PLANS_PER_AIM === 0) aim = turns + RANGE.least + ((RANGE.most - RANGE.least) * stream.below(101)) / 100;
    search.walk(aim, EFFORT);
    if (search.merit.lawful) yield search.plan();
  }
}

/** As in `dealSides`, each side gets one of every four sums, largest first; but which one is left to chance. */
function anyDeal(sums: readonly number[], stream: Stream): Deal {
  const deal = SIDES.map((): number[] => []);
  let waiting: number[][] = [];
  for (const sum of sums.toSorted((a, b) => b - a)) {
    if (waiting.length === 0) waiting = [...deal];
    waiting.splice(stream.below(waiting.length), 1)[0].push(sum);
  }
  return deal;
}

/** Each is closer than the one before, and takes at most `longest` turns. It ends when the effort is spent. */
export function* closerPlans(
  { contest, playerCounts, floor, seats }: Brief,
  wanted: WantedOdds,
  plans: Iterable<Plan>,
  longest: number,
  stream: Stream,
): Generator<Plan & { miss: number }> {
  let bar = 1;
  let spent = 0;
  const missOf = (deal: Deal, players: PlayerCount): number => {
    const shortest = players === playerCounts[0] ? floor : 0;
    const tally = new Tally();
    let miss = 1;
    for (const games of GAMES) {
      spent += games - tally.games;
      const curve = winCurve(simulate({ ...contest, deal, players }, games - tally.games, stream, tally)).slice(
        Math.max(1, shortest),
        longest + 1,
      );
      miss = Math.min(...curve.map((won) => Math.abs(won - wanted.share)));
      const doubt = DOUBT * standardError(wanted.share, games);
      // Far from the goal, a rough figure is enough to set the bar.
      if (miss - doubt > bar || miss + 2 * doubt < wanted.reach || miss - 3 * doubt > wanted.promised) break;
    }
    return miss;
  };
  const others = playerCounts.filter((players) => players > 1);
  for (const plan of plans) {
    const sums = plan.deal.flat();
    const alone = playerCounts.includes(1) ? missOf([sums, [], [], []], 1) : 0;
    for (
      let tried = 0, far = 0;
      alone < bar && tried < (others.length && !seats ? DEALS : 1) && far < FAR.deals;
      tried++
    ) {
      const deal = seats ? plan.deal : anyDeal(sums, stream);
      let miss = alone;
      for (const players of others) if (miss < bar) miss = Math.max(miss, missOf(deal, players));
      far = miss > bar + FAR.share ? far + 1 : 0;
      if (miss >= bar) continue;
      bar = Math.max(miss, wanted.reach);
      yield { ...plan, deal, miss };
    }
    spent += GAMES_PER_PLAN;
    if (spent > wanted.games) return;
  }
}
