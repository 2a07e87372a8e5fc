// Challenge cards: the set-up and all twenty dice rolled beforehand, with the best score and medals to aim at.
import { createRandom } from '../../core/random.js';
import { DICE_PER_CARD, type ReserveRule, type Scorecard } from './card.js';
import { rollDie, rollSetup, rollSmallBoxColumns } from './setup.js';
import { solve } from './solver.js';

export interface MedalTargets {
  bronze: number;
  silver: number;
  gold: number;
}

export interface Challenge {
  /** Twenty, in ten pairs as rolled. */
  dice: number[];
  best: number;
  /** False when the search gave up, so that `best` is only the best known. */
  proven: boolean;
  /** An arrangement that scores `best`. It carries the whole set-up. */
  solution: Scorecard;
  targets: MedalTargets;
}

export interface ChallengeOptions {
  advanced?: boolean;
  reserveRule?: ReserveRule;
}

/** Each target is this percentage of the best score, rounded down. A best is at least 10, so they all differ. */
export const MEDAL_PERCENT: Readonly<MedalTargets> = { bronze: 50, silver: 70, gold: 90 };

export function medalTargets(best: number): MedalTargets {
  const share = (percent: number): number => Math.floor((best * percent) / 100);
  return { bronze: share(MEDAL_PERCENT.bronze), silver: share(MEDAL_PERCENT.silver), gold: share(MEDAL_PERCENT.gold) };
}

/** Card number `index` of a seed. Its dice and Bonus # are the same whatever the options. */
export function makeChallenge(seed: string, index: number, options: ChallengeOptions = {}): Challenge {
  const random = createRandom(seed, 'tens-challenge', index);
  const dice = Array.from({ length: DICE_PER_CARD }, () => rollDie(random));
  const setup = rollSetup(rollSmallBoxColumns(random), random);
  const { best, proven, solution } = solve(dice, options.advanced ? setup : { bonus: setup.bonus }, {
    reserveRule: options.reserveRule,
  });
  return { dice, best, proven, solution, targets: medalTargets(best) };
}
