import seedrandom from 'seedrandom';
import { expect, it } from 'vitest';
import { nextStep } from '../../src/studio/web/play/coach.js';
import { Match } from '../../src/studio/web/play/match.js';
import { engine, sheetOf } from './helpers.js';

it.each([
  [{ difficulty: 'junior', seats: ['junior', 'hard'] }, 2, [3, 5]],
  [{ patches: false, players: 3 }, 3, [5, 5, 5]],
  [{ difficulty: 'hard' }, 1, [5]],
])('whoever follows the hints finishes a sheet of %j without a wrong move', async (game, players, dice) => {
  const [{ text }] = (await engine.keep(sheetOf({ kind: 'surprise' }, { game }))).sheets;
  const random = seedrandom('coach');
  const roller = (count) => Array.from({ length: count }, () => 1 + Math.floor(6 * random()));
  for (let round = 0; round < 5; round++) {
    const match = new Match(JSON.parse(text), players, roller);
    for (let steps = 0; !match.game.finished; steps++) {
      const [{ move, button }, { seat, dice: rolled }] = [nextStep(match), match.game];
      expect([steps < 2000, rolled?.length ?? dice[seat]]).toEqual([true, dice[seat]]);
      if (!rolled) match.roll();
      else if (button === 'main') match.endTurn();
      else {
        for (const die of move?.dice ?? rolled.keys()) match.pick(die);
        if (move) match.paint(move.space);
        else match.reroll();
        expect(match.turn.told?.isWrong).toBeUndefined();
      }
    }
    expect(match.game.score().points).toBeGreaterThanOrEqual(5);
  }
});
