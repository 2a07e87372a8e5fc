// Draws a mask or its colours in the terminal, two characters to a cell so that cells are square.

import { CRAYONS, crayonsIn, isCrayon } from '../core/crayons.js';
import { GRID } from '../core/mask.js';
import type { PuzzlePicture } from '../make/make-puzzle.js';
import { channelsOfHex, lightness } from '../raster/colour.js';
import type { Terminal } from './terminal.js';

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

const SHADES = '█▓▒░ ';
/** In cells. A wider picture would wrap in 80 columns. */
const WIDEST_DOUBLED = 3 * GRID;
const MOST_SHOWN = 4;

const hexOf = (cell = '.'): string => (cell === '.' ? PAPER : CRAYONS[isCrayon(cell) ? cell : 'K'].printed);

function shadeOf(cell: string): string {
  const [red, green, blue] = channelsOfHex(hexOf(cell));
  return SHADES[Math.floor(((SHADES.length - 1) * (lightness(red, green, blue) + 0.5)) / 255)];
}

/** To be judged by eye, which letters cannot be: without colour it is in shades, and a wide one has two rows to a line. */
export function photoLines(cells: readonly string[], depth = colourDepth()): string[] {
  const isWide = cells[0].length > WIDEST_DOUBLED;
  if (depth >= 8 && !isWide) return pictureLines(cells, depth);
  const halves = (cell: string, below?: string): string =>
    `${ansi(FOREGROUND, hexOf(cell), depth)}${ansi(BACKGROUND, hexOf(below), depth)}▀`;
  return cells.flatMap((row, y) => {
    if (isWide && y % 2) return [];
    if (depth < 8) return row.replace(/./g, (cell) => shadeOf(cell).repeat(isWide ? 1 : 2)).trimEnd();
    return `${row.replace(/./g, (cell, x) => halves(cell, cells[y + 1]?.[x]))}\x1b[0m`;
  });
}

/** No test tells whether a photo can still be named, so its maker is shown it. A secret picture is never a photo. */
export function showPhotos(photos: readonly PuzzlePicture[], terminal: Terminal): void {
  if (terminal.json || photos.length === 0) return;
  for (const { source, mask, colours } of photos.slice(0, MOST_SHOWN)) {
    terminal.summary(`${source} became:`);
    terminal.drawing(photoLines(colours ?? mask).join('\n'));
  }
  const larger =
    photos[0].mask.length * photos[0].mask[0].length > GRID * GRID ? 'more --tiles' : '"dicepress mural PICTURE"';
  const others =
    photos.length > MOST_SHOWN ? ` "dicepress preview" shows the other ${photos.length - MOST_SHOWN}.` : '';
  terminal.summary(`Hard to name? Try --crop round the face, or ${larger}.${others}`);
}
