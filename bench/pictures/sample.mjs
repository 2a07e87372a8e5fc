// Chooses the benchmark's pictures from icon packages, and draws them as files that people might have.
import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import sharp from 'sharp';
import { FOR_SHAPE, likenessOfMask, silhouetteOf } from './shape.mjs';
import { THINGS } from './things.mjs';

export const SETS = ['tuning', 'held-out'];

const FAMILIES = { clip: ['twemoji', 'noto', 'fluent-emoji-flat'], line: ['fluent-emoji-high-contrast'] };
const LINE_ART_SHARE = 0.25;
const SIDE = 320;
const MARGIN = 24;

/** From 0 to 1, and the same for the same words, so that adding a thing moves no other. */
export function chance(...words) {
  return createHash('sha256').update(words.join('\n')).digest().readUInt32BE() / 2 ** 32;
}

/** No seed changes this, so a held-out thing is never seen while tuning, in any family's drawing. */
const setOf = (thing) => SETS[Math.floor(chance('set', thing) * SETS.length)];

/** Those of the set, in the seed's order. */
export function inSet(things, { set, seed, count }) {
  return things
    .filter((thing) => setOf(thing) === set)
    .sort((a, b) => chance(seed, 'order', a) - chance(seed, 'order', b))
    .slice(0, count);
}

/** One picture of each thing in the set. The seed also chooses who drew it. */
export function samplePictures({ set, art, seed, count }) {
  return inSet(THINGS, { set, seed, count }).map((thing) => {
    const kind = art !== 'mixed' ? art : chance(seed, 'art', thing) < LINE_ART_SHARE ? 'line' : 'clip';
    const family = FAMILIES[kind][Math.floor(chance(seed, 'family', thing) * FAMILIES[kind].length)];
    return { thing, art: kind, family, name: `${thing}.${family}` };
  });
}

const require = createRequire(import.meta.url);

function svgOf({ thing, family }) {
  const all = require(`@iconify-json/${family}/icons.json`);
  if (!all.icons[thing]) throw new Error(`@iconify-json/${family} has no ${thing}; correct bench/pictures/things.mjs.`);
  const { body, left = 0, top = 0, width = all.width, height = all.height } = all.icons[thing];
  const size = `width="${SIDE}" height="${SIDE}" viewBox="${left} ${top} ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>`;
}

/** A PNG on transparency, with a margin. */
export function drawPicture(picture) {
  const margins = { top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN, background: '#0000' };
  return sharp(Buffer.from(svgOf(picture)))
    .extend(margins)
    .png()
    .toBuffer();
}

/** As it would come from the web: on a plain ground, and compressed. */
export function jpegOn(png, background) {
  return sharp(png).flatten({ background }).jpeg({ quality: 75 }).toBuffer();
}

const trial = (title, art, ground) => ({
  title,
  takes: (picture) => picture.art === art,
  change: ground && ((png) => jpegOn(png, ground)),
});

export const DRAWINGS = {
  ...FOR_SHAPE,
  trials: [
    trial('Clip art on transparency', 'clip'),
    trial('Clip art as JPEG on white', 'clip', '#fff'),
    trial('Clip art as JPEG on dark blue', 'clip', '#12234a'),
    trial('Line art on transparency', 'line'),
    trial('Line art as JPEG on white', 'line', '#fff'),
  ],
  pictures: (choice) =>
    Promise.all(samplePictures(choice).map(async (picture) => ({ ...picture, bytes: await drawPicture(picture) }))),
  score: async ({ bytes, art }, { mask }) => likenessOfMask(mask, await silhouetteOf(bytes, art)),
};
