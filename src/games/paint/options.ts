// The options that shape a game of Paint by Numbers.
import { refuse } from '../../core/errors.js';
import { notice } from '../../core/notice.js';
import { oneOf, whole } from '../../core/option-kinds.js';
import {
  checkOptions,
  declareOptions,
  type Option,
  type OptionSet,
  type OptionsOf,
  optionsIn,
  settled,
} from '../../core/options.js';
import { DIFFICULTIES, MAX_REROLLS, MAX_TURNS, PLAYER_COUNTS, type Puzzle, playerCountsOf } from './puzzle.js';

export const NUMBERINGS = ['auto', 'classic', 'tuned'] as const;
export type Numbering = (typeof NUMBERINGS)[number];

/** The largest paint space that the generator deals. One roll in 33 makes it. */
export const LARGEST_SUM = 24;
/** With two spaces of overtime, this fills two rows of the track. */
export const AIMED_TURNS = 22;

export const GAME_OPTIONS = declareOptions('Game', {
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
  turns: {
    kind: whole(1, MAX_TURNS),
    help: 'A hard limit on the white turn spaces, extra turns included',
    otherwise: `aim at ${AIMED_TURNS}`,
  },
  extraTurns: {
    kind: whole(0, MAX_TURNS - 1),
    help: 'Add turns to every budget, for a kinder game',
    default: 0,
    remembered: true,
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
});

export interface GameOptions extends OptionsOf<typeof GAME_OPTIONS> {}

export function checkGameOptions(options: GameOptions): void {
  checkOptions(GAME_OPTIONS, options);
  const { turns, extraTurns, minNumber, maxNumber, numbering } = settled(GAME_OPTIONS, options);
  if (minNumber > maxNumber) {
    const settings = { minNumber: maxNumber, maxNumber: minNumber };
    const template = '{=minNumber} is above {=maxNumber}; swap them.';
    refuse(notice('sums-crossed', template, { minNumber, maxNumber }, { settings }));
  }
  if (turns !== undefined && extraTurns >= turns) {
    const template = '{=turns} includes {=extraTurns}, which leaves no turn for the game; raise {@turns}.';
    refuse(notice('only-extra-turns', template, { turns, extraTurns }));
  }
  if (numbering === 'classic' && maxNumber < 2) {
    const template = '{=numbering} has no sum below 2, so it cannot meet {=maxNumber}; {settings}.';
    refuse(notice('classic-sums-too-large', template, { numbering, maxNumber }, { settings: { numbering: 'tuned' } }));
  }
}

type Declared = typeof GAME_OPTIONS;
type Remembered = {
  [Name in keyof Declared as Declared[Name] extends { remembered: true } ? Name : never]: Declared[Name];
};

/** The optional keys of a puzzle that hold options. */
export const REMEMBERED_OPTIONS = Object.fromEntries(
  Object.entries<Option>(GAME_OPTIONS).filter(([, { remembered }]) => remembered),
) as Remembered;
export type RememberedOptions = OptionsOf<Remembered>;

/** Those of the options that a puzzle holds. One at its default is left out. */
export function toRemember(options: object): RememberedOptions {
  const kept = Object.entries(optionsIn(REMEMBERED_OPTIONS, options));
  return Object.fromEntries(kept.filter(([name, value]) => value !== (GAME_OPTIONS as OptionSet)[name].default));
}

/** The options that a saved puzzle was made with, as far as it tells. */
export function rememberedBy(puzzle: Puzzle): GameOptions {
  const { difficulty, rerolls } = puzzle;
  const [players, ...others] = playerCountsOf(puzzle);
  return { difficulty, ...(others.length === 0 && { players }), ...toRemember(puzzle), rerolls };
}
