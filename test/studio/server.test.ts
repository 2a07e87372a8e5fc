import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { startStudio } from '../../src/studio/server.js';
import { projectPath, workspace } from '../support/cli.js';

let studio: Awaited<ReturnType<typeof startStudio>>;
beforeAll(async () => {
  studio = await startStudio(0);
});
afterAll(() => studio.close());

/** Sends what fetch would not, to the test's own studio. */
async function statusOf(path, headers = {}) {
  const sent = request(studio.url, { path, headers }).end();
  const [response] = await once(sent, 'response');
  sent.destroy();
  return response.statusCode;
}

it('serves the file of the package, which may load nothing from elsewhere and not be framed', async () => {
  const response = await fetch(studio.url);
  const page = await response.text();
  expect(page === readFileSync(projectPath('dist/dicepress.html'), 'utf8')).toBe(true);
  expect(page.slice(0, 500)).toContain(`content="default-src 'none'; script-src 'sha256-`);
  expect(response.headers.get('content-security-policy')).toBe("frame-ancestors 'none'");
});

it('takes its own Host, by number or as localhost, and no other', async () => {
  const { port } = new URL(studio.url);
  for (const host of [`127.0.0.1:${port}`, `localhost:${port}`]) expect(await statusOf('/', { host })).toBe(200);
  for (const host of [`other.test:${port}`, `localhost.other.test:${port}`, '127.0.0.1:1', 'localhost'])
    expect(await statusOf('/', { host }), host).toBe(403);
});

it('serves nothing else', async () => {
  for (const path of ['/package.json', '/../package.json', '/api/sheet']) expect(await statusOf(path), path).toBe(404);
});

describe('dicepress studio', () => {
  it('prints its loopback address, and serves there', async () => {
    const child = workspace().start(['studio', '--port', '0', '--no-open', '--json']);
    onTestFinished(() => void child.kill());
    const { url } = JSON.parse(await once(child.stdout, 'data').then(String));
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(url)).text()).toContain('<title>dicepress studio</title>');
  });

  it('says that a port is taken', async () => {
    const { port } = new URL(studio.url);
    const { code, stderr } = await workspace().run('studio', '--port', port, '--no-open');
    expect(code).toBe(1);
    expect(stderr).toMatch(new RegExp(`^dicepress: Port ${port} is taken.*--port.*\\n$`));
  });

  it('refuses a port that cannot be', async () => {
    const { code, stderr } = await workspace().run('studio', '--port', '70000', '--no-open');
    expect(code).toBe(2);
    expect(stderr).toContain('--port must be a whole number from 0 to 65535');
  });
});
