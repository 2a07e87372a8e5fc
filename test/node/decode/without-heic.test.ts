import Module from 'node:module';
import { expect, it, onTestFinished, vi } from 'vitest';
import { decodeImage } from '../../support/decode.js';
import { SAMPLES } from './samples.js';

it('asks for the HEIC decoder where it is not installed, and reads the rest without it', async () => {
  const resolve = Module._resolveFilename;
  const spy = vi.spyOn(Module, '_resolveFilename').mockImplementation((name, ...rest) => {
    if (name === 'heic-decode') throw new Error(`Cannot find module '${name}'`);
    return resolve(name, ...rest);
  });
  onTestFinished(() => spy.mockRestore());
  await expect(decodeImage(SAMPLES.HEIC, 'a.heic')).rejects.toThrow(/^a\.heic: .*npm install heic-decode/);
  expect((await decodeImage(SAMPLES.AVIF, 'a.avif')).width).toBe(96);
});
