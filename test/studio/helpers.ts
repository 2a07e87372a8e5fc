// A running studio, and a shell to paste its command lines into.
import { execFileSync } from 'node:child_process';
import { afterAll, beforeAll, expect } from 'vitest';
import { startStudio } from '../../src/studio/server/server.js';
import { workspace } from '../support/cli.js';
import { runHere } from '../support/in-process.js';

/** One studio for the file's tests, on a free port. */
export function runningStudio() {
  let running: Awaited<ReturnType<typeof startStudio>>;
  beforeAll(async () => {
    running = await startStudio(0);
  });
  afterAll(() => running.close());
  const send = (route, body, signal?) =>
    fetch(`${running.url}api/${route}`, {
      method: 'POST',
      body: typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
      signal,
    });
  return {
    url: () => running.url,
    send,
    ask: async (route, body) => (await send(route, body)).json(),
    async download(file, recipe) {
      const response = await send(`download/${file}`, recipe);
      const [, name] = /filename="(.+)"/.exec(response.headers.get('content-disposition'));
      return { name, bytes: Buffer.from(await response.arrayBuffer()) };
    },
  };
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

export const PAGE = { paper: 'a4', template: 'default', lang: 'en' };

export const recipe = (picture, { game = {}, words = {}, page = {} } = {}) => ({
  picture,
  game: { difficulty: 'normal', seed: 'studio', ...game },
  words,
  page: { ...PAGE, ...page },
});
