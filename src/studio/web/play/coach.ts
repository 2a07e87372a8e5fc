// What to do next, and why. The first game shows this at every step, and any other when asked for a hint.
import { isForJuniors } from '../../../games/paint/puzzle.js';
import { say } from '../words.js';
import type { Match, Move } from './match.js';

export interface Step {
  text: string;
  /** What it points at. */
  button?: 'main' | 'reroll';
  move?: Move;
}

function stepFor(match: Match, move: Move): Step {
  const [{ space, dice }, { picked, moves }, { rowHeaders, columnHeaders }] = [move, match.turn, match.puzzle];
  const { number } = space;
  if (match.sumOf(picked).sum === number) {
    const place = { number, row: rowHeaders[space.row], column: columnHeaders[space.column] };
    return {
      text: say(isForJuniors(match.puzzle) ? 'play.find' : 'play.find-by-headers', place),
      move: { space, dice: picked },
    };
  }
  const sum = dice.length > 1 ? `${match.sumOf(dice).terms} = ${number}` : number;
  if (!match.game.isFree(space))
    return { text: say('play.help', { sum, name: match.nameOf(match.ownerOf(space)) }), move };
  if (moves.length > 0) return { text: say('play.another', { sum }), move };
  return { text: say(dice.length > 1 ? 'play.add' : 'play.one-die', { sum }), move };
}

export function nextStep(match: Match): Step {
  const { game, turn } = match;
  if (!game.dice) {
    const text =
      game.turnsUsed === 0
        ? `${match.puzzle.clue ?? ''} ${say('play.goal')}`
        : say('play.next-player', { name: match.nameOf(game.seat) });
    return { text, button: 'main' };
  }
  const possible = match.possibleMoves();
  const own = possible.filter(({ space }) => game.isFree(space));
  const mayHelp = match.isHelping || !match.openSpaces.some((space) => game.isFree(space));
  const moves = mayHelp ? possible : own;
  // A player who has found a sum of their own is not talked out of it.
  const move =
    moves.find(({ space }) => space.number === match.sumOf(turn.picked).sum && turn.picked.length > 1) ?? moves[0];
  if (move) return stepFor(match, move);
  if (turn.moves.length === 0 && game.rerollsOpen > 0 && !mayHelp)
    return { text: say('play.try-reroll'), button: 'reroll' };
  return { text: say('play.nothing-fits'), button: 'main' };
}
