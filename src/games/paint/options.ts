// The options that shape a game of Paint by Numbers.
import { refuse } from '../../core/errors.js';
import { GRID } from '../../core/mask.js';
import { clauses, notice } from '../../core/notice.js';
import { oneOf, onOrOff, whole, written } from '../../core/option-kinds.js';
import { checkOptions, declareOptions, given, type OptionsOf, settled } from '../../core/options.js';
import { easiestOf, LARGEST_SUM, LEVELS, largestSumFor } from './levels.js';
import {
  DIFFICULTIES,
  type Difficulty,
  isForJuniors,
  MAX_REROLLS,
  MAX_TURNS,
  PLAYER_COUNTS,
  type PlayerCount,
  type Puzzle,
} from './puzzle.js';

export const NUMBERINGS = ['auto', 'classic', 'tuned'] as const;
export type Numbering = (typeof NUMBERINGS)[number];

const LARGEST_HEADER = 99;
const AIMED_TURNS = { usual: 22, junior: 16 };

/** The budget that the generator aims at for the most players. */
export function aimedTurns(levels: Pick<Puzzle, 'difficulty' | 'seats'>): number {
  return AIMED_TURNS[isForJuniors(levels) ? 'junior' : 'usual'];
}

const level = oneOf(DIFFICULTIES);
const isSeating = (value: unknown): value is readonly Difficulty[] =>
  Array.isArray(value) &&
  PLAYER_COUNTS.some((count) => count === value.length) &&
  Array.from(value).every(level.accepts);
const seating = written<readonly Difficulty[]>({
  takes: 'LIST',
  wanted: notice('a-level-each', { levels: clauses(DIFFICULTIES, 'or') }),
  read(typed) {
    const levels = (typed.match(/[^\s,;]+/g) ?? []).map(level.read);
    return isSeating(levels) ? levels : typed;
  },
  accepts: isSeating,
  jsonSchema: {
    anyOf: [
      { type: 'string' },
      { type: 'array', minItems: 1, maxItems: PLAYER_COUNTS.length, items: { enum: DIFFICULTIES } },
    ],
  },
});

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
    help: 'For a young child: three dice and sums up to 10. Short for --difficulty junior',
    common: true,
  },
  difficulty: {
    kind: level,
    help: 'The sums to make, and how hard the game is to win',
    default: 'normal',
    common: true,
  },
  seats: { kind: seating, help: 'A level for each player as the pen passes, such as junior,hard', common: true },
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
    otherwise: `aim at ${AIMED_TURNS.usual}, or ${AIMED_TURNS.junior} for juniors`,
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
  minNumber: { kind: whole(1, LARGEST_SUM), help: 'The smallest sum to paint', otherwise: "the level's" },
  maxNumber: { kind: whole(1, LARGEST_SUM), help: 'The largest sum to paint', otherwise: "the level's" },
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

/** With the level that `junior` is short for, and the level and players that `seats` implies. */
export function spelledOut<Options extends GameOptions>(options: Options): Options {
  const { junior, seats, ...rest } = options;
  // A junior's sheet has long been an easy one, and may say both.
  const difficulty = junior && (options.difficulty ?? 'easy') === 'easy' ? 'junior' : options.difficulty;
  const implied = isSeating(seats) && { difficulty: easiestOf(seats), players: seats.length as PlayerCount };
  return { ...implied, ...given({ ...rest, seats, difficulty }) } as Options;
}

/** Spelled out, and with the defaults filled in. */
export function settledGame<Options extends GameOptions>(
  options: Options,
): ReturnType<typeof settled<typeof GAME_OPTIONS, Options>> {
  return settled(GAME_OPTIONS, spelledOut(options));
}

export function checkGameOptions(options: GameOptions): void {
  checkOptions(GAME_OPTIONS, options);
  checkOptions(HEADER_OPTIONS, options);
  const game = settledGame(options);
  const { turns, extraTurns, minNumber = 1, maxNumber = LARGEST_SUM, numbering, seats, difficulty, players } = game;
  if (seats && difficulty !== easiestOf(seats)) refuse(notice('seats-and-level', { difficulty }));
  if (seats && players !== seats.length)
    refuse(notice('seats-and-players', { players: `${players}`, count: seats.length }));
  const most = largestSumFor(LEVELS[difficulty].dice);
  if (minNumber > most) refuse(notice('sums-beyond-dice', { minNumber, most }));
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
