// Corrects a cut-out by strokes that say "keep this" and "not this".
//
// A stroke stands for all of the thing that it lies on. So the picture is cut again, with the stroke's colours counted
// heavily for its side; of what then changes, only what is joined to a stroke counts, and the rest stays as it was.
import { type Box, distance, longerSide, type Size } from '../../raster/box.js';
import { distancesTo } from '../../raster/distance.js';
import { grown } from '../../raster/morphology.js';
import type { Raster } from '../../raster/raster.js';
import { centreOf, type Region, reachedFrom, regionsOf, unionOf } from '../../raster/regions.js';
import { areaOf, either, emptyLike, inverse, type Stencil, without } from '../../raster/stencil.js';
import type { Hint } from '../types.js';
import { colourShares, coloursOf, RARE } from './1-foreground/colour-model.js';
import { cheapestCut } from './1-foreground/graph-cut.js';
import { tiesOf, UNIT } from './1-foreground/photo.js';

export interface Marked {
  keep: Stencil;
  drop: Stencil;
}

/** What the hints cover in a view of that region of their picture. A later one overrules an earlier. */
export function markedBy(hints: readonly Hint[], region: Box, view: Size): Marked {
  const scale = view.width / region.width;
  let [keep, drop] = [emptyLike(view), emptyLike(view)];
  for (const { keep: isKept, points, radius } of hints) {
    const path = emptyLike(view);
    points.forEach((to, i) => {
      const from = points[i - 1] ?? to;
      const steps = Math.min(4 * longerSide(view), Math.ceil(scale * distance(to, from))) || 1;
      for (let step = 0; step <= steps; step++) {
        const x = Math.floor(scale * (from.x + ((to.x - from.x) * step) / steps - region.x));
        const y = Math.floor(scale * (from.y + ((to.y - from.y) * step) / steps - region.y));
        if (x >= 0 && y >= 0 && x < view.width && y < view.height) path.bits[y * view.width + x] = 1;
      }
    });
    const stroke = grown(path, Math.min(longerSide(view), Math.max(1, scale * radius)));
    [keep, drop] = isKept
      ? [either(keep, stroke), without(drop, stroke)]
      : [without(keep, stroke), either(drop, stroke)];
  }
  return { keep, drop };
}

const ROUNDS = 3;
/** In log odds: what a pixel pays to change sides beside a stroke, and more for each picture's length from it. */
const RELUCTANCE = { near: -0.6, far: 3 };
const CERTAIN = 1000;

/** The parts beyond `side` that go with the strokes on it. `against` are the strokes of the other side. */
function claimed(view: Raster, side: Stencil, strokes: Stencil, against: Stencil): Stencil {
  const wrong = without(strokes, side);
  if (areaOf(wrong) === 0) return wrong;
  const colours = coloursOf(view);
  const ties = tiesOf(view, colours);
  const far = distancesTo(wrong);
  let claim = wrong;
  for (let round = 0; round < ROUNDS; round++) {
    const rest = inverse(either(side, claim));
    const [own, other] = [claim, rest].map(({ bits }) => colourShares(colours, bits));
    const leaning = Int32Array.from(colours.bins, (bin, pixel) => {
      if (strokes.bits[pixel] || against.bits[pixel]) return UNIT * (strokes.bits[pixel] ? CERTAIN : -CERTAIN);
      if (side.bits[pixel]) return UNIT * CERTAIN;
      const reluctance = RELUCTANCE.near + (RELUCTANCE.far * far[pixel]) / longerSide(view);
      return UNIT * (Math.log((own[bin] + RARE) / (other[bin] + RARE)) - reluctance);
    });
    claim = reachedFrom(wrong, without({ ...side, bits: cheapestCut(view.width, leaning, ties) }, side), 'sides');
  }
  return claim;
}

/** Against the square of the distance from the middle of the picture, as a share of its size. */
const CENTRE_PULL = 15;

export function corrected(subject: Stencil, view: Raster, { keep, drop }: Marked): Stencil {
  const dropped = claimed(view, inverse(subject), drop, keep);
  const rest = without(subject, dropped);
  // Of the pieces that this cuts apart, the large one in the middle is the subject, and the others are more ground.
  const prominence = (piece: Region): number => {
    const { x, y } = centreOf(piece, view);
    return piece.area * Math.exp(-CENTRE_PULL * ((x / view.width - 0.5) ** 2 + (y / view.height - 0.5) ** 2));
  };
  const [, ...loose] = regionsOf(reachedFrom(grown(dropped, 1), rest, 'corners')).sort(
    (a, b) => prominence(b) - prominence(a),
  );
  const trimmed = either(without(rest, unionOf(rest, loose)), reachedFrom(keep, rest, 'corners'));
  return either(trimmed, claimed(view, trimmed, keep, drop));
}
