// The options that a puzzle keeps, and how they join those of a manifest, a chapter and the command line.
import type { Fields } from '../../core/fields.js';
import { onOrOff } from '../../core/option-kinds.js';
import { given, type Option, type OptionSet, optionsIn } from '../../core/options.js';
import { LEVELS } from './levels.js';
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

const JUNIOR = Object.entries(GAME_OPTIONS.junior.preset);

function without(options: Fields, names: readonly string[]): Fields {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !names.includes(name)));
}

/** Later layers win. So does a later `junior` over what it stands for, though a tighter bound from below stays. */
export function layered<Options extends GameOptions>(...layers: (Options | undefined)[]): Options {
  let merged: Fields = {};
  for (const layer of layers) {
    const below = merged;
    const overruled = JUNIOR.filter(([name, value]) => typeof value !== 'number' || Number(below[name]) > value);
    const kept =
      layer?.junior && !below.junior
        ? without(
            below,
            overruled.map(([name]) => name),
          )
        : below;
    merged = { ...kept, ...given(layer ?? {}) };
  }
  return merged as Options;
}

/** `asked`, and under it whatever the puzzle was made with that does not stand against it. */
export function overRemembered<Options extends GameOptions>(puzzle: Puzzle, asked: Options): Options {
  const made = rememberedBy(puzzle);
  const noLongerJunior = asked.junior === false && made.junior;
  const overruled = [
    ...JUNIOR.flatMap(([name, value]) => (noLongerJunior && (made as Fields)[name] === value ? name : [])),
    ...(made.rerolls === LEVELS[puzzle.difficulty].rerolls ? ['rerolls'] : []),
    ...(asked.difficulty && asked.difficulty !== puzzle.difficulty ? ['odds'] : []),
    ...(hasOwnHeaders(asked) ? ['numbering'] : []),
    ...(asked.numbering ? ['rowHeaders', 'columnHeaders'] : []),
    ...(Number(asked.minNumber) > Number(made.maxNumber) ? ['maxNumber'] : []),
    ...(Number(made.minNumber) > Number(asked.maxNumber) ? ['minNumber'] : []),
  ];
  return layered(without(made as Fields, overruled) as Options, asked);
}
