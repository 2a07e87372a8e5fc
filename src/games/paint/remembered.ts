// The options that a puzzle keeps, and hands on to puzzles that are made from it.
import type { Fields } from '../../core/fields.js';
import { onOrOff } from '../../core/option-kinds.js';
import { given, type Option, type OptionSet, optionsIn } from '../../core/options.js';
import { areClassic } from './numbering/plan.js';
import { GAME_OPTIONS, type GameOptions, hasOwnHeaders } from './options.js';
import { type Puzzle, playerCountsOf, type RememberedOptions } from './puzzle.js';

const { junior, upright, extraTurns, numbering, minNumber, maxNumber } = GAME_OPTIONS;

/** How each of those keys of a puzzle is read. */
export const REMEMBERED_OPTIONS = {
  junior,
  extraTurns,
  numbering,
  minNumber,
  maxNumber,
  upright,
  mostTurns: GAME_OPTIONS.turns,
  aimedOdds: GAME_OPTIONS.odds,
  ownHeaders: { kind: onOrOff, help: 'Its headers were given, not chosen' },
} satisfies Record<keyof RememberedOptions, Option>;

/** Those of the keys that a puzzle holds. One at its default is left out, unless it overrules the junior preset. */
export function worthKeeping(keys: RememberedOptions): RememberedOptions {
  const preset: Fields = keys.junior ? GAME_OPTIONS.junior.preset : {};
  return Object.fromEntries(
    Object.entries(optionsIn(REMEMBERED_OPTIONS, keys)).filter(
      ([name, value]) => name in preset || value !== ((REMEMBERED_OPTIONS as OptionSet)[name].default ?? false),
    ),
  );
}

/** What a puzzle keeps of the options that it is made with. */
export function toRemember(options: GameOptions): RememberedOptions {
  return worthKeeping({
    ...options,
    mostTurns: options.turns,
    aimedOdds: options.odds,
    ownHeaders: hasOwnHeaders(options),
  });
}

/** The options that a saved puzzle was made with, as far as it tells. */
export function rememberedBy(puzzle: Puzzle): GameOptions {
  const { difficulty, rerolls, rowHeaders, columnHeaders } = puzzle;
  const [players, ...others] = playerCountsOf(puzzle);
  const { mostTurns: turns, aimedOdds: odds, ownHeaders, ...kept } = worthKeeping(puzzle);
  // One number a square under other headers than the published ones was asked for.
  const patches = puzzle.patches ? true : kept.junior || !areClassic(puzzle) ? false : undefined;
  return given({
    difficulty,
    players: others.length === 0 ? players : undefined,
    ...kept,
    ...(ownHeaders && { rowHeaders, columnHeaders }),
    turns,
    odds,
    patches,
    rerolls,
  });
}
