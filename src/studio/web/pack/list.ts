// The pack's puzzles, in the order in which they are printed: moving, opening and removing them.
import type { Listed } from '../../protocol.js';
import { startSaved } from '../bench/sources.js';
import { byId, html, icon } from '../parts/dom.js';
import { thumbnail } from '../parts/thumbnail.js';
import { cellsOf } from '../state/cell-edits.js';
import { answerIn } from '../state/gallery-names.js';
import { inPrintedOrder, isSamePuzzle, withMoved } from '../state/pack-edits.js';
import type { PackEntry } from '../state/parts.js';
import { change, watch, work } from '../state/work.js';
import { type Phrase, say, sayName } from '../words/say.js';

const list = byId('pack-list');
/** They keep their rows, by place, until the dialog closes: so they can be put back, and no other row moves under the pointer. */
let removed = new Map<number, PackEntry>();
let dragged: PackEntry | undefined;

const isInPack = (entry: PackEntry): boolean => work.pack.some((other) => isSamePuzzle(other, entry));

function rows(): PackEntry[] {
  removed = new Map([...removed].filter(([, entry]) => !isInPack(entry)).sort(([a], [b]) => a - b));
  return [...removed].reduce((listed, [place, entry]) => listed.toSpliced(place, 0, entry), inPrintedOrder(work));
}

function focusOn(entry: PackEntry, role: string): void {
  list.children[rows().indexOf(entry)]?.querySelector<HTMLElement>(`.${role}`)?.focus();
}

function action(role: string, label: Phrase, { saved }: PackEntry, act: () => void, symbol?: string): HTMLElement {
  const attributes = { type: 'button', class: `${role} ${symbol ? 'square' : 'small'}`, title: say(label) };
  const made = html('button', attributes, symbol ? icon(symbol) : say(label));
  made.ariaLabel = `${say(label)}: ${say('Sheet {id}', { id: saved.id })}`;
  // The second click of a double click would meet another puzzle's button.
  made.addEventListener('click', ({ detail }) => detail > 1 || act());
  return made;
}

function move(entry: PackEntry, by: number): void {
  change(withMoved(work, entry, by));
  focusOn(entry, by < 0 ? 'earlier' : 'later');
}

function actionsFor(entry: PackEntry, place: number): HTMLElement[] {
  const open = (): void => {
    byId<HTMLDialogElement>('pack').close();
    startSaved(entry.saved);
  };
  const remove = (): void => {
    removed.set(place, entry);
    change({ pack: work.pack.filter((other) => other !== entry) });
    focusOn(entry, 'restore');
  };
  return [
    ...(entry.secret ? [] : [action('open', 'Open', entry, open, 'pen')]),
    action('earlier', 'Move up', entry, () => move(entry, -1), 'up'),
    action('later', 'Move down', entry, () => move(entry, 1), 'down'),
    action('remove', 'Remove', entry, remove, 'clear'),
  ];
}

function restore(entry: PackEntry): void {
  change({ pack: rows().filter((other) => other === entry || work.pack.includes(other)) });
  focusOn(entry, 'remove');
}

function allowDragging(row: HTMLElement, entry: PackEntry): void {
  row.draggable = true;
  row.addEventListener('dragstart', ({ dataTransfer }) => {
    dragged = entry;
    dataTransfer?.setData('application/x-dicepress', entry.saved.id);
  });
  row.addEventListener('dragend', () => {
    dragged = undefined;
  });
  row.addEventListener('dragover', (event) => dragged && event.preventDefault());
  row.addEventListener('drop', () => {
    const listed = inPrintedOrder(work);
    if (dragged && listed.includes(dragged)) move(dragged, listed.indexOf(entry) - listed.indexOf(dragged));
  });
}

function rowFor(entry: PackEntry, place: number, gallery: Listed[]): HTMLElement {
  const { saved, secret, source } = entry;
  const isGone = !work.pack.includes(entry);
  const name = secret ? say('A surprise') : answerIn(work.page.lang, gallery, saved, source) || say('No answer');
  const notes = isGone ? [say('Removed')] : [saved.title, sayName(saved.game.difficulty), saved.id].filter(Boolean);
  const picture = secret
    ? html('span', { class: 'thumbnail unknown', 'aria-hidden': 'true' }, '?')
    : thumbnail(cellsOf(saved));
  const words = html(
    'div',
    { class: 'words' },
    html('b', {}, name),
    html('span', { class: 'hint' }, notes.join(' · ')),
  );
  const actions = isGone ? [action('restore', 'Put back', entry, () => restore(entry))] : actionsFor(entry, place);
  const row = html('li', { class: isGone ? 'gone' : '' }, picture, words, html('div', { class: 'moves' }, ...actions));
  if (!isGone) allowDragging(row, entry);
  return row;
}

export function setUpList(gallery: Listed[]): void {
  const dialog = byId<HTMLDialogElement>('pack');
  let order: string | undefined;
  const show = (): void => {
    order = work.booklet.order;
    const listed = dialog.open ? rows() : [];
    list.replaceChildren(...listed.map((entry, place) => rowFor(entry, place, gallery)));
    list.hidden = listed.length === 0;
    byId('pack-empty').hidden = listed.length > 0;
  };
  byId('open-pack').addEventListener('click', () => {
    removed.clear();
    show();
  });
  watch(['pack', 'page'], show);
  watch(['booklet'], () => order === work.booklet.order || show());
}
