// Runs the command line as a user would, in a folder of its own: the built one, or one in this process.
import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const projectPath = (path = '') => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const fixture = (name) => projectPath(`test/fixtures/${name}`);
export const BIN = projectPath('dist/cli/bin.js');
/** The machine's locale must not choose the paper or the language. */
export const PLAIN_ENV = { ...process.env, LC_ALL: '', LC_PAPER: '', LC_MESSAGES: '', LANG: 'C' };

export function finished(child): Promise<{ code: number; stdout: string; stderr: string }> {
  const text = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream]?.setEncoding('utf8').on('data', (chunk) => {
      text[stream] += chunk;
    });
  }
  return new Promise((resolve, reject) => child.on('error', reject).on('close', (code) => resolve({ code, ...text })));
}

export const jsonLines = (stdout) =>
  stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** An empty folder that is removed when the test ends. */
export function workspace(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'dicepress-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  const start = (args, env = {}) =>
    spawn(process.execPath, [BIN, ...args], { cwd: folder, env: { ...PLAIN_ENV, ...env } });
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    folder,
    path,
    start,
    write,
    run: async (...args) => (await import('./in-process.js')).runHere(args, folder),
    /** For what only a process of its own shows. */
    runBuilt: (...args) => finished(start(args)),
    read: (name) => readFileSync(path(name)),
    /** Every file in it, with forward slashes, sorted. */
    files: () =>
      readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
        .sort(),
  };
}
