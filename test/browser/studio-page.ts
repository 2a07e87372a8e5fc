// Opens the built studio in Chromium. Any console error or foreign request fails the test that caused it.
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import axe from 'axe-core';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { PLAIN_ENV } from '../support/cli.js';
import { readPdf } from '../support/read-pdf.js';
import { launchChromium, STUDIOS } from './launch.mjs';

/** `served` or `exported`: every test runs against both. */
export const FORM = inject('form');

let browser: Browser;
let studio: { url: string; close(): void };

beforeAll(async () => {
  [browser, studio] = await Promise.all([launchChromium(), STUDIOS[FORM](PLAIN_ENV)]);
});

afterAll(async () => {
  await browser?.close();
  studio?.close();
});

const staysInPage = (url) => /^(blob|data):/.test(url) || url.startsWith(studio.url);

export async function openStudio(options = {}) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, locale: 'en-GB', ...options });
  const page = await context.newPage();
  const errors = [];
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.message));
  context.on('request', (request) => staysInPage(request.url()) || errors.push(`Asked for ${request.url()}`));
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
  await page.goto(studio.url);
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

/** The exported page compresses in its own way, so its PDFs are compared by all that is read back from them. */
export async function isSamePdf(one, other) {
  return FORM === 'served' ? one.equals(other) : isDeepStrictEqual(await readPdf(one), await readPdf(other));
}

/** The painted cells as `row,column`, from 1. */
export const paintedIn = (mask) =>
  mask.flatMap((cells, row) => [...cells.matchAll(/#/g)].map(({ index }) => `${row + 1},${index + 1}`));

/** A disc and, to its right, a smaller triangle. */
export const SHAPES = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200"><rect width="400" height="200" fill="#fff"/>
  <circle cx="100" cy="100" r="80"/><path d="M300 50l50 100H250z"/></svg>`;
