// Keeps the work in the browser, so that it survives a reload, and keeps tabs from costing each other any.
//
// A shared part is written when it changes, and the other tabs take it up. A tab follows the workbench that was changed
// last until it changes that itself. From then on it has its own, which it also keeps in the tab's own storage.
import { effect } from '@preact/signals';
import { maskOfColours } from '../../../core/crayons.js';
import { freshSeed } from '../../../core/random.js';
import type { Choices } from '../../calls.js';
import type { GameSettings } from '../../request.js';
import { BLANK, boundsOf, sameCells } from './cell-edits.js';
import { BENCH, BENCH_PARTS, type Bench, SHARED, SHARED_PARTS, type Shared, type Work } from './parts.js';
import { change, choices, work } from './work.js';

type Place = 'localStorage' | 'sessionStorage';

const PARTS = { ...BENCH_PARTS, ...SHARED_PARTS };
const keyOf = (part: keyof Work): string => `dicepress.${part}`;

export const freshGame = (): GameSettings => ({ difficulty: 'normal', seed: freshSeed() });

/** A browser may refuse all storage. */
function textIn(place: Place, part: keyof Work): string | null {
  try {
    return globalThis[place].getItem(keyOf(part));
  } catch {
    return null;
  }
}

/** Each part is stored and checked on its own, so that damage to one loses no other. */
function stored<Part extends keyof Work>(place: Place, part: Part): Work[Part] | undefined {
  try {
    return PARTS[part].safeParse(JSON.parse(textIn(place, part) ?? '')).data as Work[Part] | undefined;
  } catch {
    return undefined;
  }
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
    drawings: stored('localStorage', 'drawings') ?? [],
  };
}

export function storedWork(offered: Choices): Work {
  return { ...storedBench(hasBench('sessionStorage') ? 'sessionStorage' : 'localStorage'), ...storedShared(offered) };
}

/** `onFull` is called the first time that something cannot be kept. Returns the way to stop. */
export function keepWork(onFull: () => void): () => void {
  let [hasOwnBench, hasFailed] = [hasBench('sessionStorage'), false];
  /** What this tab last read or wrote, to tell another's writing by. */
  const seen = new Map([...SHARED, ...BENCH].map((part) => [part, textIn('localStorage', part)]));
  /** The parts as storage has them, to tell this tab's changes by. */
  const kept: Partial<Work> = { ...work };

  function store(place: Place, part: keyof Work): void {
    const text = JSON.stringify(work[part]);
    Object.assign(kept, { [part]: work[part] });
    try {
      globalThis[place].setItem(keyOf(part), text);
      if (place === 'localStorage') seen.set(part, text);
    } catch {
      if (!hasFailed) onFull();
      hasFailed = true;
    }
  }

  function catchUp(): void {
    const parts = [...SHARED, ...(hasOwnBench ? [] : BENCH)].filter((part) => {
      const text = textIn('localStorage', part);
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
  // A tab that was asleep may have missed the storage events.
  for (const type of ['storage', 'pageshow', 'focus', 'visibilitychange']) addEventListener(type, catchUp);
  return effect(() => {
    const isChanged = (part: keyof Work): boolean => work[part] !== kept[part];
    for (const part of SHARED.filter(isChanged)) store('localStorage', part);
    if (BENCH.filter(isChanged).length === 0) return;
    hasOwnBench = true;
    for (const part of BENCH) for (const place of ['localStorage', 'sessionStorage'] as const) store(place, part);
  });
}
