// How strongly each cell calls for each crayon: by the area that it covers, and more where it is a line or a dot.
import { longerSide } from '../../raster/box.js';
import { BESIDE, grown } from '../../raster/morphology.js';
import { regionsOf, unionOf } from '../../raster/regions.js';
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

// In cells: a shorter piece is a crumb, and with more crumbs than this a crayon is a texture.
const SHORTEST_LINE = 1.6;
const MOST_CRUMBS = 3;

/** One small part may be a beak or a knob, but many would be speckle. */
function withoutCrumbs(thin: Stencil, layer: Stencil, cell: number): Stencil {
  const crumbs = regionsOf(layer).filter(({ box, area }) => area > 2 && longerSide(box) < SHORTEST_LINE * cell);
  return crumbs.length > MOST_CRUMBS ? without(thin, unionOf(layer, crumbs)) : thin;
}

export function votesOf({ body, layers, dots, shaded }: Artwork, overlay: Overlay, shape: Stencil): Votes {
  const { cell } = overlay;
  const shore = without(both(body, opened(body, HOLLOW_RADIUS * cell)), inland(body, LINE_RADIUS * cell));
  const covers = new Map([...layers].map(([choice, layer]) => [choice, overlay.cover(layer)]));
  const whole = overlay.cover(body);
  const votes: Votes = new Map();
  for (const [choice, layer] of layers) {
    const thin = without(layer, opened(layer, LINE_RADIUS * cell));
    const outline = overlay.cover(both(thin, shore));
    const line = overlay.traced(withoutCrumbs(without(thin, shore), layer, cell));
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
const FURTHEST = 1.6;

/** A dot takes a second cell each way only when it is this much more than one and a half long. */
const RELUCTANCE = 0.15;

/** Each dot takes a block of cells, mostly just one, clear of the edge and of other dots if it can. */
function addDots(votes: Votes, dots: Artwork['dots'], { grid, cell, width, height }: Overlay, shape: Stencil): void {
  const taken = stencilOf(shape, () => false);
  for (const { x, y, box, choice } of dots) {
    const [across, down] = [box.width, box.height].map((side) => Math.max(1, Math.round(side / cell - RELUCTANCE)));
    const [u, v] = [inCells(grid.xs, x) - (across - 1) / 2, inCells(grid.ys, y) - (down - 1) / 2];
    let [best, least] = [[] as number[][], FURTHEST];
    for (let k = 0; k < 9; k++) {
      const [left, top] = [Math.round(u) + (k % 3) - 1, Math.round(v) + Math.floor(k / 3) - 1];
      const block = Array.from({ length: across * down }, (_, i) => [
        left + (i % across),
        top + Math.floor(i / across),
      ]);
      if (!block.every(([column, row]) => isSet(shape, column, row) && !isSet(taken, column, row))) continue;
      let miss = (u - left) ** 2 + (v - top) ** 2;
      for (const [dx, dy] of BESIDE) {
        if (block.some(([column, row]) => !isSet(shape, column + dx, row + dy))) miss += EXPOSED;
        if (block.some(([column, row]) => isSet(taken, column + dx, row + dy))) miss += CROWDED;
      }
      if (miss < least) [best, least] = [block, miss];
    }
    const vote = votes.get(choice) ?? new Float32Array(width * height);
    for (const [column, row] of best) {
      taken.bits[row * width + column] = 1;
      vote[row * width + column] += DOT_VOTE;
    }
    votes.set(choice, vote);
  }
}
