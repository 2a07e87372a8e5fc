import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { flagsOf } from '../../src/cli/command.js';
import { COMMANDS } from '../../src/cli/commands.js';
import { completionsFor } from '../../src/cli/help.js';
import { BIN, projectPath, workspace } from '../support/cli.js';
import { runHere } from '../support/in-process.js';

const run = (line) => runHere(line.split(' ').filter(Boolean), workspace().folder);

describe('bad usage is one sentence and exit 2', () => {
  it.each([
    ['paint cat --turns abc', '--turns must be a whole number, not "abc".'],
    ['paint cat --turns 47', 'from 1 to 46'],
    ['paint cat --turns 2.5', 'whole number'],
    ['paint cat --turns', '--turns needs a value'],
    ['paint cat --invert=yes', '--invert takes no value'],
    ['pack --no-cover=1', '--no-cover takes no value'],
    ['paint cat --rerolls -1', 'from 0 to 12'],
    ['paint cat --players 5', '1, 2, 3 or 4'],
    ['paint cat --difficulty fiendish', 'easy, normal or hard'],
    ['paint cat --dificulty easy', 'did you mean --difficulty?'],
    ['paint cat --split', 'it belongs to pack'],
    ['paint cat -o cat.docx', '.pdf, .svg or .png'],
    ['paint cat --save cat.pdf', 'use --out'],
    ['paint cat --paper b9', 'use a4'],
    ['paint cat --lang xx', 'use de, en'],
    ['paint cat --template fancy', 'use default'],
    ['paint cat --per-page 3', '1, 2 or 4'],
    ['paint cat --theme food', 'either the picture or --theme'],
    ['paint --theme monsters', 'use animals'],
    [`paint cat --title ${'a'.repeat(81)}`, 'limit of 80'],
    ['preview cat --crop 1,2,3', 'X,Y,W,H'],
    ['preview cat --max-spaces 3', 'from 4 to 144'],
    ['preview', 'preview needs a picture'],
    ['tens 4', 'does not know what to do with "4"'],
    ['tens --count 0', 'from 1 to'],
    ['tens --basic --advanced', 'choose one'],
    ['rules chess', 'paint or tens'],
    ['pack --count 1e9', 'limit of 20,000'],
    ['pack --no-sheets --tens 0', 'nothing to play'],
    ['--json pack --jobs 0', '--jobs'],
    ['pakc', 'did you mean "dicepress pack"?'],
  ])('%s', async (line, words) => {
    const { code, stderr } = await run(line);
    expect(stderr).toContain(words);
    expect(stderr).toMatch(/^dicepress: .*\n$/);
    expect(code).toBe(2);
  });
});

describe('help', () => {
  it.each(['', '--help', 'help'])('"%s" lists every command', async (line) => {
    const { code, stdout } = await run(line);
    for (const { name } of COMMANDS) expect(stdout).toContain(`dicepress ${name}`);
    expect(code).toBe(0);
  });

  it.each(COMMANDS)('of $name has its options and examples', async (command) => {
    const { stdout } = await run(`${command.name} --help`);
    for (const { flag } of flagsOf(command)) expect(stdout).toMatch(new RegExp(`--${flag}[ ,]`));
    expect(stdout).toContain(command.examples[0][0]);
  });

  it('--version is that of the package', async () => {
    expect((await run('--version')).stdout).toBe(JSON.parse(readFileSync(projectPath('package.json'), 'utf8')).version);
  });
});

describe('completion', () => {
  it.each([
    [['p'], ['paint', 'preview', 'print', 'pack', 'pictures']],
    [
      ['pack', '--no-c'],
      ['--no-cover', '--no-contents', '--no-credits'],
    ],
    [
      ['cat.png', '--difficulty', ''],
      ['junior', 'easy', 'normal', 'hard'],
    ],
    [['paint', '--theme', 'an'], ['animals']],
    [['rules', 't'], ['tens']],
    [['paint', 'ca'], []],
  ])('%j', async (words, expected) => {
    expect(await completionsFor(words)).toEqual(expected);
  });

  it.skipIf(process.platform === 'win32')('works in bash', () => {
    const script = [
      'dicepress() { "$NODE" "$BIN" "$@"; }',
      'eval "$(dicepress completion)"',
      'COMP_WORDS=(dicepress tens --chal) COMP_CWORD=2',
      '"$(complete -p dicepress | sed -E "s/.*-F ([^ ]+).*/\\1/")"',
      'echo "$COMPREPLY"',
    ].join('\n');
    const env = { PATH: process.env.PATH, SHELL: 'bash', NODE: process.execPath, BIN };
    expect(execFileSync('bash', ['--norc', '-c', script], { env, cwd: workspace().folder, encoding: 'utf8' })).toBe(
      '--challenge\n',
    );
  });
});
