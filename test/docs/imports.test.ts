import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, expect, it } from 'vitest';
import { projectPath } from '../support/cli.js';

// For each folder of the engine, the folders and then the packages that it may import. None may import `node:`.
const ENGINE = {
  core: [['raster'], ['@noble/hashes', 'fastest-levenshtein', 'seedrandom', 'zod']],
  raster: [[], []],
  formats: [['core'], ['csv-parse', 'fflate', 'jschardet', 'read-excel-file', 'yaml', 'zod']],
  page: [
    ['core', 'raster', 'formats'],
    ['bidi-js', 'fontkit', 'zod'],
  ],
  picture: [
    ['core', 'raster', 'formats', 'page'],
    ['character-entities-html4', 'fflate', 'file-type', 'htmlparser2', 'image-size'],
  ],
  games: [['core', 'raster', 'formats', 'page'], ['zod']],
  render: [['core', 'raster', 'page'], ['pdfkit']],
  make: [['core', 'raster', 'formats', 'page', 'picture', 'games', 'render'], ['zod']],
};
const ABOVE = {
  public: [
    [...Object.keys(ENGINE), 'node'],
    ['node:', 'zod'],
  ],
  node: [Object.keys(ENGINE), ['node:', 'p-limit', 'sharp', 'stubborn-fs', 'tinyglobby', 'tinypool']],
  cli: [
    [...Object.keys(ENGINE), 'node', 'studio'],
    ['node:', 'cli-progress', 'open', 'yargs', 'yargs-parser'],
  ],
  studio: [
    [...Object.keys(ENGINE), 'node'],
    ['node:', '@noble/hashes', '@preact/signals', 'comlink', 'fflate', 'preact', 'zod'],
  ],
};
const LAYERS = { ...ENGINE, ...ABOVE };

function sourcesIn(folder) {
  return readdirSync(projectPath(`src/${folder}`), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => posix.join(folder, file.replaceAll('\\', '/')))
    .map((path) => ({ path, text: readFileSync(projectPath(`src/${path}`), 'utf8') }));
}

function importsOf({ text }) {
  const found = text.matchAll(/(?:^(?:import|export|\}).* from |^import |\bimport\()'([^']+)'/gm);
  return [...found].map(([, target]) => target);
}

it('knows every folder', () => {
  const folders = readdirSync(projectPath('src')).filter((name) => !name.includes('.'));
  expect(folders.sort()).toEqual(Object.keys(LAYERS).sort());
});

describe.each(Object.entries(LAYERS))('src/%s', (folder, [folders, packages]) => {
  const imports = sourcesIn(folder).flatMap((file) => importsOf(file).map((target) => ({ path: file.path, target })));

  it(`imports no folder but ${folders.join(', ') || 'its own'}`, () => {
    const folderOf = ({ path, target }) => posix.join(posix.dirname(path), target).split('/')[0];
    const local = imports.filter(({ target }) => target.startsWith('.') && !target.endsWith('.json'));
    expect(local.length).toBeGreaterThan(0);
    expect(local.filter((one) => ![folder, ...folders].includes(folderOf(one)))).toEqual([]);
  });

  it(`imports no package but ${packages.join(', ') || 'none'}`, () => {
    const packageOf = ({ target }) => /^node:|^(@[^/]+\/)?[^/]+/.exec(target)[0];
    expect(imports.filter((one) => !one.target.startsWith('.') && !packages.includes(packageOf(one)))).toEqual([]);
  });
});
