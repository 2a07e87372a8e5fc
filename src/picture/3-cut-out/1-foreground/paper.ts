// Finds the marks on a photographed or scanned sheet of paper, however it is lit.

import { longerSide, ringOf, ringsOf } from '../../../raster/box.js';
import { colourAt, medianColour, pixelGap, type Rgb } from '../../../raster/colour.js';
import { eroded, grown, localMaxima, withoutDarkMarks } from '../../../raster/morphology.js';
import type { Raster } from '../../../raster/raster.js';
import {
  filled,
  largestFirst,
  pixelsIn,
  type Region,
  reachedFrom,
  regionsOf,
  touchesEdge,
  unionOf,
} from '../../../raster/regions.js';
import { quantile, shareOf } from '../../../raster/statistics.js';
import {
  areaOf,
  both,
  boundsOf,
  either,
  inverse,
  pixelsOf,
  type Stencil,
  stencilOf,
  without,
} from '../../../raster/stencil.js';

import { isPenWork } from '../3-body/body.js';
import type { Foreground } from './foreground.js';
import { isFourCornered } from './frame.js';

// The widest mark, as a share of the picture. Anything broader is lighting, or is not on the paper.
const MARK_WIDTH = 0.07;
// Darkness counts from 0, bare paper, to 255, black.
const [FAINTEST_MARK, COARSEST_GRAIN] = [14, 16];
const DARKEST_PAPER = 85;
const SHARP_STEP = 0.08;
const SAMPLES = 2000;

// Paper's weakest channel, as a share of its strongest.
const LEAST_GREYNESS = 0.5;

function isPale([red, green, blue]: Rgb): boolean {
  return (
    red + green + blue > 3 * DARKEST_PAPER && Math.min(red, green, blue) > LEAST_GREYNESS * Math.max(red, green, blue)
  );
}

// Added to the paper's level, or noise in deep shade would read as marks.
const HAZE = 20;

/** A mark takes light from the paper in at least one channel, so the paper is what is left with marks painted over. */
function separate(raster: Raster): { paper: Raster; darkness: Uint8Array } {
  const { width, height, data } = raster;
  const paper = { width, height, data: new Uint8Array(data) };
  const [darkness, channel] = [new Uint8Array(width * height), new Uint8Array(width * height)];
  for (let c = 0; c < 3; c++) {
    for (let pixel = 0; pixel < channel.length; pixel++) channel[pixel] = data[4 * pixel + c];
    const bare = withoutDarkMarks(channel, raster, Math.ceil((MARK_WIDTH * longerSide(raster)) / 2));
    for (let pixel = 0; pixel < channel.length; pixel++) {
      paper.data[4 * pixel + c] = bare[pixel];
      const dark = (255 * (bare[pixel] - channel[pixel])) / (bare[pixel] + HAZE);
      if (dark > darkness[pixel]) darkness[pixel] = dark;
    }
  }
  return { paper, darkness };
}

const PAPER_COLOUR_RINGS = [0.12, 0.2, 0.3, 0.4];
const DEEPEST_SHADE = 0.5;
const MOST_TINT = 24;

/** What has the colour of the picture's middle, in light or in shade, and is not walled off by a sharp edge. */
function bareSheet(paper: Raster): Stencil | undefined {
  const { width, data } = paper;
  const [red, green, blue] = medianColour(paper, ringsOf(paper, PAPER_COLOUR_RINGS));
  const light = red + green + blue;
  if (!isPale([red, green, blue])) return undefined;
  const alike = stencilOf(paper, (pixel) => {
    const shade = (data[4 * pixel] + data[4 * pixel + 1] + data[4 * pixel + 2]) / light;
    return (
      shade > DEEPEST_SHADE &&
      Math.abs(data[4 * pixel] - shade * red) + Math.abs(data[4 * pixel + 2] - shade * blue) < MOST_TINT
    );
  });
  const isStep = (a: number, b: number): boolean => Math.abs(data[4 * a + 1] - data[4 * b + 1]) > SHARP_STEP * green;
  const smooth = stencilOf(
    paper,
    (pixel) => alike.bits[pixel] && !isStep(pixel - 1, pixel + 1) && !isStep(pixel - width, pixel + width),
  );
  // The edge of a shadow parts the sheet too, but a shadow comes in from outside.
  const stretches = largestFirst(regionsOf(smooth, 'sides')).filter(
    (stretch, i) => i === 0 || touchesEdge(stretch, paper),
  );
  const [largest] = largestFirst(regionsOf(both(grown(unionOf(paper, stretches), 3), alike), 'sides'));
  return largest && unionOf(paper, [largest]);
}

const MOST_TILT = 0.12;
const TILTS = 12;

// A little above the median, as a ruled line is not evenly dark.
const RULING_QUANTILE = 0.65;
// A mark on a ruled line must be this many times as dark to stay.
const RULING_MARGIN = 1.3;

/** Ruled lines run right across the page and a drawing does not, so the median along them holds the ruling alone. */
function eraseRuling(darkness: Uint8Array, { width, height }: Raster, least: number): void {
  for (const [length, lines, along, across] of [
    [width, height, 1, width],
    [height, width, width, 1],
  ]) {
    const pixelsOn = (line: number, tilt: number, stride: number): number[] => {
      const pixels: number[] = [];
      for (let i = 0; i < length; i += stride) {
        const at = Math.round(line + tilt * (i - length / 2));
        if (at >= 0 && at < lines) pixels.push(i * along + at * across);
      }
      return pixels;
    };
    const isRuled = (line: number, tilt: number): boolean => {
      let misses = 0;
      for (let i = 0; i < length && misses < length / 16; i += 4) {
        const at = Math.round(line + tilt * (i - length / 2));
        if (at >= 0 && at < lines && darkness[i * along + at * across] <= least) misses++;
      }
      return misses < length / 16;
    };
    const every = Array.from({ length: lines }, (_, line) => line);
    const [{ tilt, ruled }] = Array.from({ length: 4 * TILTS + 1 }, (_, i) => (MOST_TILT * (i / 2 - TILTS)) / TILTS)
      .map((tilt) => ({ tilt, ruled: every.filter((line) => isRuled(line, tilt)) }))
      .sort((a, b) => b.ruled.length - a.ruled.length);
    const rules = ruled.filter((line, i) => line !== ruled[i - 1] + 1).length;
    if (rules < 5 || ruled.length > 4 * rules) continue;
    const ruling = new Uint8Array(darkness.length);
    for (const line of ruled) {
      const pixels = pixelsOn(line, tilt, 1);
      const level = quantile(
        pixels.map((pixel) => darkness[pixel]),
        RULING_QUANTILE,
      );
      for (const pixel of pixels) ruling[pixel] = level;
    }
    const broadened = localMaxima(ruling, { width, height }, 1);
    for (let pixel = 0; pixel < darkness.length; pixel++)
      if (darkness[pixel] < RULING_MARGIN * broadened[pixel] + least && broadened[pixel]) darkness[pixel] = 0;
  }
}

// A clear mark is measured against the least that counts, and against the darkest marks.
const CLEAR_OVER_LEAST = 1.4;
const CLEAR_OF_DARKEST = 0.5;
const DARKEST_QUANTILE = 0.9;
// A faint mark has this share of a clear one's darkness.
const FAINT_OF_CLEAR = 0.4;
// The blur round a mark has less than this share of its darkness.
const BLUR_SHARE = 0.35;

/** Faint marks count where they carry on from clear ones, as the light end of a pencil line does. */
function marksOn(sheet: Stencil, darkness: Uint8Array, least: number): Stencil {
  const levels = pixelsOf(sheet, 10_000)
    .map((pixel) => darkness[pixel])
    .filter((dark) => dark > least);
  const clear = Math.max(CLEAR_OVER_LEAST * least, CLEAR_OF_DARKEST * quantile(levels, DARKEST_QUANTILE));
  const faint = Math.max(least, FAINT_OF_CLEAR * clear);
  const nearby = localMaxima(darkness, sheet, 2);
  const marked = stencilOf(
    sheet,
    (pixel) => sheet.bits[pixel] && darkness[pixel] > faint && darkness[pixel] > BLUR_SHARE * nearby[pixel],
  );
  return unionOf(
    sheet,
    regionsOf(marked).filter((mark) => mark.area > 3 && pixelsIn(mark).some((pixel) => darkness[pixel] > clear)),
  );
}

const QUICK_LOOK_RINGS = [0.15, 0.25, 0.35];
const SMOOTH_STEP = 6;
const LEAST_BARE_SHARE = 0.25;

/** A quick look that spares most photographs the full test. */
function hasSmoothPaleMiddle(raster: Raster): boolean {
  const middle = ringsOf(raster, QUICK_LOOK_RINGS);
  const isBare = (pixel: number): boolean =>
    isPale(colourAt(raster, pixel)) && pixelGap(raster, pixel - 1, pixel + raster.width) < SMOOTH_STEP;
  return shareOf(middle, isBare) > LEAST_BARE_SHARE;
}

// A sheet fills the picture where it has these shares of its area and of its edge.
const FILLING_AREA = 0.6;
const FILLING_EDGE = 0.4;
// Where the middle is sampled, and the share of it that must be sheet.
const MIDDLE_RINGS = [0.25, 0.35, 0.45];
const LEAST_MIDDLE_ON_SHEET = 0.85;
// Grain is this quantile of bare paper's darkness, and a mark must clear it by this factor.
const GRAIN_QUANTILE = 0.4;
const GRAIN_MARGIN = 1.3;
// As a share of the picture's size. The next two are shares of a mark.
const RIM_WIDTH = 0.04;
const MOST_NEAR_RIM = 0.6;
const MOST_OFF_SHEET = 0.04;
// Less is dust.
const FEWEST_DRAWN_PIXELS = 20;
// Of all that a drawing in broad strokes encloses.
const MOST_INKED = 0.75;
// Mottling spans this much of the picture, and covers this much of the rim.
const MOTTLE_SPAN = 0.9;
const MOTTLE_COVER = 0.15;

/** Undefined where the picture is not mostly smooth, pale paper with narrow marks on it. */
export function foregroundOnPaper(raster: Raster): Foreground | undefined {
  if (!hasSmoothPaleMiddle(raster)) return undefined;
  const { paper, darkness } = separate(raster);
  const bare = bareSheet(paper);
  if (!bare) return undefined;
  const sheet = filled(bare);
  const fillsPicture =
    areaOf(sheet) > FILLING_AREA * darkness.length &&
    shareOf(ringOf(sheet), (pixel) => sheet.bits[pixel]) > FILLING_EDGE;
  const middle = ringsOf(sheet, MIDDLE_RINGS);
  if (shareOf(middle, (pixel) => sheet.bits[pixel]) < LEAST_MIDDLE_ON_SHEET || !(fillsPicture || isFourCornered(sheet)))
    return undefined;
  const grain = quantile(
    pixelsOf(bare, SAMPLES).map((pixel) => darkness[pixel]),
    GRAIN_QUANTILE,
  );
  if (grain > COARSEST_GRAIN) return undefined;

  const least = FAINTEST_MARK + GRAIN_MARGIN * grain;
  eraseRuling(darkness, raster, least / 2 + grain / 2);
  const inner = eroded(sheet, 2);
  const marks = marksOn(inner, darkness, least);
  // The page's edge, a fold or a finger lies mostly along the rim; a drawing at most reaches it.
  const rim = inverse(inner);
  for (const pixel of ringOf(rim)) rim.bits[pixel] = 1;
  const nearRim = grown(rim, RIM_WIDTH * longerSide(raster));
  const offSheet = grown(inverse(sheet), 4);
  const isDrawn = (mark: Region): boolean =>
    shareOf(pixelsIn(mark), (pixel) => nearRim.bits[pixel]) < MOST_NEAR_RIM &&
    shareOf(pixelsIn(mark), (pixel) => offSheet.bits[pixel]) < MOST_OFF_SHEET;
  const drawn = unionOf(raster, regionsOf(marks).filter(isDrawn));
  if (areaOf(drawn) < FEWEST_DRAWN_PIXELS) return undefined;
  const figure = reachedFrom(drawn, either(drawn, without(sheet, bare)), 'sides');
  // The thin parts of a thing that lies on a pale ground pass for marks too, but those are solid and enclose nothing.
  if (!isPenWork(figure) && areaOf(figure) > MOST_INKED * areaOf(filled(figure))) return undefined;
  // A drawing leaves most of the margin bare, and a mottled surface does not.
  const doubtful =
    longerSide(boundsOf(drawn)) > MOTTLE_SPAN * longerSide(raster) &&
    areaOf(both(marks, nearRim)) > MOTTLE_COVER * areaOf(both(inner, nearRim));
  return { ...figure, ground: 'paper', doubtful };
}
