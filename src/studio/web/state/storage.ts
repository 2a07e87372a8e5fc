// Keeps the work in the browser, so that it survives a reload, and keeps tabs from costing each other any.
//
// A shared part is written when it changes, and the other tabs take it up. A tab follows the workbench that was changed
// last until it changes that itself. From then on it has its own, which it also keeps in the tab's own storage.
import { effect } from '@preact/signals';
import * as z from 'zod/mini';
import { maskOfColours } from '../../../core/crayons.js';
import { freshSeed } from '../../../core/random.js';
import type { Choices } from '../../calls.js';
import type { GameSettings } from '../../request.js';
import { BLANK, boundsOf, sameCells } from './cell-edits.js';
import { storable } from './names.js';
import { BENCH, BENCH_PARTS, type Bench, SHARED, SHARED_PARTS, type Shared, type Work } from './parts.js';
import { forgetFiles } from './uploaded-files.js';
import { change, choices, work } from './work.js';

type Place = 'localStorage' | 'sessionStorage';

const PARTS = { ...BENCH_PARTS, ...SHARED_PARTS };
const PREFIX = 'dicepress.';
/** Holds a new code each time that everything is forgotten, which tells the other tabs. */
const FORGOTTEN = 'forgotten';
/** Where the second release kept the class list. */
const earlierList = z.object({ class: z.object({ roster: z.string().check(z.minLength(1)) }) });

let onFull: (() => void) | undefined;
let isForgetting = false;

export const freshGame = (): GameSettings => ({ difficulty: 'normal', seed: freshSeed() });

/** A browser may refuse all storage. */
function unlessRefused<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const textAt = (key: string, place: Place = 'localStorage'): string | undefined =>
  unlessRefused(() => globalThis[place].getItem(PREFIX + key)) ?? undefined;

export const removeKey = (key: string, place: Place = 'localStorage'): void =>
  unlessRefused(() => globalThis[place].removeItem(PREFIX + key));

export function keysIn(start: string, place: Place = 'localStorage'): string[] {
  const keys = unlessRefused(() => Object.keys(globalThis[place])) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
}

/** Returns whether it was kept. */
export function storeText(key: string, text: string, place: Place = 'localStorage'): boolean {
  try {
    if (!isForgetting) globalThis[place].setItem(PREFIX + key, text);
    return true;
  } catch {
    onFull?.();
    onFull = undefined;
    return false;
  }
}

export function parsed<Value>(schema: z.ZodMiniType<Value>, text = ''): Value | undefined {
  return unlessRefused(() => schema.safeParse(JSON.parse(text)).data);
}

/** Calls `catchUp` when keys that begin with `start` may have changed. A tab that was asleep hears no storage events. */
export function onOtherTab(start: string, catchUp: () => void): void {
  addEventListener('storage', ({ key }) => (key ?? PREFIX + start).startsWith(PREFIX + start) && catchUp());
  for (const type of ['pageshow', 'focus', 'visibilitychange']) addEventListener(type, catchUp);
}

/** Each part is stored and checked on its own, so that damage to one loses no other. */
function stored<Part extends keyof Work>(place: Place, part: Part): Work[Part] | undefined {
  return parsed<unknown>(PARTS[part], textAt(part, place)) as Work[Part] | undefined;
}

function empty(place: Place): void {
  for (const key of keysIn('', place)) removeKey(key, place);
}

/** Here and in every other tab. Each then starts afresh, so that nothing stays in memory either. */
export async function forgetEverything(): Promise<void> {
  await forgetFiles();
  empty('localStorage');
  storeText(FORGOTTEN, freshSeed());
  restart();
}

function restart(): void {
  isForgetting = true;
  empty('sessionStorage');
  location.reload();
}

const hasBench = (place: Place): boolean => stored(place, 'mask') !== undefined;
export const hasStoredBench = (): boolean => hasBench('sessionStorage') || hasBench('localStorage');

/** What is missing, damaged or no longer offered starts afresh. */
function storedBench(place: Place): Bench {
  const [mask, colours] = [stored(place, 'mask') ?? BLANK, stored(place, 'colours')];
  const source = stored(place, 'source') ?? { kind: 'blank' };
  const aids = stored(place, 'aids') ?? { mirror: false, trace: true };
  return {
    source,
    mask,
    colours: colours && sameCells(maskOfColours(colours), mask) ? colours : null,
    formerColours: stored(place, 'formerColours') ?? null,
    cleared: stored(place, 'cleared') ?? false,
    placement: stored(place, 'placement') ?? boundsOf(mask),
    game: stored(place, 'game') ?? freshGame(),
    words: stored(place, 'words') ?? {},
    owners: stored(place, 'owners') ?? null,
    aids: source.kind === 'surprise' ? { ...aids, theme: source.theme } : aids,
  };
}

function storedShared({ page: usual, papers, templates, languages }: Choices): Shared {
  const { paper, template, lang } = stored('localStorage', 'page') ?? usual;
  const booklet = { title: '', seed: freshSeed(), tens: 2, challenges: 0, rules: true, answers: true };
  return {
    page: {
      paper: papers.includes(paper) ? paper : usual.paper,
      template: templates.includes(template) ? template : usual.template,
      lang: languages.includes(lang) ? lang : usual.lang,
    },
    pack: stored('localStorage', 'pack') ?? [],
    booklet: stored('localStorage', 'booklet') ?? booklet,
    quick: stored('localStorage', 'quick') ?? {},
    who: stored('localStorage', 'who') ?? null,
    keepsNames: stored('localStorage', 'keepsNames') ?? false,
    classList: stored('localStorage', 'classList') ?? parsed(earlierList, textAt('quick'))?.class ?? null,
    drawings: stored('localStorage', 'drawings') ?? [],
  };
}

export function storedWork(offered: Choices): Work {
  // A tab that was closed while everything was forgotten may have been brought back.
  if (textAt(FORGOTTEN, 'sessionStorage') !== textAt(FORGOTTEN)) empty('sessionStorage');
  return { ...storedBench(hasBench('sessionStorage') ? 'sessionStorage' : 'localStorage'), ...storedShared(offered) };
}

/** `warn` is called the first time that something cannot be kept. Returns the way to stop. */
export function keepWork(warn: () => void): () => void {
  [onFull, isForgetting] = [warn, false];
  const forgotten = textAt(FORGOTTEN);
  if (forgotten) storeText(FORGOTTEN, forgotten, 'sessionStorage');
  let hasOwnBench = hasBench('sessionStorage');
  /** What this tab last read or wrote, to tell another's writing by. */
  const seen = new Map([...SHARED, ...BENCH].map((part) => [part, textAt(part)]));
  /** The parts as storage has them, to tell this tab's changes by. */
  const kept: Partial<Work> = { ...work };

  function store(place: Place, part: keyof Work): void {
    const text = JSON.stringify(work[part], (key, value) => (key === 'text' ? storable(value) : value));
    Object.assign(kept, { [part]: work[part] });
    if (storeText(part, text, place) && place === 'localStorage') seen.set(part, text);
  }

  function catchUp(): void {
    if (isForgetting) return;
    if ((textAt(FORGOTTEN) ?? forgotten) !== forgotten) {
      restart();
      return;
    }
    const parts = [...SHARED, ...(hasOwnBench ? [] : BENCH)].filter((part) => {
      const text = textAt(part);
      // Storage that has been emptied is no reason to empty the page.
      return text && text !== seen.get(part) && seen.set(part, text);
    });
    if (parts.length === 0) return;
    const theirs: Work = { ...storedBench('localStorage'), ...storedShared(choices) };
    // The workbench's parts only make sense together.
    const taken = parts.some((part) => part in BENCH_PARTS) ? [...parts, ...BENCH] : parts;
    const changed = Object.fromEntries(taken.map((part) => [part, theirs[part]]));
    Object.assign(kept, changed);
    change(changed);
  }

  // Their seeds are fresh, and must be the same after a reload and in the next tab.
  store('localStorage', 'booklet');
  if (!hasBench('localStorage')) for (const part of BENCH) store('localStorage', part);
  // A list that the second release stored moves to its own part, where it can be forgotten.
  if (work.classList) for (const part of ['classList', 'quick'] as const) store('localStorage', part);
  onOtherTab('', catchUp);
  return effect(() => {
    // Saved puzzles may hold names.
    const hasNewRule = work.keepsNames !== kept.keepsNames;
    const isChanged = (part: keyof Work): boolean =>
      work[part] !== kept[part] ||
      (hasNewRule && (part === 'pack' || (part === 'source' && work.source.kind === 'saved')));
    for (const part of SHARED.filter(isChanged)) store('localStorage', part);
    if (BENCH.filter(isChanged).length === 0) return;
    hasOwnBench = true;
    for (const part of BENCH) for (const place of ['localStorage', 'sessionStorage'] as const) store(place, part);
  });
}
