// Drives WebKitGTK's MiniBrowser through its WebDriver, on a display of its own.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

async function until(check) {
  for (let tries = 0; ; tries++) {
    try {
      const found = await check();
      if (found) return found;
      throw new Error(`Waited in vain for ${check}`);
    } catch (error) {
      if (tries === 300) throw error;
      await sleep(200);
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** What it downloads or prints lands in its home, which is a fresh folder. */
export async function launchWebKit() {
  const home = mkdtempSync(join(tmpdir(), 'dicepress-webkit-'));
  const display = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp']);
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    LANG: 'C.UTF-8',
    DISPLAY: `:${`${await once(display.stdout, 'data')}`.trim()}`,
    GTK_PRINT_BACKENDS: 'file',
    NO_AT_BRIDGE: '1',
  };
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { env, cwd: home, stdio: 'ignore' });
  const ask = async (path, body, method = 'POST') => {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await until(() => ask('status', undefined, 'GET'));
  const { sessionId } = await ask('session', { capabilities: {} });
  const command = (path, body = {}, method) => ask(`session/${sessionId}${path}`, method ? undefined : body, method);
  const run = (work, ...args) => command('/execute/sync', { script: `return (${work})(...arguments)`, args });
  const find = async (xpath) =>
    Object.values(await until(() => command('/element', { using: 'xpath', value: xpath })))[0];
  const xdotool = (words) => execFileSync('xdotool', words.split(' '), { env, stdio: 'pipe', timeout: 60_000 });
  return {
    run,
    open: (url) => command('/url', { url }),
    settled: () => until(() => run(() => !document.querySelector('.starting, [aria-busy=true]'))),
    choose: async (path) => command(`/element/${await find('//main//input[@type="file"]')}/value`, { text: path }),
    press: async (label) => command(`/element/${await find(`//main//button[.="${label}"]`)}/click`),
    /** The first whole PDF whose name fits. */
    pdf: (pattern) =>
      until(() => {
        const name = readdirSync(home).find((each) => pattern.test(each));
        const bytes = name && readFileSync(join(home, name));
        return bytes?.includes('%%EOF') && bytes;
      }),
    /** With the browser's own command, since a page that is being driven may not open the dialog. */
    async printToFile() {
      xdotool('mousemove 8 500 click 1 key ctrl+p');
      await until(() => {
        if (readdirSync(home).includes('output.pdf')) return true;
        // The dialog lists one printer, Print to File. A click may come too soon, and is then repeated.
        xdotool('search --onlyvisible --name ^Print$ mousemove --window %1 90 87 click 1 sleep 0.5');
        xdotool('key alt+p');
        return false;
      });
    },
    async close() {
      await Promise.race([command('', {}, 'DELETE').catch(() => {}), sleep(3000)]);
      driver.kill();
      display.kill();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
