// Starts Chromium for the tests and the benchmark.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export const STUDIO = new URL('../../dist/dicepress.html', import.meta.url).href;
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
