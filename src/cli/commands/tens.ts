// dicepress tens
import { LIMITS } from '../../core/limits.js';
import { onOrOff, whole } from '../../core/option-kinds.js';
import { declareOptions } from '../../core/options.js';
import { freshSeed } from '../../core/random.js';
import { counted } from '../../core/text.js';
import { challengeId } from '../../games/tens/cards.js';
import type { Challenge } from '../../games/tens/challenge.js';
import { makeChallenges, makeScorecards, TITLED_CARD_OPTIONS } from '../../make/cards.js';
import { loadLayout, PAGE_OPTIONS } from '../../make/layout.js';
import { WORD_OPTIONS } from '../../make/make-puzzle.js';
import { ANSWER_OPTIONS, OUT_OPTIONS } from '../../make/print-options.js';
import { challengePrintout, scorecardPrintout } from '../../make/printouts.js';
import { defineCommand } from '../command.js';

const DEFAULT_COUNT = 2;

function describeChallenge(challenge: Challenge): string {
  const { best, proven, targets } = challenge;
  const medals = `bronze ${targets.bronze}, silver ${targets.silver}, gold ${targets.gold}`;
  return `Card ${challengeId(challenge)}: ${medals}, best ${proven ? 'possible' : 'known'} ${best}`;
}

export const tens = defineCommand({
  name: 'tens',
  takes: '',
  summary: 'Make Sums of Ten scorecards',
  options: declareOptions('Sums of Ten', {
    ...OUT_OPTIONS,
    ...ANSWER_OPTIONS,
    count: { kind: whole(1, LIMITS.sheets), help: 'How many cards', otherwise: 'a page of them', common: true },
    ...TITLED_CARD_OPTIONS,
    challenge: { kind: onOrOff, help: 'Cards with all dice already rolled, and a best score' },
    seed: WORD_OPTIONS.seed,
    ...PAGE_OPTIONS,
  }),
  examples: [
    ['dicepress tens --count 8 --per-page 4', 'Eight blank cards on two pages'],
    ['dicepress tens --advanced --count 4', 'A table of four, with the set-up rolled'],
    ['dicepress tens --challenge', 'Cards to play with no dice, and their answers'],
  ],
  async run(_, flags, terminal, write) {
    const layout = await loadLayout(flags);
    const count = flags.count ?? layout.perPage ?? DEFAULT_COUNT;
    const seed = flags.seed || freshSeed();
    if (flags.challenge) {
      let done = 0;
      const cards = await terminal.withProgress('Cards ', (update) =>
        makeChallenges(count, seed, flags, () => update(++done, count)),
      );
      await write(challengePrintout(cards, layout, flags.answers));
      terminal.summary(`${counted(count, 'challenge card')}, seed ${seed}`);
      for (const challenge of cards.challenges) terminal.result(challenge, () => describeChallenge(challenge));
      return;
    }
    if (flags.answers) terminal.notice('--answers has no effect: only --challenge cards have answers.');
    const cards = makeScorecards(count, seed, flags);
    await write(scorecardPrintout(cards, layout));
    terminal.summary(`${counted(count, 'scorecard')}${flags.advanced ? `, seed ${seed}` : ''}`);
    for (let i = 0; i < count; i++)
      terminal.result({ card: i + 1, reserveRule: cards.style.reserveRule, ...cards.setups[i] });
  },
});
