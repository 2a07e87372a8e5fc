// The list of what was printed or downloaded, as saved puzzles.
//
// Each entry has a key of its own in the browser's storage, so two tabs that print at once cost each other nothing.
import { effect, signal } from '@preact/signals';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { base64 } from '../../../core/bytes.js';
import { shortCode } from '../../../core/random.js';
import { engine } from '../../bridge/bridge.js';
import {
  cellsSchema,
  isSurprise,
  type PrintRequest,
  pictureCode,
  requestSchema,
  showsItsPicture,
} from '../../request.js';
import { say } from '../words.js';
import { cellsOf } from './cell-edits.js';
import { showProblem } from './message.js';
import { namesIn, storable } from './names.js';
import { goTo, PRINTED } from './screen.js';
import { keysIn, onOtherTab, parsed, removeKey, storeText, textAt } from './storage.js';
import { work } from './work.js';

const PREFIX = 'printed.';
/** In characters: under half of what browsers allow, so the work has room. Beyond it the page asks to tidy up. */
const ROOM = 2_000_000;
/** How many pictures count as printed lately. */
const LATELY = 100;

const entrySchema = z.object({
  key: z.string(),
  /** When it was last printed. */
  at: z.number(),
  kind: z.enum(['surprise', 'sheet', 'mural', 'class', 'booklet', 'pack', 'cards']),
  /** The name of its PDF, which holds its code. */
  name: z.string(),
  title: z.optional(z.string()),
  seed: z.string(),
  /** For each sheet, its id and the code of its picture. */
  sheets: z.array(z.object({ id: z.string(), picture: z.string() })),
  /** Only of a picture that the user chose. */
  answer: z.optional(z.string()),
  cells: z.optional(cellsSchema),
  hasNames: z.boolean(),
  /** The request that prints it again, deflated. */
  packed: z.string(),
});
export type Printed = z.infer<typeof entrySchema>;

/** The latest first. */
export const printed = signal<Printed[]>([]);
/** This page's own, by key: they keep their names, and stay even if the browser stores nothing. */
const own = new Map<string, { entry: Printed; request: PrintRequest }>();

function readAll(): void {
  const stored = keysIn(PREFIX).flatMap((key) => parsed(entrySchema, textAt(key)) ?? []);
  const unstored = [...own.values()].flatMap(({ entry }) => (entry.packed ? [] : entry));
  printed.value = [...stored, ...unstored].sort((a, b) => b.at - a.at);
}

/** Nothing, if the entry is damaged. */
export function requestOf({ key, packed }: Printed): PrintRequest | undefined {
  try {
    return own.get(key)?.request ?? parsed(requestSchema, strFromU8(inflateSync(strToU8(atob(packed), true))));
  } catch {
    return undefined;
  }
}

function store(entry: Omit<Printed, 'packed' | 'hasNames'>, request: PrintRequest): void {
  const { content } = request;
  const kept = 'puzzles' in content ? { ...content, puzzles: content.puzzles.map(storable) } : content;
  const hasNames = 'puzzles' in kept && kept.puzzles.some((text) => namesIn(text).some(Boolean));
  const packed = base64(deflateSync(strToU8(JSON.stringify({ ...request, content: kept }))));
  const isStored = storeText(PREFIX + entry.key, JSON.stringify({ ...entry, hasNames, packed }));
  own.set(entry.key, { entry: { ...entry, hasNames, packed: isStored ? packed : '' }, request });
}

export function removePrinted({ key }: Printed): void {
  own.delete(key);
  removeKey(PREFIX + key);
  readAll();
}

export function putBack(entry: Printed, request: PrintRequest): void {
  store(entry, request);
  readAll();
}

export async function keepPrinted(request: PrintRequest): Promise<void> {
  const { content, game, words } = request;
  if (content.kind === 'rules' || content.kind === 'reprint') return;
  const kept = await engine.keep(request);
  const chosen = 'picture' in content && content.picture.kind === 'drawing' ? content.picture : kept.sheets[0];
  const entry = {
    // The same pages on other paper are the same entry.
    key: shortCode(JSON.stringify([kept.request.content, words, kept.sheets.length === 0 && kept.name]), 10),
    at: Date.now(),
    kind: isSurprise(content) ? ('surprise' as const) : content.kind,
    name: kept.name,
    title: words.title,
    seed: game.seed,
    sheets: kept.sheets.map(({ id, mask }) => ({ id, picture: pictureCode(mask) })),
    ...(showsItsPicture(content) && { answer: kept.sheets[0].answer, cells: cellsOf(chosen) }),
  };
  store(entry, kept.request);
  readAll();
  const way = { label: say('printed.title'), take: () => goTo(PRINTED) };
  if (!own.get(entry.key)?.entry.packed) showProblem(say('printed.not-stored'), way);
  else if (JSON.stringify(printed.value).length > ROOM) showProblem(say('printed.nearly-full'), way);
}

/** The codes of the pictures that other seeds have put on paper, the latest first. */
export function printedLately(seed: string): string[] {
  const pictures = printed.value.flatMap((entry) =>
    entry.seed === seed ? [] : entry.sheets.map(({ picture }) => picture),
  );
  return [...new Set(pictures)].slice(0, LATELY);
}

/** Follows the other tabs, and the teacher's choice about names. Returns the way to stop. */
export function followPrinted(): () => void {
  own.clear();
  readAll();
  onOtherTab(PREFIX, readAll);
  return effect(() => {
    const { keepsNames } = work;
    for (const entry of printed.peek()) {
      const isAffected = keepsNames ? own.has(entry.key) : entry.hasNames;
      const request = isAffected && requestOf(entry);
      if (request) store(entry, request);
    }
    readAll();
  });
}
