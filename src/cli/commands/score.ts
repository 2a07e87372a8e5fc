// dicepress score

import { explainScore } from '../../games/tens/explain.js';
import { scoreCard } from '../../games/tens/score.js';
import { CARD_OPTIONS, readScorecard } from '../../make/cards.js';
import { defineCommand } from '../command.js';

export const score = defineCommand({
  name: 'score',
  takes: 'CARD...',
  summary: 'Score a filled Sums of Ten card',
  options: { reserve: { ...CARD_OPTIONS.reserve, otherwise: 'what the card says' } },
  examples: [['dicepress score card.yaml', 'Explain the total, line by line']],
  async run(paths, flags, terminal) {
    for (const path of paths) {
      await terminal.attempt(async () => {
        const read = await readScorecard(path);
        const card = { ...read, reserveRule: flags.reserve ?? read.reserveRule };
        const { total, playArea, reserve, highlighted, smallBoxes } = scoreCard(card);
        const heading = paths.length > 1 ? [`${path}:`] : [];
        terminal.result({ total, playArea, reserve, highlighted, smallBoxes }, () =>
          [...heading, ...explainScore(card)].join('\n'),
        );
      });
    }
  },
});
