// sharp, by way of its CommonJS build, which Node loads sooner than the same files as modules.
import { createRequire } from 'node:module';

export type { Sharp } from 'sharp';

/** The program that runs sharp in a process of its own. */
export const DECODE_PROCESS = new URL('../../dist/node/decode-process.js', import.meta.url);

export const sharp: typeof import('sharp').default = createRequire(import.meta.url)('sharp');
