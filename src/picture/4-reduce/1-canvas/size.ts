// The measures of the square canvas on which a subject is studied.
import type { Size } from '../../../raster/box.js';

/** Pixels across one cell when the subject spans the whole grid. */
export const CELL = 8;
/** Pixels along the subject's longer side. */
export const SPAN = 96;
/** Pixels along the canvas, which leaves a margin of half a cell. */
export const SIDE = 104;
export const PIXELS = SIDE * SIDE;
export const CANVAS: Size = { width: SIDE, height: SIDE };
