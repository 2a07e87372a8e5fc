// The Sums of Ten cards of a run: which kind, what is rolled for them, and reading one that was filled in.

import { naming, refuse } from '../core/errors.js';
import { host } from '../core/host.js';
import { LIMITS } from '../core/limits.js';
import { notice } from '../core/notice.js';
import { oneOf, onOrOff, text } from '../core/option-kinds.js';
import { checkOptions, declareOptions, type OptionsOf, settled } from '../core/options.js';
import { singleLine } from '../core/text.js';
import { parseValue } from '../formats/data.js';
import { readText } from '../formats/text.js';
import { RESERVE_RULES, type Scorecard } from '../games/tens/card.js';
import type { Challenges, Scorecards } from '../games/tens/cards.js';
import { type Challenge, makeChallenge } from '../games/tens/challenge.js';
import { rollTable } from '../games/tens/setup.js';

export const CARD_OPTIONS = declareOptions('Sums of Ten', {
  basic: { kind: onOrOff, help: 'Cards without highlighted squares and small boxes' },
  advanced: { kind: onOrOff, help: 'Cards with the advanced set-up already rolled' },
  reserve: { kind: oneOf(RESERVE_RULES), help: 'any-order is the easier game', default: 'ordered' },
});

/** Where cards are added to sheets or to a pack, the title is theirs and not the cards'. */
export const TITLED_CARD_OPTIONS = declareOptions('Sums of Ten', {
  ...CARD_OPTIONS,
  title: { kind: text(LIMITS.titleCharacters), help: 'The heading of each card', otherwise: 'Sums of Ten' },
});

export interface CardOptions extends OptionsOf<typeof TITLED_CARD_OPTIONS> {}

function titleOf({ title = '' }: CardOptions): { title?: string } {
  return singleLine(title) ? { title: singleLine(title) } : {};
}

export function checkCardOptions(options: CardOptions): void {
  checkOptions(TITLED_CARD_OPTIONS, options);
  if (!(options.basic && options.advanced)) return;
  refuse(notice('basic-and-advanced'));
}

export function makeScorecards(count: number, seed: string, options: CardOptions = {}): Scorecards {
  checkCardOptions(options);
  const style = { advanced: !options.basic, reserveRule: settled(CARD_OPTIONS, options).reserve, ...titleOf(options) };
  return options.advanced
    ? { style: { ...style, seed }, count, setups: rollTable(seed, count) }
    : { style, count, setups: [] };
}

export async function makeChallenges(
  count: number,
  seed: string,
  options: CardOptions = {},
  onCard?: () => void,
): Promise<Challenges> {
  checkCardOptions(options);
  const style = { advanced: options.advanced ?? false, reserveRule: settled(CARD_OPTIONS, options).reserve, seed };
  const challenges: Challenge[] = [];
  for (let index = 0; index < count; index++) {
    challenges.push(makeChallenge(seed, index, style));
    onCard?.();
    // Lets Ctrl-C and the progress bar through.
    await host().pause();
  }
  return { style: { ...style, ...titleOf(options) }, challenges };
}

/** JSON or YAML. `name` is only used in messages. */
export async function parseScorecard(text: string, name: string): Promise<Scorecard> {
  const [value, format] = await Promise.all([parseValue(text, name), import('../games/tens/format.js')]);
  try {
    return format.parseScorecard(value);
  } catch (error) {
    throw naming(name, error);
  }
}

export async function readScorecard(path: string): Promise<Scorecard> {
  return parseScorecard(await readText(path), path);
}
