// Fills a drawn outline, even where the pen left gaps.

import { longerSide } from '../../../raster/box.js';
import { grown } from '../../../raster/morphology.js';
import { filled, holesOf, reachedFrom, spread, unionOf } from '../../../raster/regions.js';
import {
  areaOf,
  boundsOf,
  either,
  inverse,
  padded,
  pixelsOf,
  type Stencil,
  stencilOf,
} from '../../../raster/stencil.js';

// Gaps to close, as shares of the drawing's size. The wider one is, the more room must lie behind it.
const GAPS = [
  { gap: 0.016, room: 0.03 },
  { gap: 0.036, room: 0.075 },
  { gap: 0.07, room: 0.22 },
  { gap: 0.12, room: 0.38 },
];
const [OUTSIDE, INSIDE] = [1, 2];

/**
 * A room is a space that a disc cannot roll out of, and that is much wider than the disc. Each pixel then goes to
 * the room or the outside, whichever is nearer, which closes a gap straight across. The space between two legs is
 * no wider than its opening, and so stays open.
 */
function withRooms(shape: Stencil, radius: number, roomRadius: number): Stencil {
  const thickened = grown(shape, radius);
  const pockets = unionOf(shape, holesOf(thickened));
  if (areaOf(pockets) === 0) return shape;
  const rooms = reachedFrom(inverse(grown(shape, roomRadius)), pockets, 'sides');
  if (areaOf(rooms) === 0) return shape;
  const labels = inverse(either(thickened, pockets)).bits;
  for (const pixel of pixelsOf(rooms)) labels[pixel] = INSIDE;
  spread(labels, inverse(shape));
  return filled(stencilOf(shape, (pixel) => labels[pixel] !== OUTSIDE));
}

export function filledOutline(strokes: Stencil): Stencil {
  const size = longerSide(boundsOf(strokes));
  // The disc needs room to roll round a drawing that reaches the edge.
  const margin = Math.ceil((size * Math.max(...GAPS.map(({ gap }) => gap))) / 2) + 2;
  let shape = filled(padded(strokes, margin));
  for (const { gap, room } of GAPS) shape = withRooms(shape, Math.max(1, (size * gap) / 2), (size * room) / 2);
  return padded(shape, -margin);
}
