import { readFileSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { pictureLines } from '../../../src/cli/picture-lines.js';
import { jsonLines, projectPath, workspace } from '../../support/cli.js';
import { places } from './cells.js';

it('keeps colours through preview --save, an edit and paint', async () => {
  const space = workspace();
  const cat = projectPath('images/examples/cat.png');
  const { stdout } = await space.run('preview', cat, '--colour', '--json', '--save', 'cat.txt');
  const [{ mask, colours }] = jsonLines(stdout);
  expect(colours.map((row) => row.replace(/[A-Z]/g, '#'))).toEqual(mask);
  const saved = readFileSync(space.path('cat.txt'), 'utf8');
  expect(saved.trim().split('\n')).toEqual(colours);

  writeFileSync(space.path('cat.txt'), saved.replaceAll('O', 'V'));
  const [puzzle] = jsonLines((await space.run('paint', 'cat.txt', '--patches', '--json', '--seed', '1')).stdout);
  const fur = places(colours, 'O');
  expect(fur.length).toBeGreaterThan(30);
  expect(fur.filter(({ x, y }) => puzzle.colours[y][x] !== 'V')).toEqual([]);
  expect(places(colours, 'K').map(({ x, y }) => puzzle.colours[y][x])).toContain('K');
});

it('draws the comparison in crayons', async () => {
  const space = workspace();
  await space.run('preview', 'apple', '--colour', '-o', 'look.png');
  const pixels = await sharp(space.path('look.png')).removeAlpha().raw().toBuffer();
  expect(pixels.includes(Buffer.from('e03131'.repeat(20), 'hex'))).toBe(true);
});

it('shows crayons in a terminal by colour, and elsewhere by letter', () => {
  expect(pictureLines(['.RRK'], 1)).toEqual(['··RRRRKK']);
  expect(pictureLines(['.RRK'], 24)[0]).toContain('\x1b[48;2;224;49;49m    \x1b[48;2;33;34;38m  \x1b[0m');
  expect(pictureLines(['.RRK'], 8)[0]).toContain('\x1b[48;5;167m    ');
});
