// dicepress score
import { expandWildcards, explainScore, readScorecard, scoreCard } from '../../index.js';
import type { Command } from '../command.js';

export const score: Command = {
  name: 'score',
  takes: 'CARD...',
  summary: 'Score a filled Sums of Ten card',
  flags: ['reserve'],
  examples: [['dicepress score card.yaml', 'Explain the total, line by line']],
  async run(words, flags, terminal) {
    const paths = await expandWildcards(words);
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
};
