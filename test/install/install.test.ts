// Installs the last commit as users do, far from the checkout. It needs git and the package registry.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { finished, jsonLines, PLAIN_ENV, projectPath } from '../support/cli.js';
import { gridOf, readPdf } from '../support/read-pdf.js';

const root = mkdtempSync(join(tmpdir(), 'dicepress-install-'));
const clone = join(root, 'clone');
const HEIC = projectPath('test/node/decode/quarters-turned.heic');

// `npm run` points its children at the checkout, whose tools would hide a missing dependency.
const env = {
  ...Object.fromEntries(
    Object.entries(PLAIN_ENV).filter(
      ([name]) => !/^npm_(package|lifecycle|config_local_prefix)|^NODE_PATH$/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
};

const attempt = (cwd, command, ...args) => finished(spawn(command, args, { cwd, env }));

async function run(cwd, command, ...args) {
  const { code, stdout, stderr } = await attempt(cwd, command, ...args);
  expect(code, `${command} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** With --no, npx never fetches a package of this name in place of a missing one. */
const NPX = ['npx', '--no', '--', 'dicepress'] as const;

async function install(name, ...args) {
  const folder = join(root, `Zoë’s café (${name})`);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{"name": "user", "private": true}');
  await run(folder, 'npm', 'install', ...args);
  return folder;
}

let tarball: string;
let packed: { path: string }[];

beforeAll(async () => {
  await run(root, 'git', 'clone', '--quiet', projectPath(), clone);
  await run(clone, 'npm', 'ci', '--ignore-scripts');
  const output = await run(clone, 'npm', 'pack', '--json', '--foreground-scripts=false', '--pack-destination', root);
  const [{ filename, files }] = Object.values(JSON.parse(output));
  [tarball, packed] = [join(root, filename), files];
  rmSync(join(clone, 'node_modules'), { recursive: true });
});
afterAll(() => rmSync(root, { recursive: true, force: true }));

test('the package holds only what it needs', () => {
  const needed = [
    /^(package\.json|README\.md|LICENSE|schema\/pack\.schema\.json)$/,
    /^dist\/.*\.(js|d\.ts)$/,
    /^dist\/(LICENSES\.txt|dicepress\.html|assets\/(fonts|icons)\/[\w.-]+)$/,
    /^images\/(names\.json|\w+\/[\w-]+(\.colour)?\.txt|examples\/[\w-]+\.(png|svg))$/,
    /^templates\/.*\.json$/,
  ];
  const paths = packed.map(({ path }) => path);
  expect(paths.filter((path) => !needed.some((pattern) => pattern.test(path)))).toEqual([]);
  expect(paths).toEqual(
    expect.arrayContaining(['LICENSE', 'dist/LICENSES.txt', 'dist/dicepress.html', 'schema/pack.schema.json']),
  );
});

describe.each([
  ['tarball', () => tarball],
  ['git', () => `git+${pathToFileURL(clone)}`],
])('installed from %s', (name, address) => {
  let folder: string;
  beforeAll(async () => {
    folder = await install(name, address());
  });

  test('it takes 80 MB or less on disk', () => {
    const paths = readdirSync(join(folder, 'node_modules'), { recursive: true });
    const blocks = paths.reduce((sum, path) => sum + lstatSync(join(folder, 'node_modules', path)).blocks, 0);
    expect(blocks).toBeGreaterThan(0);
    expect((blocks * 512) / 1e6).toBeLessThanOrEqual(80);
  });

  test('npx dicepress pack works, with the gallery, a template, a language and both fonts', async () => {
    const options = ['--count', '2', '--template', 'colourful', '--lang', 'de', '--title', 'Γρίφοι'];
    const puzzles = jsonLines(await run(folder, ...NPX, 'pack', ...options, '--no-patches', '--json'));
    const { pages } = await readPdf(readFileSync(join(folder, 'out', readdirSync(join(folder, 'out'))[0])));
    expect(pages[0].text).toContain('Γρίφοι');
    const grids = pages.filter(({ items }) => items.filter(({ facing }) => facing === 'T').length > 25).map(gridOf);
    // The rules come first, with an example of their own.
    expect(grids.slice(-2).map(({ numbers }) => numbers)).toEqual(puzzles.map(({ numbers }) => numbers));
    expect(puzzles).toHaveLength(2);
  });

  test('images, HEIC, icons, letters, manifests and wildcards work', async () => {
    mkdirSync(join(folder, 'mes chats'));
    copyFileSync(projectPath('images/examples/cat.png'), join(folder, 'mes chats', 'écaille.png'));
    writeFileSync(join(folder, 'pack.yaml'), 'pictures:\n  - mes chats\\*.png\n  - icon:rocket\n  - text:7\n');
    const puzzles = jsonLines(await run(folder, ...NPX, 'pack', 'pack.yaml', '--json', '-o', 'à moi.pdf'));
    expect(puzzles.map(({ answer }) => answer).sort()).toEqual(['7', 'rocket', 'écaille']);
    expect(jsonLines(await run(folder, ...NPX, 'preview', HEIC, '--json'))[0].mask).toHaveLength(12);
  });

  test('the API type-checks strictly with nothing else installed, and runs as an ES module', async () => {
    copyFileSync(projectPath('test/install/consumer.mts'), join(folder, 'consumer.mts'));
    const tsc = projectPath('node_modules/.bin/tsc');
    await run(folder, tsc, '--strict', '--module', 'nodenext', '--target', 'es2022', 'consumer.mts');
    const expected = { answer: 'cat', sheets: 60, refusal: 'usage' };
    expect(JSON.parse(await run(folder, process.execPath, 'consumer.mjs'))).toEqual(expected);
    expect((await readPdf(readFileSync(join(folder, 'from the api.pdf')))).pages).toHaveLength(1);
    const program = readFileSync(join(folder, 'consumer.mjs'), 'utf8');
    expect(JSON.parse(await run(folder, process.execPath, '--input-type=module', '-e', program))).toEqual(expected);
  });

  test('the studio serves its page', async () => {
    const bin = join(folder, 'node_modules/dicepress/dist/cli/bin.js');
    const studio = spawn(process.execPath, [bin, 'studio', '--port', '0', '--no-open', '--json'], { cwd: folder, env });
    onTestFinished(() => void studio.kill());
    const { url } = JSON.parse((await once(studio.stdout, 'data'))[0]);
    const page = await (await fetch(url)).text();
    expect(page === readFileSync(join(folder, 'node_modules/dicepress/dist/dicepress.html'), 'utf8')).toBe(true);
  });
});

describe('installed without optional packages', () => {
  let folder: string;
  beforeAll(async () => {
    folder = await install('lean', '--omit=optional', tarball);
  });

  test('a pack is made, and the HEIC decoder is asked for', async () => {
    expect(existsSync(join(folder, 'node_modules/heic-decode'))).toBe(false);
    expect(jsonLines(await run(folder, ...NPX, 'pack', '--count', '2', '--json'))).toHaveLength(2);
    const { code, stderr } = await attempt(folder, ...NPX, 'preview', HEIC);
    expect([code, stderr]).toEqual([1, expect.stringContaining('npm install heic-decode')]);
  });

  test('other images are still read, though the native parts of sharp are optional too', async () => {
    const images = ['cat.png', 'sailboat.svg'].map((name) => projectPath(`images/examples/${name}`));
    expect(jsonLines(await run(folder, ...NPX, 'paint', ...images, 'icon:rocket', '--json'))).toHaveLength(3);
  });
});
