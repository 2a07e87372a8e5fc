// The dialog for the pack: its puzzles, what else it holds, its cover and its downloads.

import { counted } from '../../core/text.js';
import { PACK_FILES, PACK_LIMIT, type PackFile, type PackReply } from '../protocol.js';
import { inPageWords } from './advice.js';
import { download, post } from './api.js';
import { commandView } from './command.js';
import { button, byId, html, onClick, setText, setValue, showSvg } from './dom.js';
import { Latest } from './latest.js';
import { attempt } from './message.js';
import { packRecipeOf } from './recipe.js';
import { startSaved } from './sources.js';
import { thumbnail } from './thumbnail.js';
import { sentenceCase } from './words.js';
import { change, type Work, watch, work } from './work.js';

const SETTLING_MS = 150;
const dialog = byId<HTMLDialogElement>('pack');
const making = new Latest(byId('pack-result'));
const save = (file: PackFile): Promise<void> => attempt(() => download(file, packRecipeOf(work)));
const showCommand = commandView(byId('pack-command'), save);

function entryRow(entry: Work['pack'][number]): HTMLElement {
  const { saved, secret } = entry;
  const name = secret ? 'A surprise' : saved.answer || 'No answer';
  const action = (verb: string, act: () => void): HTMLElement =>
    button({ class: 'link', 'aria-label': `${verb} sheet ${saved.id}` }, act, verb);
  const open = action('Open', () => {
    dialog.close();
    startSaved(saved);
  });
  const remove = action('Remove', () => {
    change({ pack: work.pack.filter((other) => other !== entry) });
    byId('pack-list').focus();
  });
  const note = html('span', { class: 'hint' }, `${sentenceCase(saved.game.difficulty)} · sheet ${saved.id}`);
  const picture = secret
    ? html('span', { class: 'thumbnail unknown', 'aria-hidden': 'true' }, '?')
    : thumbnail(saved.mask);
  return html('li', {}, picture, html('div', {}, html('b', {}, name), note), ...(secret ? [] : [open]), remove);
}

function show(reply: PackReply | undefined, summary: string): void {
  const cover = byId<HTMLImageElement>('pack-cover');
  cover.hidden = !reply;
  if (reply) showSvg(cover, reply.coverSvg);
  setText(byId('pack-summary'), summary);
  showCommand(reply?.command);
  byId('save-booklet').toggleAttribute('disabled', !reply);
  byId('save-puzzles').toggleAttribute('disabled', !reply?.command.needs);
}

function refresh(): void {
  if (!dialog.open) return;
  making.run(
    (signal) => post<PackReply>('pack', packRecipeOf(work), signal),
    (reply) => show(reply, `${counted(reply.pages, 'page')}, quickest puzzle first`),
    (message) => show(undefined, inPageWords(message)),
    SETTLING_MS,
  );
}

function bindField(name: Exclude<keyof Work['booklet'], 'seed'>): void {
  const field = byId<HTMLInputElement>(`pack-${name}`);
  const read = (): string | number | boolean => {
    if (field.type === 'checkbox') return field.checked;
    return field.type === 'number' ? Math.min(Math.max(Math.round(Number(field.value)), 0), PACK_LIMIT) : field.value;
  };
  const write = (): void => {
    const value = work.booklet[name];
    if (typeof value === 'boolean') field.checked = value;
    else setValue(field, `${value}`);
  };
  if (field.type === 'number') field.max = `${PACK_LIMIT}`;
  field.addEventListener('input', () => change({ booklet: { ...work.booklet, [name]: read() } }));
  field.addEventListener('change', write);
  write();
}

export function setUpPack(mostCharacters: number): void {
  byId<HTMLInputElement>('pack-title').maxLength = mostCharacters;
  for (const name of ['title', 'tens', 'challenges', 'rules', 'answers'] as const) bindField(name);
  for (const file of PACK_FILES) onClick(`save-${file}`, () => save(file));
  onClick('pack-close', () => dialog.close());
  onClick('open-pack', () => {
    dialog.showModal();
    refresh();
  });
  watch(['pack', 'booklet'], refresh);
  watch(['pack'], () => {
    byId('pack-list').replaceChildren(...work.pack.map(entryRow));
    byId('pack-empty').hidden = work.pack.length > 0;
    setText(byId('pack-count'), `${work.pack.length}`);
  });
}
