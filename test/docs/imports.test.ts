import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';
import { projectPath } from '../support/cli.js';

const LOWER = ['core', 'raster', 'formats', 'node', 'picture', 'games', 'page', 'render'];
const MAY_IMPORT = {
  core: [],
  raster: [],
  formats: ['core', 'node'],
  picture: ['core', 'raster', 'formats', 'node', 'page'],
  games: ['core', 'raster', 'page'],
  page: ['core', 'raster', 'formats', 'node'],
  render: ['core', 'raster', 'node', 'page'],
  make: LOWER,
  cli: ['index.js', 'studio'],
  studio: ['index.js', 'core'],
};

it.each(Object.entries(MAY_IMPORT))('src/%s imports only %j', (folder, allowed) => {
  const files = readdirSync(projectPath(`src/${folder}`), { recursive: true }).filter((file) => file.endsWith('.ts'));
  const strays = files.flatMap((file) => {
    const path = posix.join(folder, file.replaceAll('\\', '/'));
    const imports = readFileSync(projectPath(`src/${path}`), 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g);
    return [...imports]
      .map(([, target]) => posix.join(posix.dirname(path), target))
      .filter((target) => ![folder, ...allowed].includes(target.split('/')[0]))
      .map((target) => `${path} imports ${target}`);
  });
  expect(files.length).toBeGreaterThan(0);
  expect(strays).toEqual([]);
});
