// The options that shape a game of Paint by Numbers.
import { refuse } from '../../core/errors.js';
import { GRID } from '../../core/mask.js';
import { notice } from '../../core/notice.js';
import { oneOf, onOrOff, whole, written } from '../../core/option-kinds.js';
import { checkOptions, declareOptions, type OptionsOf, settled } from '../../core/options.js';
import { DIFFICULTIES, MAX_REROLLS, MAX_TURNS, PLAYER_COUNTS } from './puzzle.js';

export const NUMBERINGS = ['auto', 'classic', 'tuned'] as const;
export type Numbering = (typeof NUMBERINGS)[number];

/** The largest paint space that the generator deals. One roll in 33 makes it. */
export const LARGEST_SUM = 24;
const LARGEST_HEADER = 99;
/** With two spaces of overtime, this fills two rows of the track. */
export const AIMED_TURNS = 22;

/** It changes only how a puzzle is printed, so `print` has it too. */
export const UPRIGHT_OPTIONS = declareOptions('Game', {
  upright: { kind: onOrOff, help: 'Print every number upright, with a mark towards its owner' },
});

export const GAME_OPTIONS = declareOptions('Game', {
  patches: {
    kind: onOrOff,
    help: 'Always let one number paint a patch of squares; with --no-patches, never',
    otherwise: 'where the picture needs them',
  },
  junior: {
    kind: onOrOff,
    help: 'A first sheet for a young child: easy, short, in patches and upright, with sums up to 12',
    preset: { difficulty: 'easy', patches: true, upright: true, maxNumber: 12, turns: 16 },
    common: true,
  },
  difficulty: {
    kind: oneOf(DIFFICULTIES),
    help: 'How hard the game is to win',
    default: 'normal',
    common: true,
  },
  players: {
    kind: oneOf(PLAYER_COUNTS),
    help: 'Make the sheet for just this many',
    otherwise: 'a finish mark for each',
    common: true,
  },
  odds: { kind: whole(10, 95), help: 'The percent of games to be won', otherwise: "the level's" },
  turns: {
    kind: whole(1, MAX_TURNS),
    help: 'A hard limit on the white turn spaces, extra turns included',
    otherwise: `aim at ${AIMED_TURNS}`,
  },
  extraTurns: {
    kind: whole(0, MAX_TURNS - 1),
    help: 'Add turns to every budget, for a kinder game',
    default: 0,
  },
  rerolls: {
    kind: whole(0, MAX_REROLLS),
    help: 'How many re-rolls the table has',
    otherwise: "the level's",
  },
  numbering: {
    kind: oneOf(NUMBERINGS),
    help: 'Headers 1 to 12 (classic), or fitted to the picture (tuned)',
    default: 'auto',
  },
  minNumber: { kind: whole(1, LARGEST_SUM), help: 'The smallest sum to paint', default: 1 },
  maxNumber: { kind: whole(1, LARGEST_SUM), help: 'The largest sum to paint', default: LARGEST_SUM },
  ...UPRIGHT_OPTIONS,
});

const header = whole(0, LARGEST_HEADER);
const isEdge = (value: unknown): value is number[] =>
  Array.isArray(value) && value.length === GRID && Array.from(value).every(header.accepts);
const edge = written<number[]>({
  takes: 'LIST',
  wanted: notice('twelve.headers', { count: GRID, most: LARGEST_HEADER }),
  read(typed) {
    const headers = (typed.match(/[^\s,;]+/g) ?? []).map(header.read);
    return isEdge(headers) ? headers : typed;
  },
  accepts: isEdge,
  jsonSchema: {
    anyOf: [
      { type: 'string' },
      {
        type: 'array',
        minItems: GRID,
        maxItems: GRID,
        items: { type: 'integer', minimum: 0, maximum: LARGEST_HEADER },
      },
    ],
  },
});

/** They suit one picture, so a pack takes them only on a picture of its manifest. */
export const HEADER_OPTIONS = declareOptions('Game', {
  rowHeaders: { kind: edge, help: 'Your own twelve row headers, parted by commas' },
  columnHeaders: { kind: edge, help: 'The same for the columns. An edge that is left out has 1 to 12' },
});

export interface GameOptions extends OptionsOf<typeof GAME_OPTIONS & typeof HEADER_OPTIONS> {}

export function hasOwnHeaders({ rowHeaders, columnHeaders }: GameOptions): boolean {
  return rowHeaders !== undefined || columnHeaders !== undefined;
}

/** With presets and defaults filled in. The largest sum of `junior` also yields to options that imply larger ones. */
export function settledGame<Options extends GameOptions>(
  options: Options,
): ReturnType<typeof settled<typeof GAME_OPTIONS, Options>> {
  const { minNumber = 0, numbering, maxNumber } = options;
  const needsRoom =
    minNumber > GAME_OPTIONS.junior.preset.maxNumber || numbering === 'classic' || hasOwnHeaders(options);
  return settled(GAME_OPTIONS, needsRoom && maxNumber === undefined ? { ...options, maxNumber: LARGEST_SUM } : options);
}

export function checkGameOptions(options: GameOptions): void {
  checkOptions(GAME_OPTIONS, options);
  checkOptions(HEADER_OPTIONS, options);
  const { turns, extraTurns, minNumber, maxNumber, numbering } = settledGame(options);
  if (hasOwnHeaders(options) && numbering !== 'auto') {
    refuse(notice('numbering-and-headers', { numbering }));
  }
  if (minNumber > maxNumber) {
    const settings = { minNumber: maxNumber, maxNumber: minNumber };
    refuse(notice('sums-crossed', { minNumber, maxNumber }, { settings }));
  }
  if (turns !== undefined && extraTurns >= turns) {
    refuse(notice('only-extra-turns', { turns, extraTurns }));
  }
  if (numbering === 'classic' && maxNumber < 2) {
    refuse(notice('classic-sums-too-large', { numbering, maxNumber }, { settings: { numbering: 'tuned' } }));
  }
}
