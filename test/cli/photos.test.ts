import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { photoLines } from '../../src/cli/picture-lines.js';
import { DUCK, grain, ground, jpeg, photographed } from '../picture/cut-out/drawing.js';
import { jsonLines, workspace } from '../support/cli.js';

const withPhoto = async () =>
  workspace({ 'duck.jpg': await jpeg(ground('#456') + grain(0.6, 0.2) + photographed(`<path d="${DUCK}"/>`)) });
const shadedLines = (text: string) => text.split('\n').filter((line) => /[█▓▒░]/.test(line));

it.each([
  [['paint'], 'dicepress mural'],
  [['mural', '--tiles', '2x1'], '--tiles'],
])('%j shows what a photo became, with no warning', async (command, wayOut) => {
  const { code, stdout, stderr } = await (await withPhoto()).run(...command, 'duck.jpg');
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(new RegExp(`duck.jpg became:\\n[^]*${wayOut}`));
  expect(shadedLines(stdout).length).toBeGreaterThan(7);
});

it('shows neither a surprise nor clip art, and leaves JSON alone', async () => {
  const { run } = await withPhoto();
  for (const sources of [[], ['cat']]) expect(shadedLines((await run('paint', ...sources)).stdout)).toEqual([]);
  expect(jsonLines((await run('paint', 'duck.jpg', '--json')).stdout)).toMatchObject([{ colours: expect.any(Array) }]);
});

it('is in shades without colour, and fits 80 columns at any size', () => {
  expect(photoLines(['KNOY.#'], 1)).toEqual(['██▓▓▒▒░░  ██']);
  const wide = ['K'.repeat(72), '.'.repeat(72)];
  expect(photoLines(wide, 1)).toEqual(['█'.repeat(72)]);
  expect(photoLines(wide, 24)).toEqual([`${'\x1b[38;2;33;34;38m\x1b[48;2;255;255;255m▀'.repeat(72)}\x1b[0m`]);
});

it('says once in a pack that its photos want a look', async () => {
  const { run, write, path } = await withPhoto();
  write('drake.jpg', readFileSync(path('duck.jpg')));
  const { stderr } = await run('pack', 'duck.jpg', 'drake.jpg');
  expect(stderr.match(/photo/g)).toEqual(['photo']);
  expect(stderr).toContain('2 pictures are photos');
});
