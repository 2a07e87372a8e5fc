// The Sums of Ten cards of a run: which kind, and what is rolled for them.
import { host } from '../core/host.js';
import { checkChoice, refuse } from '../core/option-checks.js';
import { RESERVE_RULES, type ReserveRule } from '../games/tens/card.js';
import type { Challenges, Scorecards } from '../games/tens/cards.js';
import { type Challenge, makeChallenge } from '../games/tens/challenge.js';
import { rollTable } from '../games/tens/setup.js';

export interface CardOptions {
  /** Without highlighted squares and small boxes. */
  basic?: boolean;
  /** With the advanced set-up rolled beforehand. */
  advanced?: boolean;
  reserve?: ReserveRule;
}

export function checkCardOptions({ basic, advanced, reserve }: CardOptions): void {
  checkChoice('--reserve', reserve, RESERVE_RULES);
  if (basic && advanced) refuse('--basic leaves out the parts that --advanced rolls; choose one of them.');
}

export function makeScorecards(count: number, seed: string, options: CardOptions = {}): Scorecards {
  checkCardOptions(options);
  const style = { advanced: !options.basic, reserveRule: options.reserve ?? 'ordered' };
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
  const style = { advanced: options.advanced ?? false, reserveRule: options.reserve ?? 'ordered', seed };
  const challenges: Challenge[] = [];
  for (let index = 0; index < count; index++) {
    challenges.push(makeChallenge(seed, index, style));
    onCard?.();
    // Lets Ctrl-C and the progress bar through.
    await host().pause();
  }
  return { style, challenges };
}
