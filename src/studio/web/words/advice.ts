// The engine's notices in the page's words and language: options are named by their controls.
import type { Fields } from '../../../core/fields.js';
import { type Notice, type Terms, wordNotice } from '../../../core/notice.js';
import type { OrderSettings } from '../../orders.js';
import { NOTICES, OWN_ENGLISH } from './notices.js';
import { language, type Phrase, say, sayName, TRANSLATED } from './say.js';

export const CONTROLS = {
  difficulty: 'Level',
  players: 'Players',
  patches: 'Patches',
  junior: 'For a young child',
  upright: 'Upright numbers',
  odds: 'Chance to win',
  turns: 'Most turns',
  extraTurns: 'Extra turns',
  rerolls: 'Re-rolls',
  numbering: 'Numbering',
  minNumber: 'Smallest number',
  maxNumber: 'Largest number',
  rowHeaders: 'Row headers',
  columnHeaders: 'Column headers',
  seed: 'Seed',
  title: 'Title',
  answer: 'Answer',
  paper: 'Paper',
  template: 'Template',
  colour: 'In colour',
  tiles: 'Sheets',
  crop: 'Crop…',
} as const satisfies Record<string, Phrase>;

const labelOf = (name: string): string => (name in CONTROLS ? say(CONTROLS[name as 'seed']) : sayName(name));
const control = (name: string): string => say('“{name}”', { name: labelOf(name) });

function shownValue(name: string, value: unknown): string {
  if (typeof value === 'boolean') return say(value ? 'On' : 'Off');
  if (value === undefined) return say(['junior', 'upright', 'patches'].includes(name) ? 'Off' : 'Automatic');
  return ['title', 'answer', 'seed'].includes(name) ? `${value}` : sayName(`${value}`);
}

const setting = (name: string, value: unknown): string => `${control(name)} ${shownValue(name, value)}`;

/** A notice that has no wording of its own for a clause is left in English whole. */
function templatesFor(told: Notice): Record<string, string> | undefined {
  const column = TRANSLATED.indexOf(language);
  const isKnown = ({ code, values }: Notice): boolean => {
    const wording = NOTICES[code]?.[column];
    if (!wording) return false;
    const slots = [...wording.matchAll(/\{=?(\w+)\}/g)].map(([, name]) => name).filter((name) => name !== 'settings');
    return slots.every((name) => name in values && isTranslated(values[name]));
  };
  const isTranslated = (value: unknown): boolean => typeof value !== 'object' || isKnown(value as Notice);
  if (column < 0 || !isKnown(told)) return undefined;
  return Object.fromEntries(Object.entries(NOTICES).map(([code, wordings]) => [code, wordings[column]]));
}

/** Lists of clauses and the names of levels and styles are values, so they are worded here. */
function withValuesTranslated(told: Notice): Notice {
  const values = Object.entries(told.values).map(([name, value]) => {
    if (typeof value === 'object') return [name, withValuesTranslated(value)];
    return [name, ['difficulty', 'level', 'asked', 'used'].includes(name) ? sayName(`${value}`) : value];
  });
  return { ...told, values: Object.fromEntries(values) };
}

/** Text is the page's own, or the server's. */
export function inPageWords(told: Notice | string): string {
  if (typeof told === 'string') return told;
  const templates = templatesFor(told);
  const terms: Terms = {
    option: control,
    setting,
    advice: (settings) => {
      const list = Object.entries(settings).map(([name, value]) => setting(name, value));
      return templates ? say('choose {settings}', { settings: list.join(', ') }) : `choose ${list.join(', ')}`;
    },
    templates: templates ?? OWN_ENGLISH,
  };
  // Letters are typed here without the prefix of the command line, and the sheet on show needs no name.
  const places = told.places
    .filter((place) => place !== 'This sheet')
    .map((place) => (typeof place === 'string' ? place.replace(/^text:/, '') : place));
  return wordNotice({ ...(templates ? withValuesTranslated(told) : told), places }, terms);
}

/** The keys that differ, with their values in `after`. */
export function differences(before: Fields, after: Fields): Fields {
  const names = Object.keys({ ...before, ...after }).filter((name) => `${before[name]}` !== `${after[name]}`);
  return Object.fromEntries(names.map((name) => [name, after[name]]));
}

/** Each control that differs, with its new value. */
export function describeChange(from: OrderSettings, to: OrderSettings): string {
  const [before, after] = [from, to].map(({ game, words, page }): Fields => ({ ...game, ...words, ...page }));
  const changed = Object.entries(differences(before, after));
  return changed.map(([name, value]) => `${labelOf(name)}: ${shownValue(name, value)}`).join(' · ');
}
