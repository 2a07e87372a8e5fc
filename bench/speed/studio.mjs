// The studio in Chromium: from a click on a square to the new sheet, in the exported page against the served one.

import { projectPath } from '../../scripts/bundle.mjs';
import { launchChromium, STUDIOS } from '../../test/browser/launch.mjs';
import { report, seconds } from '../measure.mjs';

const [WARMING, CLICKS] = [3, 21];
/** A page that does not answer for longer than this is felt to be frozen. */
const FROZEN_SECONDS = 0.2;

const settled = (page) => page.locator('body:not(.starting):not(:has([aria-busy=true]))').waitFor({ timeout: 120_000 });
const median = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];

/** Runs in the page. */
function watch() {
  let pressed = 0;
  window.edits = [];
  document.addEventListener('pointerdown', ({ timeStamp }) => {
    pressed = timeStamp;
  });
  document.querySelector('#preview').addEventListener('load', () => window.edits.push(performance.now() - pressed));
}

async function open(browser, { url }) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: 'en-GB' });
  await page.goto(`${url}#workbench`);
  await settled(page);
  await page.evaluate(() => {
    const seed = document.querySelector('#more input');
    seed.value = 'bench';
    seed.dispatchEvent(new Event('input'));
  });
  await settled(page);
  await page.evaluate(() => document.querySelector('#preview').decode());
  await page.evaluate(watch);
  return page;
}

/** Each click makes a picture that has not been seen before. */
async function edit(page, click) {
  await page
    .locator('[role=gridcell]')
    .nth((click * 29) % 144)
    .click();
  await page.waitForFunction((count) => window.edits.length > count, click);
  await settled(page);
}

/** More edits, and the heaviest things that the first screen offers. */
async function workHard(page) {
  for (let click = 0; click < WARMING; click++) await edit(page, WARMING + CLICKS + click);
  await page.evaluate(() => location.assign('#mural'));
  await page.setInputFiles('#mural [type=file]', projectPath('images/examples/cat.png'));
  await settled(page);
  await page.getByRole('combobox', { name: 'Sheets' }).selectOption('4x4');
  await settled(page);
  await page.evaluate(() => location.assign('#booklet'));
  await page.getByRole('spinbutton', { name: 'Pictures' }).fill('40');
  await settled(page);
  const saved = page.waitForEvent('download', { timeout: 120_000 });
  await page.getByRole('button', { name: 'Download PDF' }).click();
  await saved;
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await page.getByRole('button', { name: 'Print' }).click();
  await settled(page);
}

/** In seconds of the page's own processor time, which other work on the computer does not lengthen. */
async function longestTask(browser, page, work) {
  await browser.startTracing(page, { categories: ['toplevel'] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const main = new Set(traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const tasks = traceEvents.filter((event) => event.tdur && main.has(threadOf(event)));
  if (tasks.length === 0) throw new Error('The trace holds no task of the page.');
  return tasks.reduce((most, { tdur }) => Math.max(most, tdur), 0) / 1e6;
}

export default async function () {
  const [browser, ...studios] = await Promise.all([launchChromium(), STUDIOS.exported(), STUDIOS.served()]);
  try {
    const pages = [await open(browser, studios[0]), await open(browser, studios[1])];
    for (let click = 0; click < WARMING + CLICKS; click++) for (const page of pages) await edit(page, click);
    const edits = await Promise.all(pages.map((page) => page.evaluate('edits')));
    const [exported, served] = edits.map((times) => median(times.slice(WARMING)) / 1000);
    report('edit to new sheet: exported over served', exported / served, { most: 1.5 }, seconds(exported, served));
    const longest = await longestTask(browser, pages[0], () => workHard(pages[0]));
    report('exported page: longest task, seconds', longest, { most: FROZEN_SECONDS }, 'edits, a mural, a booklet');
  } finally {
    await browser.close();
    for (const studio of studios) studio.close();
  }
}
