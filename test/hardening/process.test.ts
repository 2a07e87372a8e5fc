// What happens to a run, and to the files of an earlier one, when the machine or the user gets in its way.
import { spawn } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BIN, finished, fixture, PLAIN_ENV, projectPath, workspace } from '../support/cli.js';

const EARLIER = { 'a-answers.pdf': 'earlier answers', 'a.pdf': 'earlier sheet' };
const PRINT = ['print', fixture('v1/puzzle.json'), '-o', 'a.pdf'];
const contentsOf = ({ files, read }) => Object.fromEntries(files().map((name) => [name, `${read(name)}`]));

async function runWithFault(fault, args) {
  const space = workspace(EARLIER);
  const NODE_OPTIONS = `--require ${JSON.stringify(projectPath('test/hardening/faults.cjs'))}`;
  const child = space.start(args, { NODE_OPTIONS, FAULT: fault });
  return { ...(await finished(child)), signal: child.signalCode, contents: contentsOf(space) };
}

/** In `script`, "$@" is dicepress with `args`. */
const inShell = (script, args, { folder }) =>
  finished(spawn('sh', ['-c', script, 'sh', process.execPath, BIN, ...args], { cwd: folder, env: PLAIN_ENV }));

test('a full disk is reported, and earlier output stays', async () => {
  const { code, stderr, contents } = await runWithFault('ENOSPC', PRINT);
  expect(stderr).toBe('dicepress: a-answers.pdf: the disk is full; free some space and try again.\n');
  expect([code, contents]).toEqual([1, EARLIER]);
});

test('a rename that fails for a moment is tried again', async () => {
  const { code, contents } = await runWithFault('locked 5', PRINT);
  expect([code, contents['a.pdf'].slice(0, 4), contents['a-answers.pdf'].slice(0, 4)]).toEqual([0, '%PDF', '%PDF']);
});

test('a rename that goes on failing leaves no new sheet beside old answers', async () => {
  const { code, stderr, contents } = await runWithFault('locked Infinity', PRINT);
  expect(stderr).toMatch(/^dicepress: a-answers\.pdf: .*another program has the file open/);
  expect([code, contents]).toEqual([1, EARLIER]);
});

// A death races with the pool's own work, so each is tried twice.
test.each([
  ['error', 'stopped (planted)'],
  ['exit', 'stopped (exit code 3)'],
  ['memory', 'ran out of memory'],
])('a worker that dies by %s is reported, and earlier output stays', { repeats: 1 }, async (fault, what) => {
  const { code, stderr, contents } = await runWithFault(fault, ['pack', '--count', '48', '--jobs', '2', '-o', 'a.pdf']);
  expect(stderr).toBe(`dicepress: A worker ${what}, so nothing was written; try again with --jobs 1.\n`);
  expect([code, contents]).toEqual([1, EARLIER]);
});

describe.skipIf(process.platform === 'win32')('with signals, pipes and links', () => {
  test.each([
    ['SIGINT', 'Ctrl-C'],
    ['SIGTERM', 'SIGTERM'],
  ])('%s in mid-write leaves earlier output and no temporary file', async (sent, cause) => {
    const { signal, stderr, contents } = await runWithFault(sent, PRINT);
    expect([signal, contents]).toEqual([sent, EARLIER]);
    expect(stderr).toBe(`dicepress: stopped by ${cause}; no file is left half-written.\n`);
  });

  test('a kill in mid-write leaves earlier output whole, and the unfinished files hidden', async () => {
    const { signal, contents } = await runWithFault('SIGKILL', PRINT);
    const files = Object.entries(contents);
    expect([signal, Object.fromEntries(files.filter(([name]) => !name.startsWith('.')))]).toEqual(['SIGKILL', EARLIER]);
    expect(files).toHaveLength(4);
  });

  test('a write that the system cuts short is reported, and earlier output stays', async () => {
    const space = workspace(EARLIER);
    const { code, stderr } = await inShell('ulimit -f 4; exec "$@"', PRINT, space);
    expect([code, contentsOf(space)]).toEqual([1, EARLIER]);
    expect(stderr).toMatch(/^dicepress: a.pdf: the file grew larger than this system allows; [^\n]*\n$/);
  });

  test('results that cannot be written are reported', async () => {
    const { code, stderr } = await inShell('ulimit -f 1; exec "$@" > list', ['pictures', '--json'], workspace());
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^dicepress: the results could not be written[^\n]*\n$/)]);
  });

  test('a closed pipe ends the work quietly', async () => {
    // Reaching the last line would print an error.
    const lines = `${readFileSync(fixture('v1/puzzles.jsonl'), 'utf8').repeat(10)}{}`;
    const child = workspace({ 'a.jsonl': lines }).start(['check', 'a.jsonl', '--json']);
    child.stdout.destroy();
    expect(await finished(child)).toMatchObject({ code: 0, stderr: '' });
  });

  test('a closed pipe does not cost the files of a run', async () => {
    const { start, read } = workspace(EARLIER);
    const child = start([...PRINT, '--json']);
    child.stdout.destroy();
    child.stderr.destroy();
    expect([(await finished(child)).code, `${read('a.pdf').subarray(0, 5)}`]).toEqual([0, '%PDF-']);
  });

  test('a pack reads puzzles from a pipe', async () => {
    const space = workspace({ 'a.jsonl': readFileSync(fixture('v1/puzzles.jsonl')) });
    const { stdout } = await inShell('cat a.jsonl | "$@"', ['pack', '/dev/stdin', '--no-rules'], space);
    expect(stdout).toContain('2 Mystery Pictures');
  });

  test.each([
    [['preview', 'in/mask.txt', '--save', 'link.txt', '--force']],
    [['pack', 'in', '--save', 'link.txt', '--force']],
    [['pack', 'pack.yaml', '--save', 'look.yaml', '--force']],
    [['tens', '--template', 'look.yaml', '-o', 'logo.svg']],
  ])('%j does not overwrite its input', async (args) => {
    const inputs = {
      'in/mask.txt': '###\n#.#\n',
      'logo.svg': readFileSync(fixture('v1/logo.svg'), 'utf8'),
      'look.yaml': 'logo: logo.svg',
      'pack.yaml': 'template: look.yaml\ncount: 1',
    };
    const space = workspace(inputs);
    symlinkSync('in/mask.txt', space.path('link.txt'));
    const { code, stderr } = await space.run(...args);
    expect([code, contentsOf(space)]).toEqual([1, inputs]);
    expect(stderr).toContain('this is an input, which is never overwritten');
  });
});
