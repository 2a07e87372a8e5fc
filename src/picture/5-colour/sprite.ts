// Gives the cells of a sprite their crayons. Every cell is meant, so none is smoothed away or left bare.
import { type Colours, inOneCrayon } from '../../core/crayons.js';
import type { Mask } from '../../core/mask.js';
import { colourAt } from '../../raster/colour.js';
import { opaqueIn, type Raster } from '../../raster/raster.js';
import { pixelsOf } from '../../raster/stencil.js';
import { paintsOf } from './2-paints.js';
import { chooseCrayons } from './3-crayons.js';
import { BARE, mismatch } from './swatches.js';
import { toneAt, writeTone } from './tone.js';

/** In gaps between tones. */
const NEARLY = 5;

/** `cells` has a pixel for each cell, and is opaque on the sprite. `mask` is how one pen draws it. */
export function spriteColours(cells: Raster, mask: Mask): Colours {
  const body = opaqueIn(cells);
  const tones = new Float32Array(3 * body.bits.length);
  for (const cell of pixelsOf(body)) writeTone(...colourAt(cells, cell), tones, 3 * cell);
  const isInkOrPaper = (cell: number): boolean =>
    Math.min(mismatch(toneAt(tones, cell), 'K'), mismatch(toneAt(tones, cell), BARE)) < NEARLY;
  if (pixelsOf(body).every(isInkOrPaper)) return inOneCrayon(mask, 'K');
  const { paints, paintAt } = paintsOf({ body, tones }, 0);
  const choices = [BARE, ...chooseCrayons(paints, { bareCoast: Number.POSITIVE_INFINITY, needed: [] })];
  return mask.map((row, y) => row.replace(/./g, (_, x) => choices[paintAt[y * cells.width + x]]));
}
