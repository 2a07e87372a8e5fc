// The settings of the first screen's choices, and the way from one screen to another with a picture in hand.
import { freshSeed } from '../../../core/random.js';
import type { DrawingSettings } from '../../calls.js';
import type { Origin, Quick } from './parts.js';
import { goTo, MURAL, MY_PICTURE, screen, WORKBENCH } from './screen.js';
import { freshGame } from './storage.js';
import { type Bound, fieldOf, partOf, update, work } from './work.js';

/** By screen, where they differ from nothing at all. */
const FIRST_SETTINGS: Record<string, Partial<Quick>> = {
  [MY_PICTURE]: { colour: true },
  [MURAL]: { colour: true, banner: true, name: 'MAYA' },
  'sums-of-ten': { cards: 'usual', count: 2 },
  booklet: { count: 6, tens: 2, challenges: 2 },
};

export const freshSettings = (name: string): Quick => ({ game: freshGame(), words: {}, ...FIRST_SETTINGS[name] });

export function settingsOf(name: string): Bound<Quick> {
  const [stored, fresh] = [fieldOf(partOf('quick'), name), freshSettings(name)];
  return { get: () => stored.get() ?? fresh, set: stored.set };
}

export const reseed = (quick: Bound<Quick>): void => update(fieldOf(quick, 'game'), { seed: freshSeed() });

export function mannerOf(name: string, { colour, banner, tiles }: Quick): DrawingSettings {
  return { colour, tiles: name === MURAL ? (!banner && tiles) || 'auto' : undefined };
}

/** A typed answer goes with the picture that it was typed for. */
export function setPicture(quick: Bound<Quick>, origin: Origin): void {
  update(quick, { origin, banner: false, style: undefined, words: { title: quick.get().words.title } });
}

/** Takes a picture to another choice, with its crop and the words that it has on the screen on show. */
export function carryTo(name: string, origin: Origin, more?: Partial<Quick>): void {
  const { words } = screen.value === WORKBENCH ? work : settingsOf(screen.value).get();
  update(settingsOf(name), { origin, words, banner: false, style: undefined, ...more });
  goTo(name);
}
