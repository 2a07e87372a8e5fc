// Starts Chromium, and the studio in either of its forms. The benchmark does so too.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const BIN = fileURLToPath(new URL('../../dist/cli/bin.js', import.meta.url));
const BROWSER_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
const FLAGS = ['--disable-background-networking', '--disable-component-update'];

function chromiumPath() {
  const { CHROMIUM_PATH, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) => BROWSER_NAMES.map((name) => join(folder, name)));
  const found = (CHROMIUM_PATH ? [CHROMIUM_PATH] : onPath).find((path) => existsSync(path));
  if (found) return found;
  const where = CHROMIUM_PATH ? `at ${CHROMIUM_PATH}` : 'on PATH';
  throw new Error(`There is no Chromium ${where}; install it, or set CHROMIUM_PATH to its program.`);
}

// Chromium's sandbox does not start for root, as whom CI runs.
export const launchChromium = () =>
  chromium.launch({ executablePath: chromiumPath(), args: FLAGS, chromiumSandbox: false });

/** Each gives the studio's address, and the way to be rid of it. */
export const STUDIOS = {
  async served(env = process.env) {
    const server = spawn(process.execPath, [BIN, 'studio', '--port', '0', '--no-open', '--json'], { env });
    const { url } = JSON.parse(await once(server.stdout, 'data').then(String));
    return { url, close: () => server.kill() };
  },
  async exported() {
    const folder = mkdtempSync(join(tmpdir(), 'dicepress-'));
    const path = join(folder, 'dicepress.html');
    execFileSync(process.execPath, [BIN, 'studio', '--export', path]);
    return { url: pathToFileURL(path).href, close: () => rmSync(folder, { recursive: true }) };
  },
};
