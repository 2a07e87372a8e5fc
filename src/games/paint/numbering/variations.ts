// Plans that are much like a chosen one, and take up to a few turns less.
import { squaresIn } from '../patches/cut.js';
import { CutSearch } from '../patches/search.js';
import type { Stream } from '../simulator/stream.js';
import { type Brief, meets } from './brief.js';
import { turnsOfSums } from './estimate.js';
import { areClassic } from './headers.js';
import { type Plan, sumsOfPlan } from './plan.js';
import { HeaderSearch } from './search.js';

/** In estimated turns, from that of the chosen plan. */
const RANGE = { least: -2.5, most: 1 };
const PLANS_PER_AIM = 6;
const CUT_STEPS_PER_SQUARE = 4;
const HEADER_STEPS = 150;
/** The tries of the chosen plan itself, where only its sides may change. */
const REDEALS = 8;
const MOST_PLANS = 4000;

export function* variationsOf(chosen: Plan, brief: Brief, stream: Stream): Generator<Plan> {
  const sums = sumsOfPlan(chosen);
  const rules = { ...brief.sums, adding: !brief.headers && meets(sums, brief.sums) && brief.sums.adding };
  const turns = turnsOfSums(sums, brief.level.player);
  const inPatches = brief.largestPatch > 1;
  // Headers 1 to 12 are given up only for odds that were asked for.
  const isFixed = !inPatches && (brief.headers || (areClassic(chosen.headers) && !brief.level.nearest));
  for (let i = isFixed ? REDEALS : 1; i > 0; i--) yield chosen;
  if (isFixed) return;

  const search = inPatches
    ? new CutSearch(brief, rules, chosen.headers, chosen.patches, stream)
    : new HeaderSearch(brief, rules, stream);
  const steps = inPatches ? CUT_STEPS_PER_SQUARE * squaresIn(brief.zones).length : HEADER_STEPS;
  for (let made = 0, aim = turns; made < MOST_PLANS; made++) {
    if (made % PLANS_PER_AIM === 0) aim = turns + RANGE.least + ((RANGE.most - RANGE.least) * stream.below(101)) / 100;
    search.walk(aim, made === 0 && !inPatches ? 10 * steps : steps);
    const plan =
      search instanceof CutSearch ? { ...chosen, patches: search.patches() } : { ...chosen, headers: search.headers() };
    if (search instanceof CutSearch ? search.lawful : meets(sumsOfPlan(plan), rules)) yield plan;
  }
}
