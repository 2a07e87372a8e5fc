// Decodes HEIC with the optional heic-decode package.

import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { DicepressError } from '../../core/errors.js';
import type { Raster } from '../../raster/raster.js';

// The decoder prints its complaints to stdout, where results go, and never gives back the memory that it took.
// A thread of its own contains both.
const DECODING = `
  const { parentPort, workerData } = require('node:worker_threads');
  require(workerData.decoder)({ buffer: workerData.bytes }).then(
    (image) => parentPort.postMessage(image, [image.data.buffer]),
    () => parentPort.postMessage(undefined),
  );`;
const MOST_MILLISECONDS = 120_000;

function findDecoder(): string {
  try {
    return createRequire(import.meta.url).resolve('heic-decode');
  } catch {
    throw new DicepressError(
      'reading HEIC takes the optional package heic-decode; run "npm install heic-decode", or save the picture as JPEG.',
    );
  }
}

export async function decodeHeic(bytes: Uint8Array): Promise<Raster> {
  const workerData = { decoder: findDecoder(), bytes };
  const worker = new Worker(DECODING, { eval: true, execArgv: [], workerData, stdout: true, stderr: true });
  try {
    const [image] = await once(worker, 'message', { signal: AbortSignal.timeout(MOST_MILLISECONDS) });
    if (!image) throw new Error('The decoder found no image.');
    return { width: image.width, height: image.height, data: new Uint8Array(image.data.buffer) };
  } finally {
    await worker.terminate();
  }
}
