// The engine's notices in the page's words: options are named by their controls.
import { type Notice, type Terms, wordNotice } from '../../core/notice.js';
import type { Game } from '../protocol.js';

const GAME_CONTROLS: Partial<Record<keyof Game, string>> = {
  difficulty: 'Level',
  players: 'Players',
  turns: 'Most turns',
  extraTurns: 'Extra turns',
  rerolls: 'Re-rolls',
  numbering: 'Numbering',
  minNumber: 'Smallest number',
  maxNumber: 'Largest number',
};
const CONTROLS: Record<string, string> = {
  ...GAME_CONTROLS,
  seed: 'Seed',
  title: 'Title',
  answer: 'Answer',
  crop: 'Crop',
  style: 'Style',
};

/** By code, for notices whose way out is not to be had in the page, or is another. */
const TEMPLATES: Record<string, string> = {
  'name-shortened': 'The font lacks characters of this name, so the answer leaves them out; type another answer.',
  'missing-character': 'the font has no "{missing}" (U+{code}) for "{text}"; leave it out.',
  'only-a-speck': 'All that stands out is a speck of a few pixels; try a larger or clearer picture.',
  'too-many-letters': '{count} characters do not fit the grid; use one or two.',
  'no-such-letter':
    'the font has no {letter}; use Latin, Greek or Cyrillic letters, digits or simple signs, or search for a picture.',
  'search-icons': 'search for an English word',
  'list-gallery': 'look through the gallery',
  'not-a-puzzle': 'it is not a puzzle, which has "format": "{format}"; choose one that dicepress saved.',
  'too-few-paint-spaces':
    'a puzzle needs at least {least} paint spaces, and this picture has {spaces}; paint more squares.',
};

const control = (name: string): string => `“${CONTROLS[name] ?? name}”`;

const PAGE_TERMS: Terms = {
  option: control,
  setting: (name, value) => `${control(name)} ${value}`,
  advice(settings) {
    const steps = Object.entries(settings).map(([name, value]) => `${control(name)} to ${value}`);
    return `set ${steps.join(' and ')}`;
  },
  templates: TEMPLATES,
};

/** Text is the page's own, or the server's. */
export function inPageWords(told: Notice | string): string {
  if (typeof told === 'string') return told;
  // Letters are typed here without the prefix of the command line.
  return wordNotice({ ...told, places: told.places.map((place) => place.replace(/^text:/, '')) }, PAGE_TERMS);
}

/** The settings that would work, if the page has a control for each. */
export function suggestedChange(told: Notice | string): Partial<Game> | undefined {
  const settings = typeof told === 'string' ? undefined : told.settings;
  return settings && Object.keys(settings).every((name) => name in GAME_CONTROLS) ? settings : undefined;
}
