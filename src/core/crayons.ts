// The box of ten crayons, and pictures coloured with them.
import type { Mask } from './mask.js';

/** By the letter that stands for each in files. `printed` is its colour on a page or a screen. */
export const CRAYONS = {
  R: { name: 'red', printed: '#e03131' },
  O: { name: 'orange', printed: '#f7861b' },
  Y: { name: 'yellow', printed: '#fcd21c' },
  G: { name: 'green', printed: '#37a447' },
  B: { name: 'blue', printed: '#2b7fdb' },
  V: { name: 'violet', printed: '#8447c2' },
  P: { name: 'pink', printed: '#f8a0bf' },
  N: { name: 'brown', printed: '#8f5a2e' },
  K: { name: 'black', printed: '#212226' },
  A: { name: 'grey', printed: '#a4a9b0' },
} as const;

export type Crayon = keyof typeof CRAYONS;

export type CrayonName = (typeof CRAYONS)[Crayon]['name'];

/** In the order of the box. */
export const CRAYON_LETTERS = Object.keys(CRAYONS) as Crayon[];

/** The most that one picture uses. */
export const MOST_CRAYONS = 5;

/** Rows like those of a mask, with a crayon's letter for each `#`. A puzzle's have a letter in every square. */
export type Colours = readonly string[];

export function isCrayon(letter: unknown): letter is Crayon {
  return typeof letter === 'string' && Object.hasOwn(CRAYONS, letter);
}

/** Rows and columns count from 0. */
export function crayonAt(colours: Colours, row: number, column: number): Crayon | undefined {
  const letter = colours[row]?.[column];
  return isCrayon(letter) ? letter : undefined;
}

/** In the order of the box, which says nothing of the picture. */
export function crayonsIn(colours: Colours): Crayon[] {
  return CRAYON_LETTERS.filter((letter) => colours.some((row) => row.includes(letter)));
}

export function maskOfColours(colours: Colours): Mask {
  return colours.map((row) => row.replace(/[^.]/g, '#'));
}

export function inOneCrayon(mask: Mask, crayon: Crayon): Colours {
  return mask.map((row) => row.replaceAll('#', crayon));
}
