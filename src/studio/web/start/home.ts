// The first screen.
import { freshSeed } from '../../../core/random.js';
import type { Choices, Listed } from '../../protocol.js';
import { byId, html } from '../parts/dom.js';
import { thumbnail } from '../parts/thumbnail.js';
import { phrase } from '../parts/wording.js';
import { cellsOf } from '../state/cell-edits.js';
import { watch, work } from '../state/work.js';
import { sheetInPlay } from './art.js';
import type { QuickChoice } from './choice.js';
import { QUICK_CHOICES, settingsOf } from './choices.js';

/** Whoever comes back for more does not want the pages that they have printed already. */
function renew(choice: QuickChoice): void {
  const settings = settingsOf(choice);
  const { game, taken } = settings.get();
  if (taken === game.seed) settings.set({ ...settings.get(), game: { ...game, seed: freshSeed() } });
}

function card(choice: QuickChoice, gallery: Listed[]): HTMLElement {
  const { name, title, blurb, art } = choice;
  const link = html(
    'a',
    { href: `#${name}` },
    art(gallery),
    html('b', {}, phrase(title)),
    html('span', {}, phrase(blurb)),
  );
  link.addEventListener('click', () => renew(choice));
  return html('li', {}, link);
}

export function setUpHome({ gallery }: Choices): void {
  byId('hero-art').append(sheetInPlay(gallery));
  byId('choices').append(...QUICK_CHOICES.map((choice) => card(choice, gallery)));
  watch(['mask', 'colours'], () => byId('bench-art').replaceChildren(thumbnail(cellsOf(work))));
}
