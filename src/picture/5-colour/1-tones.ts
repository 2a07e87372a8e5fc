// Cleans a subject's colours: corrects a photo's light, smooths its texture, and removes the blends along edges.
import { rounded } from '../../raster/blur.js';
import { longerSide } from '../../raster/box.js';
import { colourAt, lightnessAt, type Rgb } from '../../raster/colour.js';
import { eroded, grown } from '../../raster/morphology.js';
import { spread } from '../../raster/regions.js';
import { quantile, shareOf } from '../../raster/statistics.js';
import { areaOf, cropped, either, padded, pixelsOf, type Stencil, without } from '../../raster/stencil.js';
import type { Subject } from '../types.js';
import { gapBetween, writeTone } from './tone.js';

export interface Tones {
  /** The pixels that have a colour. */
  body: Stencil;
  /** Three numbers a pixel. */
  tones: Float32Array;
  /** Whether it has light and texture, as a photo has, and not flat colours. */
  shaded: boolean;
}

/** Flat colours, as in clip art; those, but nearly all of one crayon; or moved by light and shade, as in a photo. */
export type Kind = 'flat' | 'plain' | 'shaded';

const SAMPLES = 3000;

/** As a share of its size: a photo's subject is cut out with an edge this rough. */
const ROUGHNESS = 0.007;
const LEAST_KEPT = 0.9;

export function tonesOf(subject: Subject): Tones {
  const shaded = isShaded(subject);
  const { strokes, silhouette } = subject;
  const smooth = shaded ? rounded(silhouette, ROUGHNESS * longerSide(subject)) : silhouette;
  // A web of hairlines would be smoothed away.
  const body = strokes ?? (areaOf(smooth) > LEAST_KEPT * areaOf(silhouette) ? smooth : silhouette);
  const gains: Rgb = shaded ? gainsFor(subject) : [1, 1, 1];
  const sources = clearOfEdge(body, shaded ? LOOSE_FRINGE * longerSide(body) : FRINGE);
  let tones: Float32Array = new Float32Array(3 * body.bits.length);
  const { data } = subject;
  const lit = (at: number, channel: number): number => Math.min(255, data[at + channel] * gains[channel]);
  for (let pixel = 0; pixel < sources.length; pixel++) {
    const at = 4 * (sources[pixel] - 1);
    if (at >= 0) writeTone(lit(at, 0), lit(at, 1), lit(at, 2), tones, 3 * pixel);
  }
  const step = Math.max(1, Math.round(longerSide(body) / TEXTURE_GRAINS));
  for (const reach of shaded ? [step, 2 * step, step] : []) tones = smoothed(tones, body, reach);
  return { body, tones: sharpened(tones, body), shaded };
}

// In lightness from 0 to 255, between pixels this share of the subject apart. Larger steps are edges.
const STEP_LENGTH = 1 / 112;
const EVEN_STEP = 1.5;
const SHADED_STEP = 16;
const LEAST_SHADED_SHARE = 0.4;

export function isShaded(subject: Subject): boolean {
  if (subject.strokes) return false;
  const apart = Math.max(2, Math.round(STEP_LENGTH * longerSide(subject)));
  const sample = pixelsOf(subject.silhouette, SAMPLES);
  const steps = sample.map((i) =>
    Math.abs(lightnessAt(subject, i) - lightnessAt(subject, i + apart * (subject.width + 1))),
  );
  const inner = steps.filter((step) => step < SHADED_STEP);
  return shareOf(inner, (step) => step > EVEN_STEP) > LEAST_SHADED_SHARE;
}

const BRIGHT_SHARE = 0.04;
const FULLY_LIT = 245;
const MOST_BRIGHTENED = 1.3;
/** Highlights whose weakest channel is less than this share of the strongest have a colour of their own. */
const LEAST_WHITENESS = 0.8;
const CAST_REMOVED = 0.7;

/** For each channel. The brightest parts are brought up to full light and, if they are nearly white, towards white. */
function gainsFor(subject: Subject): Rgb {
  const colours = pixelsOf(subject.silhouette, SAMPLES).map((pixel) => colourAt(subject, pixel));
  const [red, green, blue] = [0, 1, 2].map((channel) => {
    const levels = colours.map((colour) => colour[channel]);
    return Math.max(1, quantile(levels, 1 - BRIGHT_SHARE));
  });
  const brightest = Math.max(red, green, blue);
  const exposure = Math.min(MOST_BRIGHTENED, Math.max(1, FULLY_LIT / brightest));
  const balance = Math.min(red, green, blue) / brightest > LEAST_WHITENESS ? CAST_REMOVED : 0;
  const gain = (level: number): number => exposure * (brightest / level) ** balance;
  return [gain(red), gain(green), gain(blue)];
}

// In pixels.
const FRINGE = 1.5;
/** As a share of its size: a photo's subject is cut out less exactly, with some of the ground along its edge. */
const LOOSE_FRINGE = 0.018;

/** For each pixel of the body, the one to take its colour from, counted from 1: its edge is blended with the ground. */
function clearOfEdge(body: Stencil, fringe: number): Uint32Array {
  const inner = inland(body, fringe);
  const trusted = either(inner, without(body, grown(inner, 2 * fringe)));
  const sources = Uint32Array.from(trusted.bits, (bit, pixel) => bit * (pixel + 1));
  spread(sources, body);
  for (let pixel = 0; pixel < sources.length; pixel++) sources[pixel] ||= body.bits[pixel] * (pixel + 1);
  return sources;
}

/** What lies more than `depth` inside it. A subject is cropped close, so the edge of the picture is an edge too. */
export function inland(body: Stencil, depth: number): Stencil {
  return cropped(eroded(padded(body, 1), depth), { x: 1, y: 1, width: body.width, height: body.height });
}

/** Its parts that hold a disc of that radius, with a pixel to spare. */
export const opened = (stencil: Stencil, radius: number): Stencil => grown(inland(stencil, radius), radius + 1);

/** Texture is taken to be this fine, in grains along the subject. */
const TEXTURE_GRAINS = 150;
const TEXTURE_GAP = 13;

/** Averages each pixel with those round it that are alike, so edges stay where they are. */
function smoothed(tones: Float32Array, { width, height, bits }: Stencil, reach: number): Float32Array {
  const result = new Float32Array(tones.length);
  for (let pixel = 0; pixel < bits.length; pixel++) {
    if (!bits[pixel]) continue;
    const x = pixel % width;
    const y = (pixel - x) / width;
    let count = 0;
    for (let v = y - reach; v <= y + reach; v += reach) {
      for (let u = x - reach; u <= x + reach; u += reach) {
        const other = v * width + u;
        if (u < 0 || v < 0 || u >= width || v >= height || !bits[other]) continue;
        if (gapBetween(tones, pixel, other) > TEXTURE_GAP) continue;
        for (let c = 0; c < 3; c++) result[3 * pixel + c] += tones[3 * other + c];
        count++;
      }
    }
    for (let c = 0; c < 3; c++) result[3 * pixel + c] /= count;
  }
  return result;
}

const EDGE_GAP = 12;
const BLEND_REACH = 2;

/** A pixel on an edge takes the nearer side's colour, or a brown line would part every black from every yellow. */
function sharpened(tones: Float32Array, { width, bits }: Stencil): Float32Array {
  const result = tones.slice();
  const steps = [BLEND_REACH, BLEND_REACH * width];
  for (let pixel = 0; pixel < bits.length; pixel++) {
    let steepest = EDGE_GAP;
    for (let k = 0; k < 2 && bits[pixel]; k++) {
      const before = pixel - steps[k];
      const after = pixel + steps[k];
      if (!bits[before] || !bits[after]) continue;
      const across = gapBetween(tones, before, after);
      if (across <= steepest) continue;
      const back = gapBetween(tones, pixel, before);
      const on = gapBetween(tones, pixel, after);
      if (Math.max(back, on) > across) continue;
      steepest = across;
      for (let c = 0; c < 3; c++) result[3 * pixel + c] = tones[3 * (back < on ? before : after) + c];
    }
  }
  return result;
}
