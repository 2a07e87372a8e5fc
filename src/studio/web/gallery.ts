// The gallery, by theme, and the search through it and the icons.

import { counted } from '../../core/text.js';
import type { Choices, Listed } from '../protocol.js';
import { post } from './api.js';
import { button, byId, html, setText } from './dom.js';
import { Latest } from './latest.js';
import { showProblem } from './message.js';
import { startBuiltIn } from './sources.js';
import { thumbnail } from './thumbnail.js';
import { sentenceCase } from './words.js';
import { watch, work } from './work.js';

const TYPING_MS = 250;
const list = byId('gallery');
const tiles = (): HTMLButtonElement[] => [...list.querySelectorAll('button')];

function tile({ name, mask }: Listed): HTMLButtonElement {
  const label = name.replace('icon:', '').replaceAll('-', ' ');
  const attributes = {
    class: 'tile',
    value: name,
    title: name.startsWith('icon:') ? `${label} (icon)` : label,
    tabindex: -1,
  };
  return button(attributes, () => startBuiltIn(name), thumbnail(mask), html('span', {}, label));
}

/** The list is one stop for Tab, and arrow keys move within it. */
function makeStop(stop: HTMLElement | undefined): void {
  for (const each of tiles()) each.tabIndex = each === stop ? 0 : -1;
}

function markChosen(): void {
  const chosen = work.source.kind === 'built-in' ? work.source.source : undefined;
  for (const each of tiles()) each.ariaPressed = `${each.value === chosen}`;
}

function moveFocus(event: KeyboardEvent): void {
  const all = tiles();
  const at = all.indexOf(event.target as HTMLButtonElement);
  const across = all.filter(({ offsetTop }) => offsetTop === all[0].offsetTop).length;
  const places: Record<string, number> = {
    ArrowLeft: at - 1,
    ArrowRight: at + 1,
    ArrowUp: at - across,
    ArrowDown: at + across,
    Home: 0,
    End: all.length - 1,
  };
  if (!(event.key in places)) return;
  event.preventDefault();
  all[places[event.key]]?.focus();
}

function show(pictures: Listed[]): void {
  list.replaceChildren(...pictures.map(tile));
  list.scrollTop = 0;
  makeStop(tiles()[0]);
  markChosen();
  const found = pictures.length ? counted(pictures.length, 'picture') : 'Nothing found. Try a simpler English word.';
  setText(byId('found'), found);
  byId('found').classList.toggle('unseen', pictures.length > 0);
}

export function setUpGallery({ gallery }: Choices): void {
  const [search, theme] = [byId<HTMLInputElement>('search'), byId<HTMLSelectElement>('theme')];
  const searching = new Latest(list);
  const showTheme = (): void => {
    searching.cancel();
    search.value = '';
    show(gallery.filter(({ tags }) => !theme.value || tags[0] === theme.value));
  };
  const themes = [...new Set(gallery.map(({ tags }) => tags[0]))].sort();
  theme.append(...themes.map((name) => new Option(sentenceCase(name), name)));
  theme.addEventListener('change', showTheme);
  search.addEventListener('input', () => {
    const word = search.value.trim();
    if (!word) return showTheme();
    theme.value = '';
    const ask = async (signal: AbortSignal): Promise<Listed[]> =>
      (await post<{ found: Listed[] }>('search', { word }, signal)).found;
    return searching.run(ask, show, showProblem, TYPING_MS);
  });
  list.addEventListener('keydown', moveFocus);
  list.addEventListener('focusin', ({ target }) => target !== list && makeStop(target as HTMLElement));
  showTheme();
  watch(['source'], markChosen);
}
