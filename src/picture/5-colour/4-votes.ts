// How strongly each cell calls for each crayon: by the area that it covers, and more where it is a line or a dot.
import { BESIDE, grown } from '../../raster/morphology.js';
import { both, isSet, type Stencil, stencilOf, without } from '../../raster/stencil.js';
import { inCells } from '../4-reduce/4-fit/grid.js';
import type { Overlay } from '../overlay.js';
import { inland } from './1-tones.js';
import type { Dot } from './dots.js';
import { type Choice, lookOf } from './swatches.js';
import { toneGap } from './tone.js';

/** A subject in crayons, still at its own resolution. */
export interface Artwork {
  body: Stencil;
  /** The pixels of each crayon, the commonest first. */
  layers: Map<Choice, Stencil>;
  dots: (Dot & { choice: Choice })[];
  shaded: boolean;
}

/** For each crayon, a number for each cell. A cell that is all one crayon gives it 1. */
export type Votes = Map<Choice, Float32Array>;

// In cells: the radius of the widest line, and of the thinnest part that has an inside.
const LINE_RADIUS = 0.5;
const HOLLOW_RADIUS = 0.8;
/** What is left of the vote of an outline, which would otherwise speckle the edge. */
const OUTLINE_WORTH = 0.25;
/** A line gains this many times its area, up to the limit, if it has full contrast. */
const LINE = { gain: 3, most: 0.85, fullContrast: 45 };
/** In a photo, only dark lines are features. */
const TEXTURE_WORTH = 0.5;
/** The commonest crayon gives way to the others, which tell more. */
const COMMONEST_WORTH = 0.85;

const opened = (stencil: Stencil, radius: number): Stencil => grown(inland(stencil, radius), radius + 1);

export function votesOf({ body, layers, dots, shaded }: Artwork, overlay: Overlay, shape: Stencil): Votes {
  const { cell } = overlay;
  const shore = without(both(body, opened(body, HOLLOW_RADIUS * cell)), inland(body, LINE_RADIUS * cell));
  const covers = new Map([...layers].map(([choice, layer]) => [choice, overlay.cover(layer)]));
  const whole = overlay.cover(body);
  const votes: Votes = new Map();
  for (const [choice, layer] of layers) {
    const thin = without(layer, opened(layer, LINE_RADIUS * cell));
    const outline = overlay.cover(both(thin, shore));
    const line = overlay.traced(without(thin, shore));
    const worth = votes.size === 0 ? COMMONEST_WORTH : 1;
    const lineWorth = shaded && choice !== 'K' ? TEXTURE_WORTH : 1;
    const vote = (cover: number, at: number): number => {
      if (!cover) return 0;
      const share = (worth * (cover - (1 - OUTLINE_WORTH) * outline[at])) / whole[at];
      if (!line.bits[at]) return share;
      const contrast = Math.min(1, contrastIn(covers, choice, at) / LINE.fullContrast);
      return share + lineWorth * contrast * Math.min(LINE.most, LINE.gain * cover);
    };
    votes.set(choice, (covers.get(choice) as Float32Array).map(vote));
  }
  addDots(votes, dots, overlay, shape);
  return votes;
}

/** Between a crayon and the rest of a cell. */
function contrastIn(covers: Votes, choice: Choice, at: number): number {
  let [sum, area] = [0, 0];
  for (const [other, cover] of covers) {
    if (other === choice) continue;
    sum += cover[at] * toneGap(lookOf(choice), lookOf(other));
    area += cover[at];
  }
  return area && sum / area;
}

const DOT_VOTE = 4;
// Against the square of the distance, in cells, from where a dot should be: for each side that lies on the
// background, and for touching another dot.
const EXPOSED = 0.45;
const CROWDED = 1;
const FURTHEST = 1.3;

/** Each dot takes one cell, clear of the edge and of other dots if it can. */
function addDots(votes: Votes, dots: Artwork['dots'], { grid, width, height }: Overlay, shape: Stencil): void {
  const taken = stencilOf(shape, () => false);
  for (const { x, y, choice } of dots) {
    const [u, v] = [inCells(grid.xs, x), inCells(grid.ys, y)];
    let [best, least] = [-1, FURTHEST];
    for (let k = 0; k < 9; k++) {
      const [column, row] = [Math.round(u) + (k % 3) - 1, Math.round(v) + Math.floor(k / 3) - 1];
      if (!isSet(shape, column, row)) continue;
      let miss = (u - column) ** 2 + (v - row) ** 2;
      if (isSet(taken, column, row)) miss += FURTHEST;
      for (const [dx, dy] of BESIDE) {
        if (!isSet(shape, column + dx, row + dy)) miss += EXPOSED;
        if (isSet(taken, column + dx, row + dy)) miss += CROWDED;
      }
      if (miss < least) [best, least] = [row * width + column, miss];
    }
    if (best < 0) continue;
    taken.bits[best] = 1;
    const vote = votes.get(choice) ?? new Float32Array(width * height);
    vote[best] += DOT_VOTE;
    votes.set(choice, vote);
  }
}
