// How strongly each cell calls for each crayon: by the area that it covers, and more where it is a line.
import { inland, opened } from '../../raster/morphology.js';
import { both, without } from '../../raster/stencil.js';
import type { Overlay } from '../overlay.js';
import type { Artwork } from './artwork.js';
import { type Choice, lookOf } from './swatches.js';
import { toneGap } from './tone.js';

/** For each crayon, a number for each cell. A cell that is all one crayon gives it 1. */
export type Votes = Map<Choice, Float32Array>;

// In cells: the radius of the widest line, and of the thinnest part that has an inside.
const LINE_RADIUS = 0.5;
const HOLLOW_RADIUS = 0.8;
/** What is left of the vote of an outline, which would otherwise speckle the edge. */
const OUTLINE_WORTH = 0.25;
/** A line gains this many times its area, up to the limit, if it has full contrast. */
const LINE = { gain: 3, most: 0.85, fullContrast: 45 };
/** The commonest crayon gives way to the others, which tell more. */
const COMMONEST_WORTH = 0.85;

export function votesOf(artwork: Artwork, overlay: Overlay): Votes {
  const { body } = artwork;
  const layers = artwork.layers();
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
    const vote = (cover: number, at: number): number => {
      if (!cover) return 0;
      const share = (worth * (cover - (1 - OUTLINE_WORTH) * outline[at])) / whole[at];
      if (!line.bits[at]) return share;
      const contrast = Math.min(1, contrastIn(covers, choice, at) / LINE.fullContrast);
      return share + contrast * Math.min(LINE.most, LINE.gain * cover);
    };
    votes.set(choice, (covers.get(choice) as Float32Array).map(vote));
  }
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
