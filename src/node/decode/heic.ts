// Decodes HEIC with the optional heic-decode package.

import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { DicepressError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { notice } from '../../core/notice.js';
import type { Raster } from '../../raster/raster.js';

// The decoder prints its complaints to stdout, where results go, and never gives back the memory that it took.
// A thread of its own contains both. heic-decode gives the first image, so its library is asked for the primary one.
const DECODING = `
  const { parentPort, workerData } = require('node:worker_threads');
  const libheif = require('node:module').createRequire(workerData.decoder)('libheif-js/wasm-bundle');
  Promise.resolve(libheif.ready).then(() => {
    const images = new libheif.HeifDecoder().decode(workerData.bytes);
    const image = images.find(({ handle }) => libheif._heif_image_handle_is_primary_image(handle.$$.ptr)) ?? images[0];
    const [width, height] = [image.get_width(), image.get_height()];
    image.display({ width, height, data: new Uint8ClampedArray(4 * width * height) }, (shown) =>
      parentPort.postMessage(shown, shown ? [shown.data.buffer] : []),
    );
  });`;

function findDecoder(): string {
  try {
    return createRequire(import.meta.url).resolve('heic-decode');
  } catch {
    throw new DicepressError(notice('no-heic-decoder'));
  }
}

export async function decodeHeic(bytes: Uint8Array): Promise<Raster> {
  const workerData = { decoder: findDecoder(), bytes };
  const signal = AbortSignal.timeout(LIMITS.imageSeconds * 1000);
  const worker = new Worker(DECODING, { eval: true, execArgv: [], workerData, stdout: true, stderr: true });
  try {
    const image = await new Promise<Raster | null>((resolve, reject) => {
      worker.once('message', resolve).once('error', reject);
      signal.addEventListener('abort', () => reject(signal.reason));
    });
    if (!image) throw new Error('The decoder found no image.');
    return { width: image.width, height: image.height, data: new Uint8Array(image.data.buffer) };
  } finally {
    await worker.terminate();
  }
}
