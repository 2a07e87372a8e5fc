// The buttons that show a picture's source, and each way of drawing it.
import { countSpaces } from '../../../core/mask.js';
import { cellsOf } from '../state/cell-edits.js';
import type { Drawn } from '../state/recipe.js';
import { CONTROLS } from '../words/advice.js';
import { say, sayCount, sayName } from '../words/say.js';
import { button, html } from './dom.js';
import { thumbnail } from './thumbnail.js';

export function styleTile(drawn: Drawn, pick: () => void): HTMLElement {
  const label =
    drawn.style === 'exact'
      ? say('Original')
      : drawn.colours && drawn.chosen
        ? say(CONTROLS.colour)
        : sayName(drawn.style);
  const title = sayCount(countSpaces(drawn.mask), '{count} square', '{count} squares');
  return button({ class: 'tile', title }, pick, thumbnail(cellsOf(drawn)), html('span', {}, label));
}

export function cropTile(original: string, crop: () => void): HTMLElement {
  return button(
    { class: 'tile action' },
    crop,
    html('img', { src: original, alt: '' }),
    html('span', {}, say(CONTROLS.crop)),
  );
}
