// The gallery, by theme, and the search through it and the icons.
import type { Choices, Listed } from '../../protocol.js';
import { post } from '../api.js';
import { Latest } from '../latest.js';
import { button, byId, html, setText } from '../parts/dom.js';
import { showProblem } from '../parts/message.js';
import { makeStop, rove } from '../parts/roving.js';
import { themeControl } from '../parts/settings.js';
import { thumbnail } from '../parts/thumbnail.js';
import { nameIn } from '../state/gallery-names.js';
import { change, watch, work } from '../state/work.js';
import { say, sayCount } from '../words/say.js';
import { startBuiltIn } from './sources.js';

const TYPING_MS = 250;
const list = byId('gallery');
const search = byId<HTMLInputElement>('search');

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function tile(picture: Listed): HTMLButtonElement {
  const { name, mask, colours = mask } = picture;
  const label = nameIn(work.page.lang, picture);
  const title = name.startsWith('icon:') ? `${label} (${say('Icon')})` : label;
  const shown = [thumbnail(work.colours ? colours : mask), html('span', {}, label)];
  return button({ class: 'tile', value: name, title }, () => startBuiltIn(name), ...shown);
}

function markChosen(): void {
  const chosen = work.source.kind === 'built-in' ? work.source.source : undefined;
  for (const each of list.querySelectorAll('button')) each.ariaPressed = `${each.value === chosen}`;
}

function show(pictures: Listed[]): void {
  list.replaceChildren(...pictures.map(tile));
  makeStop(list);
  markChosen();
  const { length } = pictures;
  const found = length
    ? sayCount(length, '{count} picture', '{count} pictures')
    : say('Nothing found. Try a simpler English word.');
  setText(byId('found'), found);
  byId('found').classList.toggle('unseen', length > 0);
}

/** The engine searches in English, so the gallery's names in the page's language are looked through here. */
async function find(word: string, gallery: Listed[], signal: AbortSignal): Promise<Listed[]> {
  const { found } = await post<{ found: Listed[] }>('search', { word, colour: work.colours ? '1' : undefined }, signal);
  const named = gallery.filter((picture) => plain(nameIn(work.page.lang, picture)).startsWith(plain(word)));
  const others = found.map((each) => gallery.find(({ name }) => name === each.name) ?? each);
  return [...new Set([...named, ...others])];
}

/** A surprise that is on show follows it. */
function setTheme(theme: string | undefined): void {
  search.value = '';
  const { aids, source } = work;
  change({ aids: { ...aids, theme }, source: source.kind === 'surprise' ? { ...source, theme } : source });
}

export function setUpGallery(choices: Choices): void {
  const { gallery } = choices;
  const searching = new Latest(list);
  let listed = '';
  const refresh = (): void => {
    const [word, { theme }] = [search.value.trim(), work.aids];
    const wanted = JSON.stringify([word, theme, work.page.lang, work.colours !== null]);
    if (wanted === listed) return;
    listed = wanted;
    searching.cancel();
    if (word) searching.run((signal) => find(word, gallery, signal), show, showProblem, TYPING_MS);
    else show(gallery.filter(({ tags }) => !theme || tags[0] === theme));
  };
  byId('finder').append(themeControl({ get: () => work.aids.theme, set: setTheme }, choices));
  byId('finder').addEventListener('input', () => list.scrollTo(0, 0));
  search.addEventListener('input', refresh);
  rove(list);
  watch(['aids', 'page', 'colours'], refresh);
  watch(['source'], markChosen);
}
