// Finds the marks on a photographed or scanned sheet of paper, however it is lit.

import { longerSide, ringOf } from '../../../raster/box.js';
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
import type { Foreground } from './foreground.js';
import { isFourCornered } from './frame.js';

// The widest mark, as a share of the picture. Anything broader is lighting, or is not on the paper.
const MARK_WIDTH = 0.07;
// Darkness counts from 0, bare paper, to 255, black.
const [FAINTEST_MARK, COARSEST_GRAIN] = [14, 16];
const DARKEST_PAPER = 85;
const SHARP_STEP = 0.08;
const SAMPLES = 2000;

function isPale([red, green, blue]: Rgb): boolean {
  return red + green + blue > 3 * DARKEST_PAPER && Math.min(red, green, blue) > 0.5 * Math.max(red, green, blue);
}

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
      const dark = (255 * (bare[pixel] - channel[pixel])) / (bare[pixel] + 20);
      if (dark > darkness[pixel]) darkness[pixel] = dark;
    }
  }
  return { paper, darkness };
}

/** What has the colour of the picture's middle, in light or in shade, and is not walled off by a sharp edge. */
function bareSheet(paper: Raster): Stencil | undefined {
  const { width, height, data } = paper;
  const side = Math.min(width, height);
  const [red, green, blue] = medianColour(
    paper,
    [0.12, 0.2, 0.3, 0.4].flatMap((inset) => ringOf(paper, Math.floor(inset * side))),
  );
  const light = red + green + blue;
  if (!isPale([red, green, blue])) return undefined;
  const alike = stencilOf(paper, (pixel) => {
    const shade = (data[4 * pixel] + data[4 * pixel + 1] + data[4 * pixel + 2]) / light;
    return shade > 0.5 && Math.abs(data[4 * pixel] - shade * red) + Math.abs(data[4 * pixel + 2] - shade * blue) < 24;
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

/** Whether broad patches are lighter than the paper, which no crayon makes, or outweigh the lines: a thing, then. */
function isThingOnPaper(paper: Raster, bare: Stencil, patches: Stencil, drawn: Stencil): boolean {
  const lines = areaOf(both(drawn, bare));
  if (areaOf(patches) < 0.1 * lines) return false;
  const around = medianColour(paper, pixelsOf(both(grown(patches, 0.05 * longerSide(paper)), bare)));
  const isLighter = (pixel: number): boolean => around.some((level, c) => paper.data[4 * pixel + c] > 1.1 * level);
  return areaOf(patches) > 2 * lines || shareOf(pixelsOf(patches), isLighter) > 0.25;
}

const MOST_TILT = 0.12;
const TILTS = 12;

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
        0.65,
      );
      for (const pixel of pixels) ruling[pixel] = level;
    }
    const broadened = localMaxima(ruling, { width, height }, 1);
    for (let pixel = 0; pixel < darkness.length; pixel++)
      if (darkness[pixel] < 1.3 * broadened[pixel] + least && broadened[pixel]) darkness[pixel] = 0;
  }
}

/** Faint marks count where they carry on from clear ones, as the light end of a pencil line does. */
function marksOn(sheet: Stencil, darkness: Uint8Array, least: number): Stencil {
  const levels = pixelsOf(sheet, 10_000)
    .map((pixel) => darkness[pixel])
    .filter((dark) => dark > least);
  const clear = Math.max(1.4 * least, 0.5 * quantile(levels, 0.9));
  const faint = Math.max(least, 0.4 * clear);
  const nearby = localMaxima(darkness, sheet, 2);
  const marked = stencilOf(
    sheet,
    (pixel) => sheet.bits[pixel] && darkness[pixel] > faint && darkness[pixel] > 0.35 * nearby[pixel],
  );
  return unionOf(
    sheet,
    regionsOf(marked).filter((mark) => mark.area > 3 && pixelsIn(mark).some((pixel) => darkness[pixel] > clear)),
  );
}

/** A quick look that spares most photographs the full test. */
function hasSmoothPaleMiddle(raster: Raster): boolean {
  const side = Math.min(raster.width, raster.height);
  const middle = [0.15, 0.25, 0.35].flatMap((inset) => ringOf(raster, Math.floor(inset * side)));
  const isBare = (pixel: number): boolean =>
    isPale(colourAt(raster, pixel)) && pixelGap(raster, pixel - 1, pixel + raster.width) < 6;
  return shareOf(middle, isBare) > 0.25;
}

/** Undefined where the picture is not mostly smooth, pale paper with narrow marks on it. */
export function foregroundOnPaper(raster: Raster): Foreground | undefined {
  if (!hasSmoothPaleMiddle(raster)) return undefined;
  const { paper, darkness } = separate(raster);
  const bare = bareSheet(paper);
  if (!bare) return undefined;
  const sheet = filled(bare);
  const fillsPicture =
    areaOf(sheet) > 0.6 * darkness.length && shareOf(ringOf(sheet), (pixel) => sheet.bits[pixel]) > 0.4;
  const middle = [0.25, 0.35, 0.45].flatMap((inset) =>
    ringOf(sheet, Math.floor(inset * Math.min(sheet.width, sheet.height))),
  );
  if (shareOf(middle, (pixel) => sheet.bits[pixel]) < 0.85 || !(fillsPicture || isFourCornered(sheet)))
    return undefined;
  const grain = quantile(
    pixelsOf(bare, SAMPLES).map((pixel) => darkness[pixel]),
    0.4,
  );
  if (grain > COARSEST_GRAIN) return undefined;

  const least = FAINTEST_MARK + 1.3 * grain;
  eraseRuling(darkness, raster, least / 2 + grain / 2);
  const inner = eroded(sheet, 2);
  const marks = marksOn(inner, darkness, least);
  // The page's edge, a fold or a finger lies mostly along the rim; a drawing at most reaches it.
  const rim = inverse(inner);
  for (const pixel of ringOf(rim)) rim.bits[pixel] = 1;
  const nearRim = grown(rim, 0.04 * longerSide(raster));
  const offSheet = grown(inverse(sheet), 4);
  const isDrawn = (mark: Region): boolean =>
    shareOf(pixelsIn(mark), (pixel) => nearRim.bits[pixel]) < 0.6 &&
    shareOf(pixelsIn(mark), (pixel) => offSheet.bits[pixel]) < 0.04;
  const drawn = unionOf(raster, regionsOf(marks).filter(isDrawn));
  const coloured = without(sheet, bare);
  if (areaOf(drawn) < 20 || isThingOnPaper(paper, bare, coloured, drawn)) return undefined;
  // A drawing leaves most of the margin bare, and a mottled surface does not.
  const doubtful =
    longerSide(boundsOf(drawn)) > 0.9 * longerSide(raster) &&
    areaOf(both(marks, nearRim)) > 0.15 * areaOf(both(inner, nearRim));
  return { ...reachedFrom(drawn, either(drawn, coloured), 'sides'), ground: 'paper', doubtful };
}
