// Every option of the command line, once. docs/commands.md lists the same ones, and a test compares the two.
import {
  ANSWER_PLACES,
  DIFFICULTIES,
  LANGUAGES,
  NUMBERINGS,
  PAPERS,
  type PackOptions,
  type PaintOptions,
  RESERVE_RULES,
  type SaveOptions,
  STYLE_CHOICES,
  TEMPLATES,
} from '../index.js';

export interface Option {
  /** What follows the flag. A switch has nothing, `N` is a whole number, and a list is the only words allowed. */
  takes?: string | readonly string[];
  /** Offered by shell completion, where other values are allowed too. */
  suggests?: readonly string[];
  alias?: string;
  help: string;
}

export const OPTION_GROUPS = {
  Files: {
    out: { takes: 'FILE', alias: 'o', help: 'A .pdf, .svg or .png. Default: a new PDF in out/' },
    answers: { takes: ANSWER_PLACES, help: 'Where answers go. Default: separate; in a pack, end' },
    save: { takes: 'FILE', help: 'Also save the mask or the puzzles, to edit or print again' },
    force: { help: 'Let --save replace a file' },
    json: { help: 'Print results as JSON, one object a line' },
  },
  Picture: {
    style: { takes: STYLE_CHOICES, help: 'How an image is drawn. Default: auto' },
    'max-spaces': { takes: 'N', help: 'The most paint spaces for an image. Default: 64' },
    invert: { help: 'Swap subject and background' },
    threshold: { takes: 'N', help: 'From 0 to 255: what is darker is the subject' },
    crop: { takes: 'X,Y,W,H', help: 'Use only this part of the image, in pixels' },
    theme: { takes: 'NAME', help: 'Take gallery pictures of one theme, such as animals' },
  },
  Game: {
    difficulty: { takes: DIFFICULTIES, help: 'Default: normal' },
    players: { takes: 'N', help: 'Make the sheet for just 1, 2, 3 or 4 players' },
    turns: { takes: 'N', help: 'The most white turn spaces, up to 46. Default: aim at 22' },
    'extra-turns': { takes: 'N', help: 'Add turns to every budget, for a kinder game' },
    rerolls: { takes: 'N', help: "From 0 to 12. Default: the level's" },
    numbering: { takes: NUMBERINGS, help: 'Headers 1 to 12, or fitted to the picture. Default: auto' },
    'min-number': { takes: 'N', help: 'The smallest sum to paint' },
    'max-number': { takes: 'N', help: 'The largest sum to paint, up to 24' },
    seed: { takes: 'TEXT', help: 'The same seed gives the same pages. Default: a fresh one' },
    title: { takes: 'TEXT', help: 'What players see before they play' },
    answer: { takes: 'TEXT', help: "What they see after. Default: the picture's name" },
  },
  'Sums of Ten': {
    tens: { takes: 'N', help: 'Add scorecards. Default: none; in a pack, 4' },
    basic: { help: 'Cards without highlighted squares and small boxes' },
    advanced: { help: 'Cards with the advanced set-up already rolled' },
    reserve: { takes: RESERVE_RULES, help: 'any-order is the easier game. Default: ordered' },
    challenge: { help: 'Cards with all dice already rolled, and a best score' },
    challenges: { takes: 'N', help: 'Add challenge cards' },
  },
  Pack: {
    subtitle: { takes: 'TEXT', help: 'The line under the title on the cover' },
    'no-cover': { help: 'Leave out the cover' },
    'no-contents': { help: 'Leave out the contents' },
    'no-rules': { help: 'Leave out the rules' },
    'no-sheets': { help: 'Leave out the Mystery Pictures' },
    'no-credits': { help: 'Leave out the credits' },
    split: { help: 'Write a file for each sheet' },
    book: { help: 'Add a gutter and an even page count, for binding' },
    jobs: { takes: 'N', help: 'The most threads to use. Default: one for each core' },
  },
  Pages: {
    count: { takes: 'N', help: 'How many cards, or how many Mystery Pictures in a pack' },
    paper: { takes: 'SIZE', suggests: Object.keys(PAPERS), help: 'a4, letter, a5, legal, or WxH such as 6x9in' },
    'per-page': { takes: 'N', help: '1, 2 or 4. Default: 1 for sheets, 2 for cards' },
    template: { takes: 'NAME|FILE', suggests: TEMPLATES, help: `${TEMPLATES.join(', ')}, or your own file` },
    lang: { takes: 'CODE', suggests: LANGUAGES, help: `${LANGUAGES.join(', ')}. Default: the locale's, else en` },
  },
  Studio: {
    port: { takes: 'N', help: 'The port to listen on; 0 takes a free one' },
    'no-open': { help: 'Only print the address; do not open the browser' },
  },
} as const satisfies Record<string, Record<string, Option>>;

type Groups = typeof OPTION_GROUPS;
export type Flag = { [Group in keyof Groups]: keyof Groups[Group] }[keyof Groups];

export const OPTIONS = Object.assign({}, ...Object.values(OPTION_GROUPS)) as Record<Flag, Option>;

/** The options as typed, under their names in the API: `--max-spaces` is `maxSpaces`, and `--no-cover` is `cover`. */
export interface Flags extends PaintOptions, PackOptions, Pick<SaveOptions, 'out' | 'save' | 'force'> {
  json?: boolean;
  challenge?: boolean;
  port?: number;
  open?: boolean;
}

export const PICTURE_FLAGS = ['style', 'max-spaces', 'invert', 'threshold', 'crop'] as const;
export const GAME_FLAGS = [
  'difficulty',
  'players',
  'turns',
  'extra-turns',
  'rerolls',
  'numbering',
  'min-number',
  'max-number',
] as const;
export const CARD_FLAGS = ['basic', 'advanced', 'reserve'] as const;
export const PAGE_FLAGS = ['out', 'paper', 'per-page', 'template', 'lang'] as const;
export const SAVE_FLAGS = ['save', 'force'] as const;
