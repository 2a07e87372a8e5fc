// The switch for a first sheet. The controls that it stands for show it, and can overrule it.
import type { Fields } from '../../../core/fields.js';
import { given } from '../../../core/options.js';
import { GAME_OPTIONS } from '../../../games/paint/options.js';
import type { Game } from '../../protocol.js';

const { preset } = GAME_OPTIONS.junior;

export const asShown = (game: Game): Game => (game.junior ? { ...preset, ...(given(game) as Game) } : game);

/** Without the bounds that the switch implies, which then go when it does. */
export function asAsked(game: Game): Game {
  const isImplied = (name: string): boolean => (game as Fields)[name] === (preset as Fields)[name];
  const implied = game.junior ? ['upright', 'maxNumber', 'turns'].filter(isImplied) : [];
  return { ...game, ...Object.fromEntries(implied.map((name) => [name, undefined])) };
}

export function withJunior(game: Game, junior: boolean): Game {
  if (junior) return { ...game, junior, difficulty: preset.difficulty, patches: true };
  const difficulty = game.difficulty === preset.difficulty ? 'normal' : game.difficulty;
  const { patches } = asShown(game);
  const asked = asAsked(game);
  return {
    ...asked,
    junior: undefined,
    difficulty,
    patches: patches || undefined,
    upright: asked.upright || undefined,
  };
}
