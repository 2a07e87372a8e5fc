import { expect, it, vi } from 'vitest';
import { SAMPLES } from './samples.js';

vi.mock('node:module', async (original) => {
  const { createRequire } = await original();
  const resolve = (name: string) => {
    throw new Error(`Cannot find module '${name}'`);
  };
  return { createRequire: (from) => Object.assign(createRequire(from), { resolve }) };
});
// The setup file has loaded the host without the mock.
vi.resetModules();
await import('../../../src/node/install.js');
const { decodeImage } = await import('../../support/decode.js');

it('asks for the HEIC decoder where it is not installed, and reads the rest without it', async () => {
  await expect(decodeImage(SAMPLES.HEIC, 'a.heic')).rejects.toThrow(/^a\.heic: .*npm install heic-decode/);
  expect((await decodeImage(SAMPLES.AVIF, 'a.avif')).width).toBe(96);
});
