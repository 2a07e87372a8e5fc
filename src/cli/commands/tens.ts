// dicepress tens
import {
  type Challenge,
  challengeId,
  challengePrintout,
  checkCount,
  checkSaveOptions,
  counted,
  freshSeed,
  loadLayout,
  makeChallenges,
  makeScorecards,
  scorecardPrintout,
} from '../../index.js';
import type { Command } from '../command.js';
import { CARD_FLAGS, PAGE_FLAGS } from '../options.js';
import { saveOptions, write } from '../write.js';

const DEFAULT_COUNT = 2;

function describeChallenge(challenge: Challenge): string {
  const { best, proven, targets } = challenge;
  const medals = `bronze ${targets.bronze}, silver ${targets.silver}, gold ${targets.gold}`;
  return `Card ${challengeId(challenge)}: ${medals}, best ${proven ? 'possible' : 'known'} ${best}`;
}

export const tens: Command = {
  name: 'tens',
  takes: '',
  summary: 'Make Sums of Ten scorecards',
  flags: [...PAGE_FLAGS, 'answers', 'count', ...CARD_FLAGS, 'challenge', 'seed'],
  examples: [
    ['dicepress tens --count 8 --per-page 4', 'Eight blank cards on two pages'],
    ['dicepress tens --advanced --count 4', 'A table of four, with the set-up rolled'],
    ['dicepress tens --challenge', 'Cards to play with no dice, and their answers'],
  ],
  async run(_, flags, terminal) {
    const files = saveOptions(flags);
    checkCount('--count', flags.count, 1);
    checkSaveOptions(files);
    const layout = await loadLayout(flags);
    const count = flags.count ?? layout.perPage ?? DEFAULT_COUNT;
    const seed = flags.seed || freshSeed();
    if (flags.challenge) {
      let done = 0;
      const cards = await terminal.withProgress('Cards ', (update) =>
        makeChallenges(count, seed, flags, () => update(++done, count)),
      );
      await write(terminal, challengePrintout(cards, layout, flags.answers), files);
      terminal.summary(`${counted(count, 'challenge card')}, seed ${seed}`);
      for (const challenge of cards.challenges) terminal.result(challenge, () => describeChallenge(challenge));
      return;
    }
    const cards = makeScorecards(count, seed, flags);
    await write(terminal, scorecardPrintout(cards, layout), files);
    terminal.summary(`${counted(count, 'scorecard')}${flags.advanced ? `, seed ${seed}` : ''}`);
    for (let i = 0; i < count; i++)
      terminal.result({ card: i + 1, reserveRule: cards.style.reserveRule, ...cards.setups[i] });
  },
};
