// A Mystery Picture's answer in small, for the back of a pack.
import type { Look } from '../../../page/look/look.js';
import { thumbnail } from '../../../page/painted-mask.js';
import type { Tile } from '../../../page/tiles.js';
import { maskOf, type Puzzle, playerCountsOf, puzzleId } from '../puzzle.js';
import { answerName, oddsPercent } from './answer.js';

export function answerTile(look: Look, puzzle: Puzzle, number: number): Tile {
  const chances = playerCountsOf(puzzle).flatMap((players) => {
    const odds = puzzle.odds[players];
    if (odds === undefined) return [];
    return `${look.say('sheet.mark', { players })} ${look.say('answer.percent', { percent: oddsPercent(odds) })}`;
  });
  return {
    draw: (side) => thumbnail(look, maskOf(puzzle), 0, 0, side),
    alt: look.say('answer.picture', { answer: puzzle.answer }),
    name: `${number}. ${answerName(puzzle)}`,
    notes: [look.say('sheet.id', { id: puzzleId(puzzle) }), chances.join(' · ')],
  };
}
