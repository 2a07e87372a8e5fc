// The studio in Chromium: from a click on a square to the new sheet, against the engine's work for it in Node.

import { importSource, projectPath } from '../../scripts/bundle.mjs';
import { launchChromium, STUDIO } from '../../test/browser/launch.mjs';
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

async function open(browser) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: 'en-GB' });
  await page.goto(`${STUDIO}#workbench`);
  await settled(page);
  await page.getByText('More options').click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('bench');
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

/** The seconds that Node takes for the sheet on show. */
async function inNode(page, { preview }) {
  const mask = JSON.parse(await page.evaluate(() => localStorage['dicepress.mask']));
  const request = {
    content: { kind: 'sheet', picture: { kind: 'drawing', mask, name: '' } },
    game: { difficulty: 'normal', seed: 'bench' },
    words: {},
    page: { paper: 'a4', template: 'default', lang: 'en' },
  };
  const start = performance.now();
  await preview({ request }, new AbortController().signal);
  return (performance.now() - start) / 1000;
}

/** More edits, and the heaviest things that the first screen offers. */
async function workHard(page) {
  for (let click = 0; click < WARMING; click++) await edit(page, WARMING + CLICKS + click);
  await page.evaluate(() => location.assign('#mural'));
  await page.getByRole('radio', { name: 'A picture' }).check();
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
  const [browser, { CALLS }] = await Promise.all([launchChromium(), importSource('src/studio/calls.ts')]);
  try {
    const [page, bare] = [await open(browser), []];
    for (let click = 0; click < WARMING + CLICKS; click++) {
      await edit(page, click);
      bare.push(await inNode(page, CALLS));
    }
    const [shown, made] = [median((await page.evaluate('edits')).slice(WARMING)) / 1000, median(bare.slice(WARMING))];
    report('edit to new sheet: the page over Node', shown / made, {}, seconds(shown, made));
    const longest = await longestTask(browser, page, () => workHard(page));
    report('studio: longest task, seconds', longest, { most: FROZEN_SECONDS }, 'edits, a mural, a booklet');
  } finally {
    await browser.close();
  }
}
