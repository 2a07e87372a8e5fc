// The page's state without its views: a tab with storage of its own, which calls the engine directly.
import { readFileSync } from 'node:fs';
import { onTestFinished, vi } from 'vitest';
import { engine as bridge, Refused } from '../../src/studio/bridge/bridge.js';
import { fixture } from '../support/cli.js';
import { download, engine } from './helpers.js';

export const storedBy = (release) => JSON.parse(readFileSync(fixture(`${release}/studio-storage.json`), 'utf8'));

function storageOf(entries) {
  const methods = {
    getItem: (key) => entries[key] ?? null,
    setItem: (key, text) => Object.assign(entries, { [key]: text }),
    removeItem: (key) => delete entries[key],
  };
  return new Proxy(entries, { get: (_, name) => methods[name] });
}

const asRefusal = (error) => Promise.reject(error.notice ? new Refused(error.notice) : error);

let keepers = [];

function closeTab() {
  for (const stop of keepers) stop();
  vi.unstubAllGlobals();
}

/** It closes the tab before. `stored` is the browser's storage, and is changed in place. */
export async function openTab(stored = {}) {
  closeTab();
  for (const [name, call] of Object.entries(engine)) bridge[name] = (...given) => call(...given).catch(asRefusal);
  vi.stubGlobal('location', { reload: vi.fn() });
  vi.stubGlobal('localStorage', storageOf(stored));
  vi.stubGlobal('sessionStorage', storageOf({}));
  vi.stubGlobal('addEventListener', () => {});
  onTestFinished(closeTab);
  const tab = {};
  for (const name of [
    'work',
    'storage',
    'bench',
    'history',
    'pack',
    'pictures',
    'requests',
    'shelf',
    'message',
    'names',
    'printed',
    'quick',
    'elsewhere',
    'screen',
    'cell-edits',
  ])
    Object.assign(tab, await import(`../../src/studio/web/state/${name}.ts`));
  const choices = await engine.choices();
  tab.begin(choices, tab.storedWork(choices));
  keepers = [tab.keepWork(() => {}), tab.keepDrawings(), tab.followPrinted()];
  return {
    ...tab,
    stored,
    set: (game) => tab.update(tab.partOf('game'), game),
    async choose(source, colour = false) {
      tab.startChosen(await tab.draw({ kind: 'built-in', source }, { colour }));
    },
    paint(row, column, ink) {
      const cells = tab.work.colours ?? tab.work.mask;
      tab.step(tab.redrawn(cells.with(row, [...cells[row]].with(column, ink).join(''))));
    },
    puzzle: async () => JSON.parse(`${(await download(tab.benchRequest(), 'puzzles')).bytes}`),
    saved: async () => (await engine.keep(tab.benchRequest())).sheets[0],
  };
}
