// The options that a puzzle keeps, and how they join those of a manifest, a chapter and the command line.
import { onOrOff } from '../../core/option-kinds.js';
import { given, type Option, type OptionSet, optionsIn } from '../../core/options.js';
import { LEVELS } from './levels.js';
import { areClassic } from './numbering/plan.js';
import { GAME_OPTIONS, type GameOptions, hasOwnHeaders, spelledOut } from './options.js';
import { isUpright, type Puzzle, playerCountsOf, type RememberedOptions } from './puzzle.js';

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

/** What `junior` stood for, beside `easy`, in the puzzles that have that key. */
const JUNIOR_KEY = { maxNumber: 12, turns: 16 };

/** Those of the keys that a puzzle holds. One at its default is left out, but for a junior's `upright`. */
export function worthKeeping(keys: RememberedOptions & Pick<Puzzle, 'difficulty'>): RememberedOptions {
  const isUsual = (name: string, value: unknown): boolean =>
    value === ((REMEMBERED_OPTIONS as OptionSet)[name].default ?? false) &&
    !(name === 'upright' && isUpright({ ...keys, upright: undefined }));
  return Object.fromEntries(Object.entries(optionsIn(REMEMBERED_OPTIONS, keys)).filter((key) => !isUsual(...key)));
}

/** What a puzzle keeps of the options that it is made with, which are settled. */
export function toRemember(options: GameOptions & Pick<Puzzle, 'difficulty'>): RememberedOptions {
  const { turns: mostTurns, odds: aimedOdds } = options;
  return worthKeeping({ ...options, mostTurns, aimedOdds, ownHeaders: hasOwnHeaders(options) });
}

/** The options that make another puzzle like a saved one, as far as it tells. */
export function rememberedBy(puzzle: Puzzle): GameOptions {
  const { difficulty, seats, rerolls, rowHeaders, columnHeaders } = puzzle;
  const [players, ...others] = playerCountsOf(puzzle);
  const { mostTurns: turns, aimedOdds: odds, ownHeaders, ...kept } = worthKeeping(puzzle);
  // One number a square under other headers than the published ones was asked for.
  const patches = puzzle.patches ? true : areClassic(puzzle) ? undefined : false;
  const made = spelledOut<GameOptions>({
    difficulty,
    seats,
    players: others.length === 0 ? players : undefined,
    ...kept,
    ...(ownHeaders && { rowHeaders, columnHeaders }),
    turns,
    odds,
    patches,
    rerolls,
  });
  for (const name of ['maxNumber', 'turns'] as const) {
    if (made.difficulty !== difficulty && made[name] === JUNIOR_KEY[name]) delete made[name];
  }
  return given(made);
}

/** Later layers win, also where they name the level or the players in another way. */
export function layered<Options extends GameOptions>(...layers: (Options | undefined)[]): Options {
  let merged: GameOptions = {};
  for (const layer of layers) {
    const above = given(spelledOut<GameOptions>(layer ?? {}));
    const noLongerJunior = layer?.junior === false && merged.difficulty === 'junior';
    if (noLongerJunior) delete merged.difficulty;
    if (noLongerJunior || above.difficulty || (above.players ?? merged.players) !== merged.players) delete merged.seats;
    merged = { ...merged, ...above };
  }
  return merged as Options;
}

/** `asked`, and under it whatever the puzzle was made with that does not stand against it. */
export function overRemembered<Options extends GameOptions>(puzzle: Puzzle, asked: Options): Options {
  const made = rememberedBy(puzzle);
  const { difficulty = made.difficulty } = spelledOut(asked);
  const overruled = [
    ...(made.rerolls === LEVELS[puzzle.difficulty].rerolls ? ['rerolls'] : []),
    ...(difficulty === made.difficulty ? [] : ['odds']),
    ...(hasOwnHeaders(asked) ? ['numbering'] : []),
    ...(asked.numbering ? ['rowHeaders', 'columnHeaders'] : []),
    ...(Number(asked.minNumber) > Number(made.maxNumber) ? ['maxNumber'] : []),
    ...(Number(made.minNumber) > Number(asked.maxNumber) ? ['minNumber'] : []),
  ];
  const kept = Object.entries(made).filter(([name]) => !overruled.includes(name));
  return layered(Object.fromEntries(kept) as Options, asked);
}
