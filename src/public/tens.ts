// The exports that make, read and score Sums of Ten cards.

import { z } from 'zod';
import { LIMITS } from '../core/limits.js';
import { freshSeed } from '../core/random.js';
import type { Challenges, Scorecards } from '../games/tens/cards.js';
import * as ids from '../games/tens/cards.js';
import * as explaining from '../games/tens/explain.js';
import * as scores from '../games/tens/score.js';
import * as cards from '../make/cards.js';
import { checked, checkedAsync, optional, options } from './checked.js';
import { callback, challenge, path, scorecard, seed, sourceName, text, whole } from './values.js';

const run = {
  count: whole(0, LIMITS.sheets),
  seed: z.preprocess((given) => given ?? freshSeed(), seed),
  options: options(cards.TITLED_CARD_OPTIONS),
};

export const makeScorecards = checked('makeScorecards', cards.makeScorecards, run) as (
  count: number,
  seed: string | number,
  options?: cards.CardOptions,
) => Scorecards;

export const makeChallenges = checkedAsync('makeChallenges', cards.makeChallenges, {
  ...run,
  onCard: optional(callback),
}) as (count: number, seed: string | number, options?: cards.CardOptions, onCard?: () => void) => Promise<Challenges>;

export const readScorecard = checkedAsync('readScorecard', cards.readScorecard, { path });

/** JSON or YAML. `name` is only used in messages. */
export const parseScorecard = checkedAsync('parseScorecard', cards.parseScorecard, { text, name: sourceName });

export const scoreCard = checked('scoreCard', scores.scoreCard, { card: scorecard });
export const explainScore = checked('explainScore', explaining.explainScore, { card: scorecard });
export const challengeId = checked('challengeId', ids.challengeId, { challenge });
