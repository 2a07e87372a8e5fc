// Opens the built studio in Chromium. Any console error or foreign request fails the test that caused it.
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import axe from 'axe-core';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { readPdf } from '../support/read-pdf.js';
import { launchChromium, STUDIO } from './launch.mjs';

let browser: Browser;

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

/** What a user can do in one tab. While a dialog is open, that is all that can be reached. */
function handsOn(page: Page) {
  const front = page.locator('dialog[open], body:not(:has(dialog[open]))');
  const role = (kind) => (name) => front.getByRole(kind, { name, exact: true });
  const [button, radio] = [role('button'), role('radio')];
  const settled = () => page.locator('body:not(.starting):not(:has([aria-busy=true]))').waitFor();
  const saving = async (act) => {
    const [saved] = await Promise.all([page.waitForEvent('download'), act()]);
    return { name: saved.suggestedFilename(), bytes: readFileSync(await saved.path()) };
  };
  const download = (name) => saving(() => button(name).click());
  return {
    page,
    settled,
    button,
    radio,
    saving,
    download,
    puzzle: async () => JSON.parse(`${(await download('Download the puzzle')).bytes}`),
    cell: (row, column) =>
      page
        .locator('#grid [role=row]')
        .nth(row - 1)
        .locator('div')
        .nth(column - 1),
    field: role('textbox'),
    select: role('combobox'),
    box: role('checkbox'),
    async press(name) {
      await button(name).click();
      await settled();
    },
    async follow(name) {
      const link = page.getByRole('link', { name }).first();
      const screen = await link.getAttribute('href');
      await link.click();
      await page.locator(screen).waitFor();
      await settled();
    },
    async upload(name, content) {
      const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
      await page.setInputFiles('main > :not([hidden]) [type=file]', file);
      await settled();
    },
    async reload() {
      await page.reload();
      await settled();
    },
    async command(place = 'main > :not([hidden])') {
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
      const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`)).toEqual([]);
    },
  };
}

/** `stored` is put in the browser's storage first. */
export async function openStudio({ url = STUDIO, screen = 'workbench', stored = {}, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, locale: 'en-GB', ...options });
  context.setDefaultTimeout(60_000);
  const errors = [];
  context.on('console', (message) => ['error', 'warning'].includes(message.type()) && errors.push(message.text()));
  context.on('weberror', (failure) => errors.push(failure.error().message));
  const staysInPage = (asked) => /^(blob|data):/.test(asked) || asked.startsWith(url);
  context.on('request', (request) => staysInPage(request.url()) || errors.push(`Asked for ${request.url()}`));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  if (Object.keys(stored).length > 0) {
    await context.addInitScript((entries) => {
      if (location.protocol !== 'about:' && localStorage.length === 0) Object.assign(localStorage, entries);
    }, stored);
  }
  const openTab = async () => {
    const tab = handsOn(await context.newPage());
    await tab.page.goto(`${url}#${screen}`);
    await tab.settled();
    return tab;
  };
  return { ...(await openTab()), openTab };
}

/** The page compresses in its own way, so its PDFs are compared by all that is read back from them. */
export async function isSamePdf(one, other) {
  return isDeepStrictEqual(await readPdf(one), await readPdf(other));
}

export const textOf = async (pdf) => (await readPdf(pdf.bytes)).pages.map(({ text }) => text);

/** The painted cells as `row,column`, from 1. */
export const paintedIn = (mask) =>
  mask.flatMap((cells, row) => [...cells.matchAll(/#/g)].map(({ index }) => `${row + 1},${index + 1}`));

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A disc and, to its right, a smaller triangle. */
export const SHAPES = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200"><rect width="400" height="200" fill="#fff"/>
  <circle cx="100" cy="100" r="80"/><path d="M300 50l50 100H250z"/></svg>`;
