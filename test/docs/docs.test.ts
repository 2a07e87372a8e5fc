import { spawn } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { dashed, flagsOf } from '../../src/cli/command.js';
import { COMMANDS } from '../../src/cli/commands.js';
import { manifestJsonSchema } from '../../src/make/pack/manifest-schema.js';
import { finished, fixture, jsonLines, PLAIN_ENV, projectPath, workspace } from '../support/cli.js';
import { runHere } from '../support/in-process.js';

const PAGES = [
  'README.md',
  ...readdirSync(projectPath('docs'), { recursive: true }).flatMap((file) =>
    file.endsWith('.md') ? `docs/${file}` : [],
  ),
];
const read = (page) => readFileSync(projectPath(page), 'utf8');
const blocksOf = (page) =>
  [...read(page).matchAll(/^```(.*)\n([\s\S]*?)^```/gm)].map(([, info, body]) => ({ info, body }));
const argumentsOf = (line) =>
  line
    .replace(/\s+#.*/, '')
    .match(/"[^"]*"|'[^']*'|\S+/g)
    .slice(1)
    .map((word) => word.replace(/^(["'])(.*)\1$/, '$2'));
// The studio runs until it is stopped, and has its own tests.
const isRunnable = (line) => /^dicepress (?!studio)/.test(line);

/** The files that examples take for granted. */
function readersFolder() {
  const space = workspace();
  for (const folder of ['examples', 'images/examples'])
    cpSync(projectPath(folder), space.path(folder), { recursive: true });
  for (const name of ['cat.png', 'photos/cat.png'])
    space.write(name, readFileSync(projectPath('images/examples/cat.png')));
  space.write('class.csv', 'name,table\nAda,1\nBen,1\nChloé,2');
  space.write('card.yaml', readFileSync(fixture('tens-card.json')));
  return space;
}

async function expectToRun(space, line) {
  const { code, stderr } = await runHere(argumentsOf(line), space.folder);
  expect(code, `${line}\n${stderr}`).toBe(0);
}

describe('examples', () => {
  const withCommands = PAGES.filter((page) =>
    blocksOf(page).some(({ info, body }) => info === 'sh' && body.split('\n').some(isRunnable)),
  );

  it.each(withCommands)('in %s run', async (page) => {
    const space = readersFolder();
    for (const { info, body } of blocksOf(page)) {
      const file = /file=(\S+)/.exec(info)?.[1];
      if (file) space.write(file, body);
      for (const line of info === 'sh' ? body.split('\n').filter(isRunnable) : []) await expectToRun(space, line);
    }
  });

  it('in the help run', async () => {
    const space = readersFolder();
    space.write('cat.json', readFileSync(fixture('note.json')));
    space.write('pack.yaml', 'pictures: [star]');
    for (const line of COMMANDS.flatMap(({ examples }) => examples.map(([example]) => example)).filter(isRunnable)) {
      await expectToRun(space, line);
    }
  });

  it('in the API page run', async () => {
    const space = readersFolder();
    space.write('example.mjs', blocksOf('docs/api.md')[0].body);
    mkdirSync(space.path('node_modules'));
    symlinkSync(projectPath(), space.path('node_modules/dicepress'), 'junction');
    const result = await finished(spawn(process.execPath, ['example.mjs'], { cwd: space.folder, env: PLAIN_ENV }));
    expect(result).toMatchObject({ code: 0, stderr: '' });
    for (const file of ['cat.pdf', 'cat-answers.pdf', 'pack.pdf'])
      expect(`${space.read(file).subarray(0, 5)}`).toBe('%PDF-');
  });

  it('npm start makes a pack of both games, with both kinds of sheet', async () => {
    const space = workspace({ 'examples/starter.yaml': read('examples/starter.yaml') });
    const { stdout, stderr } = await space.run(
      ...argumentsOf(JSON.parse(read('package.json')).scripts.start.replace('node ', '')),
      '--json',
    );
    const joined = jsonLines(stdout).map(({ numbers }) => numbers.flat().includes(null));
    expect(joined).toEqual([false, false, true, true, true, true]);
    expect(stderr).toMatch(/Mystery Pictures.*scorecards/);
    expect(space.files()).toEqual(['examples/starter.yaml', expect.stringMatching(/^out\/.*\.pdf$/)]);
  });
});

describe('the documented', () => {
  const rows = [...read('docs/commands.md').matchAll(/^\| `(.*?)` \| (.*?) \|/gm)].map(([, name, second]) => [
    name.replaceAll('\\', ''),
    second,
  ]);

  it('commands are the real ones', () => {
    const usages = COMMANDS.map(({ name, takes }) => `dicepress ${name} ${takes}`.trim());
    expect(rows.map(([name]) => name).filter((name) => name.startsWith('dicepress'))).toEqual(usages);
  });

  it('options are the real ones, with their values and commands', () => {
    const usageOf = ({ flag, aliases = [], kind }) =>
      `${[...aliases, flag].map(dashed).join(', ')} ${kind.takes ?? ''}`.trim();
    const real = [...new Set(COMMANDS.flatMap(flagsOf).map(usageOf))].map((usage) => {
      const commands = COMMANDS.filter((command) => flagsOf(command).map(usageOf).includes(usage));
      return [usage, commands.length === COMMANDS.length ? 'all' : commands.map(({ name }) => name).join(', ')];
    });
    expect(rows.filter(([name]) => name.startsWith('-')).sort()).toEqual(real.sort());
  });

  it("manifest keys are the schema's", () => {
    const table = read('docs/packs.md').split('| Where | Keys |')[1].split('\n\n')[0];
    const documented = [...table.matchAll(/^\|.*\| (.*) \|$/gm)].flatMap(([, keys]) => keys.match(/(?<=`)\w+(?=`)/g));
    const keysIn = (schema) =>
      typeof schema === 'object'
        ? [...Object.keys(schema.properties ?? {}), ...Object.values(schema).flatMap(keysIn)]
        : [];
    const structural = ['$schema', 'format', 'version', 'defaults', 'pictures'];
    expect(new Set([...documented, ...structural])).toEqual(new Set(keysIn(manifestJsonSchema())));
  });
});

it.each(PAGES)('the links of %s lead somewhere', (page) => {
  const targets = [...read(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) => join(dirname(page), target));
  expect(targets.filter((target) => !existsSync(projectPath(target)))).toEqual([]);
});
