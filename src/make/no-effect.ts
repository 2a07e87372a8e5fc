// Tells of options that were given and cannot apply, so that none is passed over in silence.
import type { Fields } from '../core/fields.js';
import { type Notice, notice } from '../core/notice.js';
import { GAME_OPTIONS, type GameOptions, HEADER_OPTIONS, spelledOut } from '../games/paint/options.js';
import type { Puzzle } from '../games/paint/puzzle.js';
import { rememberedBy } from '../games/paint/remembered.js';
import { PICTURE_OPTIONS } from '../picture/options.js';
import type { OpenPicture } from '../picture/source.js';

type Reason =
  'saved' | 'level' | 'no-image' | 'no-cards' | 'no-cover' | 'no-cover-image' | 'no-sheets' | 'split' | 'class';

/** An option that is turned off, or left to choose for itself, asks for nothing. */
export function withoutEffect(options: object, names: readonly string[], reason: Reason): Notice[] {
  const asksFor = (value: unknown): boolean => value !== undefined && value !== false && value !== 'auto';
  return names
    .filter((name) => asksFor((options as Fields)[name]))
    .map((option) => notice('no-effect', { reason: notice(`no-effect.${reason}`) }, { option }));
}

const FOR_IMAGES = ['crop', 'invert', 'threshold'];

/** Without `opened`, the picture is the gallery's choice, or that of a saved puzzle. */
export function unusedByPicture(options: object, opened?: OpenPicture): Notice[] {
  const forDrawn = !opened ? ['style'] : opened.exact ? ['style', 'maxSpaces'] : [];
  return opened?.image ? [] : withoutEffect(options, [...FOR_IMAGES, ...forDrawn], 'no-image');
}

/** For a puzzle that is printed as it was saved. What it has already is no news. */
export function unusedBySaved(options: object, puzzle: Puzzle): Notice[] {
  const { upright: _, ...fixed } = { ...GAME_OPTIONS, ...HEADER_OPTIONS, ...PICTURE_OPTIONS };
  const has: Fields = {
    ...rememberedBy(puzzle),
    difficulty: puzzle.difficulty,
    junior: puzzle.difficulty === 'junior',
    colour: Boolean(puzzle.colours),
  };
  const differing = Object.keys(fixed).filter((name) => `${(options as Fields)[name] ?? has[name]}` !== `${has[name]}`);
  // Here an option that is turned off does ask for something.
  const asked = differing.filter((name) => (options as Fields)[name] !== false || has[name]);
  return withoutEffect(Object.fromEntries(asked.map((name) => [name, true])), asked, 'saved');
}

export const unusedBesideLevel = (options: GameOptions): Notice[] =>
  spelledOut(options).difficulty === 'junior' ? [] : withoutEffect(options, ['junior'], 'level');

export const unusedWithoutCards = (options: object): Notice[] =>
  withoutEffect(options, ['basic', 'advanced', 'reserve'], 'no-cards');
