// sharp, by way of its CommonJS build, which Node loads sooner than the same files as modules.
import { createRequire } from 'node:module';

export type { Sharp } from 'sharp';

export const sharp: typeof import('sharp').default = createRequire(import.meta.url)('sharp');
