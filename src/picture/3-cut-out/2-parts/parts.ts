// Decides which separate patches of foreground make up the subject, and drops specks, captions and bystanders.

import { longerSide } from '../../../raster/box.js';
import { colourAt, colourGap, medianColour } from '../../../raster/colour.js';
import { distancesTo } from '../../../raster/distance.js';
import { grown } from '../../../raster/morphology.js';
import type { Raster } from '../../../raster/raster.js';
import { filled, largestFirst, pixelsIn, type Region, regionsOf, unionOf } from '../../../raster/regions.js';
import { shareOf } from '../../../raster/statistics.js';
import { both, boundsOf, pixelsOf, type Stencil } from '../../../raster/stencil.js';

import type { Foreground } from '../1-foreground/foreground.js';

export interface Parts {
  kept: Stencil;
  /** Whether something was dropped that might as well have been the subject. */
  hasRival: boolean;
}

const MOST_PARTS = 400;
const SPECK = 0.002;
const MOST_ROUNDS = 12;
const LEAST_LETTERS = 4;
const SIMILAR_COLOUR = 60;

/** A part with more than this `share` of the main part's area belongs within this `gap`, a share of the whole's size. */
interface Reach {
  share: number;
  gap: number;
  ifSameColour?: boolean;
}

// The larger a part, the further off it may lie.
const REACHES_IN_PHOTO: Reach[] = [
  { share: 0, gap: 0.03 },
  { share: 0.05, gap: 0.05 },
];
const REACHES_IN_ARTWORK: Reach[] = [
  { share: 0, gap: 0.02 },
  { share: 0.06, gap: 0.2 },
  { share: 0.25, gap: 0.6 },
  { share: 0.006, gap: 0.13, ifSameColour: true },
  { share: 0.02, gap: 0.3, ifSameColour: true },
];

// Shares of the subject's height: a letter's height, and the levels that it lies below or above.
const TALLEST_LETTER = 0.3;
const CAPTION_BELOW = 0.97;
const CAPTION_ABOVE = 0.03;
// Shares of a letter's height.
const ROW_TOLERANCE = 0.6;
const WIDEST_LETTER_GAP = 0.4;
// The share of a row's gaps that are that narrow.
const LEAST_CLOSE_SHARE = 0.6;

/** Letters stand close together in a row, wholly above or below a subject that is far taller than they are. */
function captionsOf(parts: Region[], main: Region): Set<Region> {
  const { y: top, height } = main.box;
  const small = parts
    .filter(
      ({ box }) =>
        box.height < TALLEST_LETTER * height &&
        (box.y >= top + CAPTION_BELOW * height || box.y + box.height <= top + CAPTION_ABOVE * height),
    )
    .sort((a, b) => a.box.x - b.box.x);
  const captions = new Set<Region>();
  for (const { box: line } of small) {
    const row = small.filter(
      ({ box }) => Math.abs(box.y + box.height / 2 - line.y - line.height / 2) < ROW_TOLERANCE * line.height,
    );
    const close = row.filter(
      ({ box }, i) => i > 0 && box.x - row[i - 1].box.x - row[i - 1].box.width < WIDEST_LETTER_GAP * line.height,
    );
    // Letters that run together count by their width.
    const letters = row.reduce((sum, { box }) => sum + Math.max(1, Math.floor(box.width / line.height)), 0);
    if (row.length >= 3 && letters >= LEAST_LETTERS - 1 && close.length >= LEAST_CLOSE_SHARE * (row.length - 1)) {
      for (const letter of row) captions.add(letter);
    }
  }
  return captions;
}

const CENTRE_PULL = 5;

/** The subject is large and near the middle. A drawing is as large as what it spans, however thin its lines. */
function prominence({ area, box }: Region, { width, height, ground }: Foreground): number {
  const offCentre = Math.hypot((box.x + box.width / 2) / width - 0.5, (box.y + box.height / 2) / height - 0.5);
  const size = ground === 'paper' ? Math.sqrt(area * box.width * box.height) : area;
  return size * Math.exp(-CENTRE_PULL * offCentre ** 2);
}

// As a share of the picture's size.
const PEN_SKIP = 0.008;
// The share of the main part that must have another part's colour.
const LEAST_SHARED_COLOUR = 0.08;
// As a share of the main part's.
const RIVAL_PROMINENCE = 0.3;

export function chooseParts(foreground: Foreground, raster: Raster): Parts {
  // A pen skips, so on paper what nearly touches is one part.
  const joined = foreground.ground === 'paper' ? grown(foreground, PEN_SKIP * longerSide(foreground)) : foreground;
  const parts = largestFirst(regionsOf(filled(joined))).slice(0, MOST_PARTS);
  if (parts.length <= 1) return { kept: foreground, hasRival: false };
  const main = parts.reduce((best, part) =>
    prominence(part, foreground) > prominence(best, foreground) ? part : best,
  );
  const captions = captionsOf(parts, main);
  const mainColours = pixelsOf(both(unionOf(foreground, [main]), foreground), 200).map((pixel) =>
    colourAt(raster, pixel),
  );
  const hasMainColour = (part: Region): boolean => {
    const colour = medianColour(
      raster,
      pixelsIn(part).filter((pixel) => foreground.bits[pixel]),
    );
    return shareOf(mainColours, (other) => colourGap(colour, other) < SIMILAR_COLOUR) > LEAST_SHARED_COLOUR;
  };
  const isPhoto = foreground.ground === 'scene' || foreground.ground === 'paper';

  const belongs = (part: Region, gap: number): boolean =>
    (isPhoto ? REACHES_IN_PHOTO : REACHES_IN_ARTWORK).some(
      (reach) => part.area / main.area > reach.share && gap < reach.gap && (!reach.ifSameColour || hasMainColour(part)),
    );
  const kept = [main];
  let rest = parts.filter((part) => part !== main && part.area > SPECK * main.area && !captions.has(part));
  for (let round = 0; round < MOST_ROUNDS && rest.length > 0; round++) {
    const subject = unionOf(foreground, kept);
    const [far, size] = [distancesTo(subject), longerSide(boundsOf(subject))];
    const gapTo = (part: Region): number => pixelsIn(part).reduce((gap, pixel) => Math.min(gap, far[pixel]), Infinity);
    const joining = new Set(rest.filter((part) => belongs(part, (gapTo(part) - 1) / size)));
    if (joining.size === 0) break;
    kept.push(...joining);
    rest = rest.filter((part) => !joining.has(part));
  }
  const hasRival = rest.some((part) => prominence(part, foreground) > RIVAL_PROMINENCE * prominence(main, foreground));
  return { kept: both(unionOf(foreground, kept), foreground), hasRival };
}
