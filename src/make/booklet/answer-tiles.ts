// A pack's answers, in small.

import { answerName, oddsPercent } from '../../games/paint/pages/answer.js';
import { maskOf, type Puzzle, playerCountsOf, puzzleId } from '../../games/paint/puzzle.js';
import type { Challenge } from '../../games/tens/challenge.js';
import { challengeId } from '../../games/tens/challenge-id.js';
import { challengeName } from '../../games/tens/pages/card.js';
import { bestName } from '../../games/tens/pages/medals.js';
import { describeSolution, SMALL_CARD_WIDTH, smallCard } from '../../games/tens/pages/squares.js';
import type { Look } from '../../page/look/look.js';
import { thumbnail } from '../../page/painted-mask.js';
import type { Tile } from '../../page/tiles.js';

/** `page` is where the sheet or card is, unless it is in a file of its own. */
function whereabouts(look: Look, id: string, page?: number): string {
  return page ? `${look.say('pack.page', { page })} · ${id}` : id;
}

export function puzzleTile(look: Look, puzzle: Puzzle, number: number, page?: number): Tile {
  const chances = playerCountsOf(puzzle).flatMap((players) => {
    const odds = puzzle.odds[players];
    if (odds === undefined) return [];
    return `${look.say('sheet.mark', { players })} ${look.say('answer.percent', { percent: oddsPercent(odds) })}`;
  });
  return {
    draw: (side) => thumbnail(look, maskOf(puzzle), 0, 0, side),
    alt: look.say('answer.picture', { answer: puzzle.answer }),
    name: `${number}. ${answerName(puzzle)}`,
    notes: [whereabouts(look, look.say('sheet.id', { id: puzzleId(puzzle) }), page), chances.join(' · ')],
  };
}

export function challengeTile(look: Look, challenge: Challenge, number: number, page?: number): Tile {
  const { solution, best } = challenge;
  return {
    draw: (side) =>
      smallCard(look, solution, 0.3, (side - side / SMALL_CARD_WIDTH) * 0.9, (side - 0.6) / SMALL_CARD_WIDTH),
    alt: describeSolution(look, solution),
    name: challengeName(look, number),
    notes: [
      whereabouts(look, look.say('challenge.id', { id: challengeId(challenge) }), page),
      `${look.say('card.bonus')} ${solution.bonus} · ${bestName(look, challenge)} ${best}`,
    ],
  };
}
