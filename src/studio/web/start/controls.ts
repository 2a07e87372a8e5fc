// Controls that several of the first screen's choices have.
import type { Choices } from '../../protocol.js';
import { type Bound, checkBox, fieldOf, line, textBox } from '../parts/controls.js';
import { html } from '../parts/dom.js';
import { juniorControl, levelControl, playersControl } from '../parts/settings.js';
import type { Quick } from '../state/parts.js';
import { CONTROLS } from '../words/advice.js';

export const colourControl = (quick: Bound<Quick>): HTMLElement => checkBox(CONTROLS.colour, fieldOf(quick, 'colour'));

export function colourAndJunior(quick: Bound<Quick>): HTMLElement {
  return html('div', { class: 'checks' }, colourControl(quick), juniorControl(fieldOf(quick, 'game')));
}

export function levelAndPlayers(quick: Bound<Quick>, choices: Choices): HTMLElement[] {
  const game = fieldOf(quick, 'game');
  return [levelControl(game, choices), playersControl(game)];
}

export function wordControl(name: 'title' | 'answer', quick: Bound<Quick>, { most }: Choices): HTMLElement {
  return textBox(CONTROLS[name], fieldOf(fieldOf(quick, 'words'), name), line(most.characters));
}
