// Gives each paint a crayon: the one that people would call it, unless that hides a border or turns shading into one.
import { MOST_CRAYONS } from '../../core/crayons.js';
import type { Paint } from './2-paints.js';
import { BARE, CHOICES, type Choice, mismatch } from './swatches.js';

export interface Wishes {
  /** What it costs to leave a paint bare if all of its border is with the background. Infinite where none may be. */
  bareCoast: number;
  /** Crayons that are used in any case. */
  needed: readonly Choice[];
}

// Costs are in the units of a gap between tones.

/** A paint weighs its share to this power, so small parts count for more than their area. */
const SMALL_PARTS = 0.6;
/** A border is shading below this step, and worth showing above it, up to these limits. */
const SHADING_STEP = 13;
const BORDER = { hidden: -24, shown: 14, perStep: 2 };
/** For each crayon used, so that none is picked up for a trifle. */
const CRAYON_PRICE = 0.25;

/**
 * Two large browns of which one is far darker, each with a coast of its own and a hard border between them, are two
 * things and not a thing and its shade: hair and skin. The border is that share of the shorter outline.
 */
const TWO_BROWNS = { unlike: 12, share: 0.1, darker: 13, step: 15, border: 0.15, worth: 24 };

function areTwoBrowns(one: Paint, other: Paint, step: number, border: number): boolean {
  const isPart = ({ tone, share, coast }: Paint): boolean =>
    mismatch(tone, 'N') < TWO_BROWNS.unlike && share >= TWO_BROWNS.share && coast > 0;
  const isApart = Math.abs(one.tone[0] - other.tone[0]) >= TWO_BROWNS.darker && step >= TWO_BROWNS.step;
  return isPart(one) && isPart(other) && isApart && border >= TWO_BROWNS.border;
}

interface Costs {
  /** For each paint, of each of `CHOICES`. */
  alone: number[][];
  /** For each two paints, of sharing a crayon. It is negative where they belong together. */
  shared: number[][];
}

function costsOf(paints: readonly Paint[], { bareCoast }: Wishes): Costs {
  const weights = paints.map(({ share }) => share ** SMALL_PARTS);
  const edges = paints.map(({ coast, borders }) => borders.reduce((sum, length) => sum + length, coast) || 1);
  const alone = paints.map(({ tone, coast }, i) => {
    const ifBare = Number.isFinite(bareCoast) ? (bareCoast * coast) / edges[i] : bareCoast;
    return CHOICES.map((choice) => (weights[i] || 1) * (mismatch(tone, choice) + (choice === BARE ? ifBare : 0)));
  });
  const shared = paints.map(({ borders, steps }, i) =>
    borders.map((length, j) => {
      if (!length) return 0;
      const worth = BORDER.perStep * (steps[j] / length - SHADING_STEP);
      const stake = Math.min(weights[i], weights[j]) * (length / Math.min(edges[i], edges[j]));
      const usual = stake * Math.min(BORDER.shown, Math.max(BORDER.hidden, worth));
      return areTwoBrowns(paints[i], paints[j], steps[j] / length, length / Math.min(edges[i], edges[j]))
        ? Math.max(usual, TWO_BROWNS.worth * Math.min(weights[i], weights[j]))
        : usual;
    }),
  );
  return { alone, shared };
}

interface Colouring {
  /** For each paint, its place in `CHOICES`. */
  picks: number[];
  cost: number;
}

const ROUNDS = 6;

/** Changes one paint at a time, and all that share a crayon at once, while that lowers the cost. */
function bestWith({ alone, shared }: Costs, allowed: number[]): Colouring {
  const priced = (picks: number[]): Colouring => {
    let cost = 0;
    for (let i = 0; i < picks.length; i++) {
      cost += alone[i][picks[i]];
      for (let j = 0; j < i; j++) if (picks[i] === picks[j]) cost += shared[i][j];
    }
    return { picks, cost };
  };
  let best = priced(alone.map((costs) => allowed.reduce((a, b) => (costs[b] < costs[a] ? b : a))));
  const attempt = (picks: number[]): void => {
    const tried = priced(picks);
    if (tried.cost < best.cost) best = tried;
  };
  for (let round = 0, before: Colouring | undefined; round < ROUNDS && best !== before; round++) {
    before = best;
    for (const to of allowed) {
      for (let i = 0; i < alone.length; i++) attempt(best.picks.with(i, to));
      for (const from of allowed) attempt(best.picks.map((pick) => (pick === from ? to : pick)));
    }
  }
  return best;
}

/** Starts with the whole box, and puts back the crayon that is missed least until few enough are left. */
export function chooseCrayons(paints: readonly Paint[], wishes: Wishes): Choice[] {
  const { needed } = wishes;
  const costs = costsOf(paints, wishes);
  const kept = [BARE, ...needed].map((choice) => CHOICES.indexOf(choice as Choice));
  let best = bestWith(costs, [...CHOICES.keys()]);
  for (;;) {
    const spare = [...new Set(best.picks)].filter((pick) => !kept.includes(pick));
    const count = spare.length + needed.length;
    const [fewer] = spare
      .map((dropped) => bestWith(costs, [...kept, ...spare.filter((pick) => pick !== dropped)]))
      .sort((a, b) => a.cost - b.cost);
    if (!fewer || (count <= MOST_CRAYONS && fewer.cost > best.cost + CRAYON_PRICE)) break;
    best = fewer;
  }
  return best.picks.map((pick) => CHOICES[pick]);
}
