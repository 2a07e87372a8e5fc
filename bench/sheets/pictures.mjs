// The pictures that sheets are measured on.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { DicepressError, listPictures, loadPicture, openPictureBytes } from '../../dist/index.js';
import { chance, drawPicture, samplePictures } from '../pictures/sample.mjs';

export const inSeededOrder = (pictures, seed) =>
  pictures.toSorted((a, b) => chance(seed, a.source) - chance(seed, b.source));

export async function galleryPictures(options) {
  return Promise.all((await listPictures()).map(({ name }) => loadPicture(name, options)));
}

/** From the files of a folder, or else from the held-out clip art and line art of the picture benchmark. */
export async function imagePictures(folder, seed, options) {
  const loaders = folder
    ? readdirSync(folder, { recursive: true })
        .filter((name) => /\.(png|jpe?g|webp|svg)$/i.test(name))
        .sort()
        .map((name) => () => loadPicture(join(folder, name), options))
    : samplePictures({ set: 'held-out', art: 'mixed', seed }).map(
        (sample) => async () =>
          (await openPictureBytes(await drawPicture(sample), `${sample.thing}.png`, options)).draw(),
      );
  const pictures = [];
  for (const load of loaders) {
    try {
      pictures.push(await load());
    } catch (error) {
      if (!(error instanceof DicepressError)) throw error;
      console.log(`Left out: ${error.message}`);
    }
  }
  return pictures;
}
