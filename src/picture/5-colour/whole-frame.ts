// Draws all of a picture that has no background, on a grid that suits its stripes.
import { type Colours, maskOfColours } from '../../core/crayons.js';
import { centredOn, countSpaces, GRID, ONE_TILE } from '../../core/mask.js';
import { type Size, wholeOf } from '../../raster/box.js';
import { flattened, type Raster } from '../../raster/raster.js';
import { shrunk } from '../../raster/resample.js';
import { fullLike, type Stencil } from '../../raster/stencil.js';
import { inOneColour } from '../mural/one-colour.js';
import { tilesFor } from '../mural/tiles.js';
import { type DrawingOptions, isMural } from '../options.js';
import { type Drawing, MAX_SPACES_IN_COLOUR } from '../types.js';
import { tonesOf } from './1-tones.js';
import { paintsOf } from './2-paints.js';
import { chooseCrayons } from './3-crayons.js';
import { withEdgeClosed } from './5-cells.js';
import { BARE, type Choice } from './swatches.js';

const SIDE = 216;

interface Painting extends Size {
  choices: Choice[];
  /** For each pixel, its place in `choices`. */
  choiceAt: Uint8Array;
}

function paintingOf(raster: Raster): Painting {
  const view = flattened(shrunk(raster, wholeOf(raster), SIDE), 255);
  const { paints, paintAt } = paintsOf(tonesOf({ ...view, silhouette: fullLike(view) }), 2);
  const picks = chooseCrayons(paints, { bareCoast: 0, needed: [] });
  const choices = [...new Set(picks)];
  return {
    width: view.width,
    height: view.height,
    choices,
    choiceAt: paintAt.map((paint) => choices.indexOf(picks[paint - 1])),
  };
}

/** A colour with less than this part of its due of cells has its votes raised, by the step, so often at most. */
const DUE = { least: 0.55, step: 1.15, rounds: 12 };
/** Settles ties between mirrored cells alike. */
const FIRST_CHOICE = 1.02;

/** Each cell takes the colour that covers most of it, but thin stripes and stars are not all outvoted. */
function reduced(
  { width, height, choices, choiceAt }: Painting,
  columns: number,
  rows: number,
): { cells: Colours; misfit: number } {
  const covers = Array.from({ length: columns * rows }, () => choices.map(() => 0));
  const along = (at: number, length: number, count: number): number => Math.floor(((at + 0.5) * count) / length);
  choiceAt.forEach((choice, pixel) => {
    covers[along(Math.floor(pixel / width), height, rows) * columns + along(pixel % width, width, columns)][choice]++;
  });
  const dues = choices.map(
    (_, k) => (covers.reduce((sum, cover) => sum + cover[k], 0) * covers.length) / choiceAt.length,
  );
  const worths = choices.map((_, k) => FIRST_CHOICE ** -k);
  let picks: number[] = [];
  for (let round = 0; round <= DUE.rounds; round++) {
    picks = covers.map((cover) =>
      cover.reduce((best, _, k) => (cover[k] * worths[k] > cover[best] * worths[best] ? k : best), 0),
    );
    const short = [...dues.keys()].filter(
      (k) => picks.filter((pick) => pick === k).length < Math.floor(DUE.least * dues[k]),
    );
    if (short.length === 0) break;
    for (const k of short) worths[k] *= DUE.step;
  }
  const letters = picks.map((pick) => choices[pick]).join('');
  return {
    cells: Array.from({ length: rows }, (_, row) => letters.slice(row * columns, (row + 1) * columns)),
    misfit: 1 - picks.reduce((sum, pick, cell) => sum + covers[cell][pick], 0) / choiceAt.length,
  };
}

const allOf = (cells: Colours): Stencil => fullLike({ width: cells[0].length, height: cells.length });

/** White is the paper. Where it holds a corner and the cells beside it, the frame would be lost without an outline. */
function framed(cells: Colours): Colours {
  const isBareAt = (x: number, y: number): boolean => cells.at(y)?.at(x) === BARE;
  const ends = [
    [0, 1],
    [-1, -2],
  ];
  const hasBareCorner = ends.some(([x, nextX]) =>
    ends.some(([y, nextY]) => isBareAt(x, y) && isBareAt(nextX, y) && isBareAt(x, nextY)),
  );
  return hasBareCorner ? withEdgeClosed(cells, allOf(cells), 'A') : cells;
}

// Against the share of the picture that gets a wrong colour: what it costs to stretch it, and to draw it smaller.
const COSTS = { stretch: 0.3, shrinking: 0.45 };
const MOST_STRETCH = 1.3;
/** In cells: a mural's picture falls this far short of its tiles at most. */
const MOST_SPARE = 3;

export function drawWholeFrame(
  raster: Raster,
  { tiles: asked, maxSpaces = MAX_SPACES_IN_COLOUR, colour }: DrawingOptions,
): Drawing {
  const painting = paintingOf(raster);
  const tiles = !isMural(asked) ? ONE_TILE : asked === 'auto' ? tilesFor(raster) : asked;
  const [room, proportion] = [{ width: GRID * tiles.columns, height: GRID * tiles.rows }, raster.width / raster.height];
  const widest = Math.min(room.width, room.height * proportion);
  let best = { cells: [] as Colours, cost: Number.POSITIVE_INFINITY };
  for (let columns = room.width; columns > 0; columns--) {
    for (let rows = room.height; rows > 0; rows--) {
      const stretch = Math.abs(Math.log(columns / rows / proportion));
      const size = Math.sqrt((columns * rows * proportion) / widest ** 2);
      const least = COSTS.stretch * stretch + COSTS.shrinking * Math.max(0, 1 - size);
      const isFarOff =
        isMural(asked) && Math.max(Math.abs(columns - widest), Math.abs(rows - widest / proportion)) > MOST_SPARE;
      if (isFarOff || least >= best.cost || (stretch > Math.log(MOST_STRETCH) && rows > 1 && columns > 1)) continue;
      const { cells: plain, misfit } = reduced(painting, columns, rows);
      const cells = framed(plain);
      const fits = isMural(asked) || countSpaces(maskOfColours(cells)) <= maxSpaces;
      if (fits && least + misfit < best.cost) best = { cells, cost: least + misfit };
    }
  }
  const { cells } = best;
  const colours = centredOn(tiles, cells);
  if (colour !== false) return { mask: maskOfColours(colours), colours, style: 'fill', advice: [] };
  return { mask: centredOn(tiles, inOneColour(cells, allOf(cells))), style: 'detail', advice: [] };
}
