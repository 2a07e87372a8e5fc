// Opens the built studio in Chromium. Any console error or foreign request fails the test that caused it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { BIN, PLAIN_ENV } from '../support/cli.js';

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

let browser: Browser;
let server: ReturnType<typeof spawn>;
let url: string;

beforeAll(async () => {
  // Chromium's sandbox does not start for root, as whom CI runs.
  browser = await chromium.launch({ executablePath: chromiumPath(), args: FLAGS, chromiumSandbox: false });
  server = spawn(process.execPath, [BIN, 'studio', '--port', '0', '--no-open', '--json'], { env: PLAIN_ENV });
  ({ url } = JSON.parse(await once(server.stdout, 'data').then(String)));
});

afterAll(async () => {
  server?.kill();
  await browser?.close();
});

export async function openStudio(options = {}) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
  const page = await context.newPage();
  const errors = [];
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('request', (request) => request.url().startsWith(url) || errors.push(`Asked for ${request.url()}`));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });

  const settled = () => page.locator('body:not(.starting):not(:has([aria-busy=true]))').waitFor();
  const button = (name) => page.getByRole('button', { name, exact: true });
  const saving = async (act) => {
    const [saved] = await Promise.all([page.waitForEvent('download'), act()]);
    return { name: saved.suggestedFilename(), bytes: readFileSync(await saved.path()) };
  };
  await page.goto(url);
  await settled();
  return {
    page,
    settled,
    button,
    saving,
    download: (name) => saving(() => button(name).click()),
    cell: (row, column) => page.getByRole('gridcell', { name: `Row ${row}, column ${column}`, exact: true }),
    field: (name) => page.getByRole('textbox', { name, exact: true }),
    select: (name) => page.getByRole('combobox', { name, exact: true }),
    async press(name) {
      await button(name).click();
      await settled();
    },
    async upload(name, content) {
      await page.setInputFiles('#file', { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
      await settled();
    },
    async reload() {
      await page.reload();
      await settled();
    },
    async command(place = '#command') {
      await settled();
      return page.locator(`${place} code`).textContent();
    },
    /** What the editor shows. */
    mask: () =>
      page.$$eval('#grid [role=row]', (rows) =>
        rows.map((row) => [...row.children].map((cell) => (cell.ariaSelected === 'true' ? '#' : '.')).join('')),
      ),
    async expectAccessible() {
      await settled();
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate('axe.run()');
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`)).toEqual([]);
    },
  };
}

/** The painted cells as `row,column`, from 1. */
export const paintedIn = (mask) =>
  mask.flatMap((cells, row) => [...cells.matchAll(/#/g)].map(({ index }) => `${row + 1},${index + 1}`));

/** A disc and, to its right, a smaller triangle. */
export const SHAPES = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200"><rect width="400" height="200" fill="#fff"/>
  <circle cx="100" cy="100" r="80"/><path d="M300 50l50 100H250z"/></svg>`;
