// Lays a mural's grid over a subject, and chooses the cells of its shape, keeping thin parts and narrow gaps.
import { GRID, type Tiles } from '../../core/mask.js';
import type { Size } from '../../raster/box.js';
import { grown, thickParts } from '../../raster/morphology.js';
import { regionsOf, unionOf } from '../../raster/regions.js';
import { inverse, padded, type Stencil, stencilOf, without } from '../../raster/stencil.js';
import { Overlay } from '../overlay.js';

/** A subject is widened or heightened by up to this factor to fill more of the grid. */
const MOST_STRETCH = 1.06;

/** The subject, as large as the tiles allow. The overlay has only the cells that it spans. */
export function overlayOn(subject: Size, tiles: Tiles): Overlay {
  const [columns, rows] = [GRID * tiles.columns, GRID * tiles.rows];
  const cell = Math.max(subject.width / columns, subject.height / rows);
  const lines = (length: number, most: number): number[] => {
    const exact = length / cell;
    const count = exact * MOST_STRETCH >= most ? most : Math.max(1, Math.round(exact));
    return Array.from({ length: count + 1 }, (_, i) => (i * length) / count);
  };
  return new Overlay({ xs: lines(subject.width, columns), ys: lines(subject.height, rows) }, subject);
}

// In cells: the radius of the widest part that is drawn as a line, and of the widest gap.
const LINE_RADIUS = 0.62;
const GAP_RADIUS = 0.5;
// Shares of a cell.
const NEARLY_FULL = 0.8;
const FAINTEST_LINE = 0.04;
const FAINTEST_GAP = 0.2;
const SMALLEST_PIECE = 2;

/** The parts that a disc of that radius cannot reach. */
function thinParts(stencil: Stencil, radius: number): Stencil {
  return without(stencil, grown(thickParts(stencil, radius), 1));
}

export function shapeOf(ink: Stencil, overlay: Overlay): Stencil {
  const margin = Math.ceil(overlay.cell) + 2;
  const room = padded(ink, margin);
  const lines = padded(thinParts(room, LINE_RADIUS * overlay.cell), -margin);
  const gaps = padded(thinParts(inverse(room), GAP_RADIUS * overlay.cell), -margin);
  const [cover, lineCover, gapCover] = [ink, lines, gaps].map((stencil) => overlay.cover(stencil));
  const [line, gap] = [overlay.traced(ink), overlay.traced(gaps)];
  const shape = stencilOf(overlay, (cell) => {
    if (line.bits[cell] && lineCover[cell] > FAINTEST_LINE) return true;
    if (gap.bits[cell] && gapCover[cell] > FAINTEST_GAP) return false;
    return cover[cell] - lineCover[cell] / 2 >= 0.5 || cover[cell] > NEARLY_FULL;
  });
  const isTelling = ({ area, runs: [[first]] }: ReturnType<typeof regionsOf>[number]): boolean =>
    area >= SMALLEST_PIECE || cover[first] > FAINTEST_GAP;
  return unionOf(shape, regionsOf(shape).filter(isTelling));
}
