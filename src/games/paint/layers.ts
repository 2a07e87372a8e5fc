// Options that come from several places: a saved puzzle, a manifest, a chapter, the command line.
import type { Fields } from '../../core/fields.js';
import { given } from '../../core/options.js';
import { LEVELS } from './levels.js';
import { GAME_OPTIONS, type GameOptions, hasOwnHeaders } from './options.js';
import type { Puzzle } from './puzzle.js';
import { rememberedBy } from './remembered.js';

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
