// Keeps the work in the browser, so that it survives a reload, and keeps tabs from costing each other any.
//
// A shared part is written when it changes, and the other tabs take it up. A tab follows the workbench that was changed
// last until it changes that itself. From then on it has its own, which it also keeps in the tab's own storage.
import type { Choices } from '../../protocol.js';
import { SHARED_PARTS, type Work } from './parts.js';
import { BENCH, hasBench, keyOf, type Reader, storedBench, storedShared } from './stored.js';
import { change, watch, work } from './work.js';

type Place = 'localStorage' | 'sessionStorage';

const SHARED = Object.keys(SHARED_PARTS) as (keyof typeof SHARED_PARTS)[];

/** A browser may refuse all storage. */
function readerOf(place: Place): Reader {
  return (key) => {
    try {
      return window[place].getItem(key);
    } catch {
      return undefined;
    }
  };
}

const [common, own] = [readerOf('localStorage'), readerOf('sessionStorage')];

export const hasStoredBench = (): boolean => hasBench(own) || hasBench(common);

export function storedWork(choices: Choices): Work {
  return { ...storedBench(hasBench(own) ? own : common), ...storedShared(common, choices) };
}

/** `onFull` is called the first time that something cannot be kept. */
export function keepWork(choices: Choices, onFull: () => void): void {
  let [isFollowing, hasOwnBench, hasFailed] = [true, hasBench(own), false];
  /** What this tab last read or wrote, to tell another's writing by. */
  const seen = new Map([...SHARED, ...BENCH].map((part) => [part, common(keyOf(part))]));

  function store(place: Place, part: keyof Work): void {
    const text = JSON.stringify(work[part]);
    try {
      window[place].setItem(keyOf(part), text);
      if (place === 'localStorage') seen.set(part, text);
    } catch {
      if (!hasFailed) onFull();
      hasFailed = true;
    }
  }

  function catchUp(): void {
    const parts = [...SHARED, ...(hasOwnBench ? [] : BENCH)].filter((part) => {
      const text = common(keyOf(part));
      // Storage that has been emptied is no reason to empty the page.
      return text && text !== seen.get(part) && seen.set(part, text);
    });
    if (parts.length === 0) return;
    const theirs: Work = { ...storedBench(common), ...storedShared(common, choices) };
    // The workbench's parts only make sense together.
    const taken = parts.some((part) => !(part in SHARED_PARTS)) ? [...parts, ...BENCH] : parts;
    isFollowing = true;
    change(Object.fromEntries(taken.map((part) => [part, theirs[part]])));
    isFollowing = false;
  }

  for (const part of SHARED) watch([part], () => isFollowing || store('localStorage', part));
  watch(BENCH, () => {
    if (isFollowing) return;
    hasOwnBench = true;
    for (const part of BENCH) for (const place of ['localStorage', 'sessionStorage'] as const) store(place, part);
  });
  isFollowing = false;
  // Their seeds are fresh, and must be the same after a reload and in the next tab.
  store('localStorage', 'booklet');
  if (!hasBench(common)) for (const part of BENCH) store('localStorage', part);
  // A tab that was asleep may have missed the storage events.
  for (const type of ['storage', 'pageshow', 'focus', 'visibilitychange']) window.addEventListener(type, catchUp);
}
