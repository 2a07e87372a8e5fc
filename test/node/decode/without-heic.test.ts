import { expect, it, vi } from 'vitest';
import { decodeImage } from '../../support/decode.js';
import { SAMPLES } from './samples.js';

vi.mock('node:module', () => ({
  createRequire: () => ({
    resolve(name: string) {
      throw new Error(`Cannot find module '${name}'`);
    },
  }),
}));

it('asks for the HEIC decoder where it is not installed, and reads the rest without it', async () => {
  await expect(decodeImage(SAMPLES.HEIC, 'a.heic')).rejects.toThrow(/^a\.heic: .*npm install heic-decode/);
  expect((await decodeImage(SAMPLES.AVIF, 'a.avif')).width).toBe(96);
});
