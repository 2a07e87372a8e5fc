// Keeps the work in the browser, so that it survives a reload.
import { type Choices, PACK_LIMIT } from '../protocol.js';
import { BLANK, boundsOf } from './mask-edits.js';
import { showProblem } from './message.js';
import { offeredSettings } from './settings.js';
import { change, PARTS, type Work, watch, work } from './work.js';

const keyOf = (part: keyof Work): string => `dicepress.${part}`;

function stored<Part extends keyof Work>(part: Part): Work[Part] | undefined {
  try {
    return PARTS[part].safeParse(JSON.parse(localStorage.getItem(keyOf(part)) ?? '')).data as Work[Part] | undefined;
  } catch {
    return undefined;
  }
}

export function hasStoredDrawing(): boolean {
  return stored('mask') !== undefined;
}

/** What is missing, damaged or no longer offered starts afresh. */
export function storedWork(choices: Choices, seed: string): Work {
  const mask = stored('mask') ?? BLANK;
  const fresh = { game: { difficulty: 'normal', seed }, page: choices.page };
  return {
    source: stored('source') ?? { kind: 'blank' },
    mask,
    placement: stored('placement') ?? boundsOf(mask),
    game: offeredSettings(stored('game'), fresh.game, choices),
    words: stored('words') ?? {},
    page: offeredSettings(stored('page'), fresh.page, choices),
    aids: stored('aids') ?? { mirror: false, trace: true },
    pack: stored('pack')?.slice(0, PACK_LIMIT) ?? [],
    booklet: stored('booklet') ?? { title: '', seed, tens: 2, challenges: 0, rules: true, answers: true },
  };
}

let hasWarned = false;

function store(part: keyof Work): void {
  try {
    localStorage.setItem(keyOf(part), JSON.stringify(work[part]));
  } catch {
    if (!hasWarned) showProblem('This browser cannot keep your work; download it before you close the page.');
    hasWarned = true;
  }
}

/** Tabs share one pack. Of the rest, the tab that changed last is kept, and whole, not mixed with another's. */
export function keepWork(): void {
  const ownParts = (Object.keys(PARTS) as (keyof Work)[]).filter((part) => part !== 'pack');
  let lastStored: Work | undefined;
  let sharedPack: Work['pack'] | undefined;
  watch(ownParts, () => {
    for (const part of ownParts) if (work[part] !== lastStored?.[part]) store(part);
    lastStored = work;
  });
  watch(['pack'], () => work.pack !== sharedPack && store('pack'));
  window.addEventListener('storage', ({ key }) => {
    lastStored = undefined;
    if (key !== keyOf('pack')) return;
    sharedPack = stored('pack');
    if (sharedPack) change({ pack: sharedPack });
  });
}
