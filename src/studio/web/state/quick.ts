// The settings of the first screen's choices, and the way from one screen to another with a picture in hand.
import { freshSeed } from '../../../core/random.js';
import type { DrawingSettings } from '../../calls.js';
import type { Origin, Quick, Who } from './parts.js';
import { BOOKLET, goTo, MURAL, MY_PICTURE, SURPRISE, screen, WORKBENCH, YOUNG_CHILD } from './screen.js';
import { freshGame } from './storage.js';
import { type Bound, change, fieldOf, partOf, update, work } from './work.js';

/** By screen, where they differ from nothing at all. */
const FIRST_SETTINGS: Record<string, Partial<Quick>> = {
  [MY_PICTURE]: { colour: true },
  [MURAL]: { colour: true, banner: true, name: 'MAYA' },
  'sums-of-ten': { cards: 'usual', count: 2 },
  [BOOKLET]: { count: 6, tens: 2, challenges: 2 },
};

export const freshSettings = (name: string): Quick => ({ game: freshGame(), words: {}, ...FIRST_SETTINGS[name] });

const whoOf = ({ difficulty, players, seats }: Who): Who => ({ difficulty, players, seats });

export const whoIsPlaying: Bound<Who> = {
  get: () => work.who ?? { difficulty: 'normal' },
  set: (who) => change({ who: whoOf(who) }),
};

/** The choices that are made for the people at the table all follow what was said of them, on whichever screen. */
export function settingsOf(name: string): Bound<Quick> {
  const [stored, fresh] = [fieldOf(partOf('quick'), name), freshSettings(name)];
  const isForTable = [SURPRISE, MY_PICTURE, MURAL, BOOKLET].includes(name);
  const get = (): Quick => {
    const own = stored.get() ?? fresh;
    const who = whoOf((isForTable && work.who) || own.game);
    if (name !== YOUNG_CHILD) return { ...own, game: { ...own.game, ...who } };
    return { ...own, game: { ...own.game, difficulty: 'junior', players: (work.who ?? who).players } };
  };
  const set = (settings: Quick): void => {
    const who = whoOf(settings.game);
    if (isForTable && JSON.stringify(who) !== JSON.stringify(whoOf(get().game))) change({ who });
    stored.set(settings);
  };
  return { get, set };
}

export const reseed = (quick: Bound<Quick>): void => update(fieldOf(quick, 'game'), { seed: freshSeed() });

/** A choice of crayons waits while there is no colour. */
export const coloursOf = ({ colour, crayons }: Quick): DrawingSettings => (colour ? { colour, crayons } : {});

export function mannerOf(name: string, quick: Quick): DrawingSettings {
  // Left unsaid, a photo or a flag would take colour of itself.
  return {
    colour: false,
    ...coloursOf(quick),
    tiles: name === MURAL ? (!quick.banner && quick.tiles) || 'auto' : undefined,
  };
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
