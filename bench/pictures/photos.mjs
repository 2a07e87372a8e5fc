// A folder of your own photos. Beside `cat.jpg`, a `cat.mask.png` that is white on the subject lets its shape be scored.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { chance } from './sample.mjs';
import { FOR_SHAPE, likenessOfMask, whiteIn } from './shape.mjs';

const PHOTO = /(?<!\.mask)\.(jpe?g|png|webp|avif)$/i;

async function photoAt(path) {
  const name = basename(path).replace(PHOTO, '');
  const truth = path.replace(PHOTO, '.mask.png');
  const silhouette = existsSync(truth) ? await whiteIn(truth) : undefined;
  return { thing: name, family: 'photo', name, bytes: readFileSync(path), silhouette };
}

export const photosIn = (folder) => ({
  ...FOR_SHAPE,
  trials: [{ title: 'Photos that have a mask', takes: ({ silhouette }) => silhouette }],
  pictures: ({ seed, count }) =>
    Promise.all(
      readdirSync(folder)
        .filter((file) => PHOTO.test(file))
        .sort((a, b) => chance(seed, 'order', a) - chance(seed, 'order', b))
        .slice(0, count)
        .map((file) => photoAt(join(folder, file))),
    ),
  score: ({ silhouette }, { mask }) => likenessOfMask(mask, silhouette),
});
