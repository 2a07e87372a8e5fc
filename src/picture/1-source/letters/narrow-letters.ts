// Hints, as a font has for small sizes: letters whose diagonals or hooks are lost in half the grid, where M reads as H.
import { type Stencil, stencilFrom } from '../../../raster/stencil.js';

export const NARROW_COLUMNS = 5;

/** The letters that share a form, and its rows. Those with a star repeat, in turn, to make up the height. */
const FORMS: [letters: string, rows: string][] = [
  ['AАΑ', '..#.. .#.#. #...#* ##### #...#*'],
  ['JЈ', '...#* ...# ...# #..# .##.'],
  ['MМΜм', '#...# ##.## #.#.# #...#* #...#'],
  ['NΝ', '#...#* ##..# #.#.# #..## #...#*'],
  ['Vvν', '#...#* #...# .#.#.* .#.#. ..#..'],
  ['Ww', '#...#* #...# #.#.#* #.#.# .#.#.'],
  ['XxХхΧ', '#...#* .#.#. ..#.. .#.#. #...#*'],
  ['YΥ', '#...#* .#.#. ..#..* ..#.. ..#..'],
  ['Жж', '#.#.#* #.#.# .###. #.#.# #.#.#*'],
  ['Ии', '#...#* #..## #.#.# ##..# #...#*'],
  ['Ω', '.###. #...#* #...# .#.#. ##.##'],
  ['π', '##### .#.#.* .#.#. .#.#. .#.##'],
  ['%', '##..#* ##.#. ..#.. .#.## #..##*'],
];

/** The form of `letter`, if it has one that is no taller than `height`. */
export function narrowLetter(letter: string, height: number): Stencil | undefined {
  const form = FORMS.find(([letters]) => letters.includes(letter))?.[1].split(' ');
  if (!form || form.length > height) return undefined;
  const starred = [...form.keys()].filter((i) => form[i].endsWith('*'));
  const repeats = Array.from({ length: height - form.length }, (_, i) => starred[i % starred.length]);
  const rows = [...form.keys(), ...repeats].sort((a, b) => a - b).map((i) => form[i].replace('*', ''));
  return stencilFrom(rows[0].length, height, (x, y) => rows[y][x] === '#');
}
