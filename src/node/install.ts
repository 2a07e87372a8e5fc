// The engine's host on Node. Each entry point imports this.

import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { constants, deflateSync, gunzipSync } from 'node:zlib';
import { setHost } from '../core/host.js';
import { assets } from './assets.js';
import { neverOverwrite } from './files/output-files.js';
import { kindOfPath, pathBeside } from './files/paths.js';
import { expandWildcards, listFolder, peek, readBytes } from './files/read.js';
import { localLanguage, localPaper } from './locale.js';

// A page is about 3 KB, for which zlib's default tables take longer to clear than to use.
const DEFLATING = { level: 1, memLevel: 4, windowBits: 12, chunkSize: 2048 };

setHost({
  assets,
  compression: {
    deflate: (bytes) => deflateSync(bytes, DEFLATING),
    gunzipStart: (bytes) => gunzipSync(bytes, { finishFlush: constants.Z_SYNC_FLUSH }),
  },
  images: async () => (await import('./images.js')).images,
  locale: { paper: localPaper, language: localLanguage },
  pause: () => new Promise((resume) => setImmediate(resume)),
  isWindows: process.platform === 'win32',
  files: {
    kindOf: kindOfPath,
    read: readBytes,
    peek,
    list: listFolder,
    matches: (pattern) => expandWildcards([pattern]),
    beside: pathBeside,
    absolute: resolve,
    neverOverwrite,
  },
  threads: { cores: availableParallelism, start: async (count) => (await import('./thread-pool.js')).startPool(count) },
});
