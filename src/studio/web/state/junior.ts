// The switch for a first sheet. It sets the controls that it stands for, so that they show it and can overrule it.
import type { Fields } from '../../../core/fields.js';
import { given } from '../../../core/options.js';
import { GAME_OPTIONS } from '../../../games/paint/options.js';
import type { Game } from '../../protocol.js';

const { preset } = GAME_OPTIONS.junior;
const USUAL: Fields = { difficulty: 'normal', patches: true };

export function withJunior(game: Game, junior: boolean): Game {
  if (junior) return { ...game, junior, ...preset };
  const untouched = Object.entries(preset).filter(([name, value]) => ((game as Fields)[name] ?? value) === value);
  return { ...game, junior: undefined, ...Object.fromEntries(untouched.map(([name]) => [name, USUAL[name]])) };
}

/** A saved first sheet holds the switch alone. */
export const asShown = (game: Game): Game => (game.junior ? { ...preset, ...(given(game) as Game) } : game);
