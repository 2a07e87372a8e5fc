// How like its true silhouette a mask is. It shares no code with what it judges. A shape is rows of booleans.
import sharp from 'sharp';
import { withoutGround } from './cells.mjs';

const HALF_OPAQUE = 128;
/** Twice the cells along the largest picture worth comparing. */
const SAMPLES = 144;

export const shapeOfMask = (rows) => rows.map((row) => [...row].map((cell) => cell !== '.'));

/** All but what can be reached from the top left corner, which lies in the margin. */
function withInside(lines) {
  const shape = lines.map((row) => row.map(() => true));
  const waiting = [[0, 0]];
  for (const [x, y] of waiting) {
    if (!shape[y]?.[x] || lines[y][x]) continue;
    shape[y][x] = false;
    waiting.push([x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]);
  }
  return shape;
}

async function brightIn(channel) {
  const { data, info } = await channel.raw().toBuffer({ resolveWithObject: true });
  return Array.from({ length: info.height }, (_, y) =>
    Array.from(data.subarray(y * info.width, (y + 1) * info.width), (level) => level >= HALF_OPAQUE),
  );
}

export const whiteIn = (file) => brightIn(sharp(file).toColourspace('srgb').extractChannel('red'));

/** What is opaque and, in line art, all that the lines enclose. */
export async function silhouetteOf(png, art) {
  const opaque = await brightIn(sharp(png).extractChannel('alpha'));
  return art === 'line' ? withInside(opaque) : opaque;
}

/** Reads a shape at points from -0.5 to 0.5, across the smallest square that is centred on it and holds it. */
function readerOf(shape) {
  const used = shape.filter((row) => row.includes(true));
  const [top, bottom] = [shape.indexOf(used[0]), shape.lastIndexOf(used.at(-1)) + 1];
  const left = Math.min(...used.map((row) => row.indexOf(true)));
  const right = Math.max(...used.map((row) => row.lastIndexOf(true))) + 1;
  const side = Math.max(right - left, bottom - top);
  return (u, v) =>
    shape[Math.floor((top + bottom) / 2 + v * side)]?.[Math.floor((left + right) / 2 + u * side)] === true;
}

/** Intersection over union, from 0 to 1. Proportions count; size and place do not. */
export function likeness(one, other) {
  const [inOne, inOther] = [readerOf(one), readerOf(other)];
  const places = Array.from({ length: SAMPLES }, (_, i) => (i + 0.5) / SAMPLES - 0.5);
  let [shared, covered] = [0, 0];
  for (const v of places) {
    for (const u of places) {
      if (inOne(u, v) && inOther(u, v)) shared++;
      if (inOne(u, v) || inOther(u, v)) covered++;
    }
  }
  return shared / Math.max(1, covered);
}

export const FOR_SHAPE = {
  measure: 'Mean intersection over union with the true silhouette',
  // A silhouette is matched by a solid mask that has all the spaces it wants.
  flags: { '--style': 'fill', '--max-spaces': '144' },
};

export function likenessOfMask(mask, silhouette) {
  const isMural = Math.max(mask.length, mask[0].length) > 12;
  return likeness(shapeOfMask(isMural ? withoutGround(mask) : mask), silhouette);
}
