// The options of a pack, and of each picture in it.
import { refuse } from '../../core/errors.js';
import { LIMITS, LONGEST_PATH } from '../../core/limits.js';
import { notice } from '../../core/notice.js';
import { millimetres, oneOf, onOrOff, text, whole } from '../../core/option-kinds.js';
import { checkOptions, declareOptions, type OptionsOf } from '../../core/options.js';
import { checkGameOptions, GAME_OPTIONS } from '../../games/paint/options.js';
import { GALLERY_OPTIONS, PICTURE_OPTIONS } from '../../picture/options.js';
import { CARD_OPTIONS, checkCardOptions } from '../cards.js';
import type { TypedRoster } from '../class/roster.js';
import { COLUMNS } from '../class/words.js';
import { LAYOUT_OPTIONS } from '../layout.js';
import { SHEET_OPTIONS, WORD_OPTIONS } from '../make-puzzle.js';
import { PUZZLE_PRINT_OPTIONS } from '../print-options.js';
import { ORDERS } from './order.js';

export const GALLERY_SHEETS = 12;
const MOST_JOBS = 256;

/** What each picture of a pack inherits. */
export const PICTURE_DEFAULTS = { ...PICTURE_OPTIONS, ...GAME_OPTIONS };
/** What a manifest may say of one picture. */
export const ITEM_OPTIONS = { ...SHEET_OPTIONS, ...PICTURE_OPTIONS };

const part = (name: string) => ({ kind: onOrOff, help: `Leave out ${name}`, default: true });

/** What shapes the booklet, once its puzzles exist. */
export const BOOKLET_OPTIONS = declareOptions('Pack', {
  title: { ...WORD_OPTIONS.title, help: 'The title on the cover' },
  subtitle: { kind: text(LIMITS.titleCharacters), help: 'The line under the title on the cover' },
  author: { kind: text(LIMITS.titleCharacters), help: 'For the cover and a copyright page' },
  introduction: { kind: text(LIMITS.introductionCharacters), help: 'Your own words, before the rules' },
  copyright: {
    kind: text(LIMITS.introductionCharacters),
    help: 'The lines of the copyright page',
    otherwise: '© and the author',
  },
  coverImage: {
    kind: text(LONGEST_PATH, 'FILE'),
    help: 'A picture for the cover',
    otherwise: 'a sheet that is half painted',
  },
  coverStyle: { kind: oneOf(['inset', 'full']), help: 'Whether that picture fills the cover', default: 'inset' },
  spine: { kind: millimetres(0, 100), help: 'Also write the cover of a book with a spine this thick' },
  order: {
    kind: oneOf(ORDERS),
    help: 'By level and then length, or as listed',
    otherwise: "as listed, but the gallery's choice by level",
  },
  seed: WORD_OPTIONS.seed,
  tens: { ...PUZZLE_PRINT_OPTIONS.tens, default: 4 },
  challenges: { kind: whole(0, LIMITS.sheets), help: 'Add challenge cards', default: 0, group: 'Sums of Ten' },
  ...CARD_OPTIONS,
  answers: { ...PUZZLE_PRINT_OPTIONS.answers, help: "Where answers go. A class set's are separate", default: 'end' },
  cover: part('the cover'),
  contents: part('the contents'),
  rules: part('the rules'),
  wall: part('the gallery wall, on which players record their pictures'),
  credits: part('the credits'),
  split: { kind: onOrOff, help: 'Write a file for each sheet, in place of one booklet' },
});

/** The keys at the top of a manifest. */
export const MANIFEST_OPTIONS = declareOptions('Pack', {
  ...BOOKLET_OPTIONS,
  sheets: part('the Mystery Pictures'),
  count: {
    kind: whole(1, LIMITS.sheets),
    help: 'How many Mystery Pictures; above the number of pictures, they are reused',
    otherwise: `one each, or ${GALLERY_SHEETS} from the gallery`,
    common: true,
  },
  roster: {
    kind: text(LONGEST_PATH, 'FILE'),
    help: 'A class list: a named sheet for each table, or for each child',
  },
  columns: { kind: COLUMNS, help: "What the class list's columns hold", otherwise: 'as its headings say' },
  ...GALLERY_OPTIONS,
  ...LAYOUT_OPTIONS,
});

/** What a chapter may say, beside its title, defaults and pictures. */
export const CHAPTER_OPTIONS = {
  introduction: { ...BOOKLET_OPTIONS.introduction, help: 'Your own words, on the first page of the chapter' },
  count: MANIFEST_OPTIONS.count,
  ...GALLERY_OPTIONS,
};

export const PACK_OPTIONS = declareOptions('Pack', {
  ...MANIFEST_OPTIONS,
  ...PICTURE_DEFAULTS,
  jobs: { kind: whole(1, MOST_JOBS), help: 'The most threads to use', otherwise: 'one for each core' },
});

export type PictureDefaults = OptionsOf<typeof PICTURE_DEFAULTS>;
export type ItemOptions = OptionsOf<typeof ITEM_OPTIONS>;
export interface BookletOptions extends OptionsOf<typeof BOOKLET_OPTIONS> {}
export interface PackOptions extends Omit<OptionsOf<typeof PACK_OPTIONS>, 'roster'> {
  roster?: string | TypedRoster;
  /** @internal Nothing will be done with its puzzles but to print the booklet. */
  printOnly?: boolean;
  onProgress?(done: number, total: number): void;
}

export function checkBookletOptions(options: BookletOptions): void {
  checkOptions(BOOKLET_OPTIONS, options);
  checkCardOptions(options);
  if (options.spine !== undefined && options.split) refuse(notice('spine-and-split'));
}

export function checkPackOptions(options: PackOptions): void {
  const { name, text } = (options.roster ?? {}) as Partial<TypedRoster>;
  const isTyped = typeof name === 'string' && typeof text === 'string';
  checkOptions(PACK_OPTIONS, { ...options, roster: isTyped ? undefined : (options.roster as string) });
  checkBookletOptions(options);
  checkGameOptions(options);
}
