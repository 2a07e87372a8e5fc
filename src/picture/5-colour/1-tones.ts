// Reads a subject's colours as tones, without the blends along its edges.
import { grown, inland } from '../../raster/morphology.js';
import { spread } from '../../raster/regions.js';
import { either, type Stencil, without } from '../../raster/stencil.js';
import type { Subject } from '../types.js';
import { gapBetween, writeTone } from './tone.js';

export interface Tones {
  /** The pixels that have a colour. */
  body: Stencil;
  /** Three numbers a pixel. */
  tones: Float32Array;
}

export function tonesOf({ strokes, silhouette, data }: Subject): Tones {
  const body = strokes ?? silhouette;
  const tones = new Float32Array(3 * body.bits.length);
  clearOfEdge(body).forEach((source, pixel) => {
    const at = 4 * (source - 1);
    if (source) writeTone(data[at], data[at + 1], data[at + 2], tones, 3 * pixel);
  });
  return { body, tones: sharpened(tones, body) };
}

// In pixels.
const FRINGE = 1.5;

/** For each pixel of the body, the one to take its colour from, counted from 1: its edge is blended with the ground. */
function clearOfEdge(body: Stencil): Uint32Array {
  const inner = inland(body, FRINGE);
  const trusted = either(inner, without(body, grown(inner, 2 * FRINGE)));
  const sources = Uint32Array.from(trusted.bits, (bit, pixel) => bit * (pixel + 1));
  spread(sources, body);
  for (let pixel = 0; pixel < sources.length; pixel++) sources[pixel] ||= body.bits[pixel] * (pixel + 1);
  return sources;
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
