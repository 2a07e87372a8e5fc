// The studio's calls without their worker, and a shell to paste its command lines into.
import { execFileSync } from 'node:child_process';
import { expect } from 'vitest';
import { CALLS } from '../../src/studio/calls.js';
import { requestSchema } from '../../src/studio/request.js';
import { workspace } from '../support/cli.js';
import { runHere } from '../support/in-process.js';

export const engine = Object.fromEntries(
  Object.entries(CALLS).map(([name, job]) => [
    name,
    (given, signal = new AbortController().signal) => job(given, signal),
  ]),
);

export async function download(request, file) {
  const { name, content } = await engine.download({ request, file });
  return { name, bytes: Buffer.from(content) };
}

/** Pastes `line` into a POSIX shell, in a folder that holds `files`, under a locale that is not the page's. */
export async function pasteCommand(line, files = {}) {
  const space = workspace(files);
  const script = `dicepress() { printf '%s\\0' "$@"; }\nnpx() { "$@"; }\n${line}`;
  const words = execFileSync('sh', ['-c', script], { cwd: space.folder, encoding: 'utf8' }).split('\0').slice(0, -1);
  const { code, stderr } = await runHere(words, space.folder, { LANG: 'fr_CA.UTF-8' });
  expect(code, stderr).toBe(0);
  return space;
}

export const requestFor = (content, { game = {}, words = {}, page = {} } = {}) =>
  requestSchema.parse({
    content,
    game: { difficulty: 'normal', seed: 'studio', ...game },
    words,
    page: { paper: 'a4', template: 'default', lang: 'en', ...page },
  });

export const sheetOf = (picture, settings?) => requestFor({ kind: 'sheet', picture }, settings);
