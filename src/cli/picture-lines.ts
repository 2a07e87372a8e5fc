// Draws a mask or its colours in the terminal, two characters to a cell so that cells are square.

import { CRAYONS, crayonsIn, isCrayon } from '../core/crayons.js';
import { channelsOfHex } from '../raster/colour.js';

const [PAPER, DOTS] = ['#ffffff', '#b0b0b0'];
const [FOREGROUND, BACKGROUND] = [38, 48];
/** The levels of each channel among a terminal's 256 colours. */
const CUBE = [0, 95, 135, 175, 215, 255];
const FIRST_OF_CUBE = 16;

/** In bits. It heeds NO_COLOR and the like. */
const colourDepth = (): number => (process.stdout.isTTY ? process.stdout.getColorDepth() : 1);

function ansi(layer: number, hex: string, depth: number): string {
  const levels = channelsOfHex(hex);
  if (depth > 8) return `\x1b[${layer};2;${levels.join(';')}m`;
  const gaps = levels.map((level) => CUBE.map((step) => Math.abs(step - level)));
  const index = gaps.reduce((sum, each) => CUBE.length * sum + each.indexOf(Math.min(...each)), 0);
  return `\x1b[${layer};5;${FIRST_OF_CUBE + index}m`;
}

/** Crayons are shown on white, so that black shows in a dark terminal; or as their letters, where there is no colour. */
export function pictureLines(cells: readonly string[], depth = colourDepth()): string[] {
  if (depth < 8 || crayonsIn(cells).length === 0) {
    return cells.map((row) => row.replace(/./g, (cell) => ({ '#': '██', '.': '··' })[cell] ?? cell + cell));
  }
  const stretch = (run: string, cell: string): string =>
    isCrayon(cell)
      ? ansi(BACKGROUND, CRAYONS[cell].printed, depth) + '  '.repeat(run.length)
      : ansi(BACKGROUND, PAPER, depth) + '··'.repeat(run.length);
  return cells.map((row) => `${ansi(FOREGROUND, DOTS, depth)}${row.replace(/(.)\1*/g, stretch)}\x1b[0m`);
}

/** Such as `R red, K black`. */
export function crayonKey(cells: readonly string[]): string {
  return crayonsIn(cells)
    .map((crayon) => `${crayon} ${CRAYONS[crayon].name}`)
    .join(', ');
}
