import { once } from 'node:events';
import { request } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { fixture, workspace } from '../support/cli.js';
import { NOTE_MASK } from '../support/puzzles.js';
import { recipe, runningStudio } from './helpers.js';

const studio = runningStudio();
const NOTE = { kind: 'drawing', mask: NOTE_MASK.trim().split('\n'), name: 'note' };

/** Sends headers that fetch would not, to the test's own studio. */
async function statusOf(path, headers, method = 'GET') {
  const sent = request(studio.url(), { path, headers, method }).end();
  const [response] = await once(sent, 'response');
  sent.destroy();
  return response.statusCode;
}

describe('the page', () => {
  it('is served with every file that it names, all of them its own', async () => {
    const page = await (await fetch(studio.url())).text();
    const styles = await (await fetch(`${studio.url()}studio.css`)).text();
    const named = [...`${page}${styles}`.matchAll(/(?:(?:src|href)="|url\("?)([^#"][^")]*)/g)].map(([, path]) => path);
    expect(named).toEqual(expect.arrayContaining(['/main.js', '/studio.css', '/fonts/heavy.ttf']));
    for (const path of named) {
      expect(path).toMatch(/^\/\w/);
      expect((await fetch(new URL(path, studio.url()))).status, path).toBe(200);
    }
  });

  it('may load nothing from elsewhere, run no inline script, and not be framed', async () => {
    const policy = (await fetch(studio.url())).headers.get('content-security-policy');
    expect(policy.split('; ')).toEqual(
      expect.arrayContaining(["default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"]),
    );
  });
});

describe('the guards', () => {
  it('take its own Host and Origin, by number or as localhost', async () => {
    const { port } = new URL(studio.url());
    for (const host of [`127.0.0.1:${port}`, `localhost:${port}`]) {
      expect(await statusOf('/api/seed', { host, origin: `http://${host}` }, 'POST')).toBe(200);
    }
  });

  it('refuse any other Host or Origin', async () => {
    const { port } = new URL(studio.url());
    for (const host of [`other.test:${port}`, `localhost.other.test:${port}`, '127.0.0.1:1', 'localhost']) {
      expect(await statusOf('/', { host }), host).toBe(403);
      expect(await statusOf('/api/seed', { origin: `http://${host}` }, 'POST'), host).toBe(403);
    }
    expect(await statusOf('/api/seed', { origin: 'null' }, 'POST')).toBe(403);
  });

  it('refuse a body over the limit before reading it', async () => {
    expect(await statusOf('/api/upload?name=a.png', { 'content-length': 100_000_001 }, 'POST')).toBe(413);
    expect(await statusOf('/api/sheet', { 'content-length': 5_000_001 }, 'POST')).toBe(413);
  });

  it.each([
    ['no JSON', '{', 'its top level'],
    ['a short mask', recipe({ ...NOTE, mask: ['#'] }), 'picture.mask'],
    ['a number as text', recipe(NOTE, { game: { turns: '20' } }), 'game.turns'],
    ['an option of the API that the page has not', recipe(NOTE, { page: { book: true } }), 'page'],
  ])('refuse a request with %s', async (_, body, place) => {
    const response = await studio.send('sheet', body);
    expect(response.status).toBe(400);
    expect((await response.json()).refusal).toContain(`malformed at ${place};`);
  });

  it('read no path that a request names', async () => {
    const look = workspace({ 'look.json': '{"footer": "Mine"}' }).path('look.json');
    const named = fixture('note.txt');
    expect((await studio.ask('sheet', recipe(NOTE, { page: { template: look } }))).refusal).toMatch(/no such template/);
    expect((await studio.ask('picture', { source: named })).refusal).toMatch(/no such picture/);
    expect((await studio.ask('sheet', recipe({ ...NOTE, builtIn: { source: named } }))).refusal).toMatch(/no such pic/);
    expect((await studio.ask(`upload?name=${encodeURIComponent(named)}`, '')).refusal).toMatch(/empty/);
    for (const path of ['/../server.js', '/..%2fserver.js', '/package.json', '/fonts/../../app.js']) {
      expect(await statusOf(path, {}), path).toBe(404);
    }
  });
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
    const { port } = new URL(studio.url());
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
