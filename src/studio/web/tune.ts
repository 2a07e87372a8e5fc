// Step 3: the controls for the game, the words and the page.

import { counted } from '../../core/text.js';
import type { Choices } from '../protocol.js';
import { freshSeed } from './api.js';
import { byId, html, onClick, setText, setValue } from './dom.js';
import { attempt } from './message.js';
import { type Offer, offers, type Setting } from './settings.js';
import { change, changeGame, watch, work } from './work.js';

const FURTHER_SETTINGS = ['minNumber', 'extraTurns', 'rerolls', 'numbering'] as const;

function set(setting: Setting, value: Offer[0]): void {
  if (setting in work.page) change({ page: { ...work.page, [setting]: value } });
  else changeGame({ [setting]: value });
}

function watchSetting(setting: Setting, show: (value: string) => void): void {
  watch(['game', 'page'], () => show(`${{ ...work.game, ...work.page }[setting] ?? ''}`));
}

function fillSelect(select: HTMLSelectElement, setting: Setting, offered: Offer[]): void {
  select.append(...offered.map(([value, label]) => new Option(label, `${value ?? ''}`)));
  select.addEventListener('change', () => set(setting, offered[select.selectedIndex][0]));
  watchSetting(setting, (value) => setValue(select, value));
}

function fillSegments(group: HTMLElement, setting: Setting, offered: Offer[]): void {
  for (const [value, label] of offered) {
    const radio = html('input', { type: 'radio', name: setting, value: value ?? '' });
    radio.addEventListener('change', () => set(setting, value));
    group.append(html('label', {}, radio, label));
    watchSetting(setting, (current) => {
      radio.checked = current === radio.value;
    });
  }
}

function describeLevel({ levels }: Choices): void {
  const level = levels.find(({ name }) => name === work.game.difficulty);
  if (!level) return;
  const rerolls = counted(work.game.rerolls ?? level.rerolls, 're-roll');
  setText(byId('level-help'), `At least ${Math.round(level.winShare * 100)}% to win, with ${rerolls}`);
}

function setUpWords(mostCharacters: number): void {
  for (const name of ['title', 'answer'] as const) {
    const field = byId<HTMLInputElement>(name);
    field.maxLength = mostCharacters;
    field.addEventListener('input', () => change({ words: { ...work.words, [name]: field.value || undefined } }));
    watch(['words'], () => setValue(field, work.words[name] ?? ''));
  }
  watch(['source'], () => {
    const disabled = work.source.kind === 'surprise';
    Object.assign(byId('answer'), { disabled, placeholder: disabled ? 'A secret' : '' });
  });
}

/** There is always a seed: without one, the download would not be the sheet on show. */
function setUpSeed(mostCharacters: number): void {
  const field = byId<HTMLInputElement>('seed');
  const show = (): void => setValue(field, work.game.seed);
  field.maxLength = mostCharacters;
  field.addEventListener('input', () => field.value && changeGame({ seed: field.value }));
  field.addEventListener('blur', show);
  watch(['game'], show);
  onClick('reseed', () => attempt(async () => changeGame({ seed: await freshSeed() })));
}

export function setUpTune(choices: Choices): void {
  for (const [setting, offered] of Object.entries(offers(choices)) as [Setting, Offer[]][]) {
    const control = byId(setting);
    if (control instanceof HTMLSelectElement) fillSelect(control, setting, offered);
    else fillSegments(control, setting, offered);
  }
  watch(['game'], () => describeLevel(choices));
  setUpWords(choices.most.characters);
  setUpSeed(choices.most.characters);
  watch(['game'], () => {
    const changed = FURTHER_SETTINGS.filter((setting) => work.game[setting] !== undefined).length;
    setText(byId('more-changed'), changed ? `· ${counted(changed, 'change')}` : '');
  });
}
