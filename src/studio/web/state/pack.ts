// Adding to the pack, and putting it in order.
import { inOrder } from '../../../make/pack/order.js';
import { PACK_LIMIT } from '../../request.js';
import { say } from '../words.js';
import { showNews, showProblem } from './message.js';
import type { PackEntry } from './parts.js';
import { change, work } from './work.js';

/** Whether only a title or an answer tells them apart. */
export function isSamePuzzle({ saved: a }: PackEntry, { saved: b }: PackEntry): boolean {
  const withoutWords = (text: string): string => JSON.stringify({ ...JSON.parse(text), title: '', answer: '' });
  return a.id === b.id && (a.text === b.text || withoutWords(a.text) === withoutWords(b.text));
}

/** A puzzle that is there already under other words gets the new ones, in its place. */
function withEntry(pack: PackEntry[], entry: PackEntry): PackEntry[] {
  const place = pack.findIndex((other) => isSamePuzzle(other, entry));
  if (place < 0) return [...pack, entry];
  const { source = entry.source, secret } = pack[place];
  return pack.with(place, { ...entry, source, secret: secret || entry.secret });
}

export function addToPack(entries: PackEntry[]): void {
  const before = work.pack;
  const pack = entries.reduce(withEntry, before);
  if (pack.length > PACK_LIMIT) {
    showProblem(say('a-pack-made-here-holds', { count: PACK_LIMIT }));
    return;
  }
  change({ pack });
  if (pack.length > before.length) {
    showNews(say('count.added', { count: pack.length }));
  } else if (pack.some(({ saved }, i) => saved.text !== before[i].saved.text)) {
    showNews(say('that-puzzle-was-in-your'));
  } else showNews(say('that-is-in-your-pack'));
}

export function inPrintedOrder(): PackEntry[] {
  const { pack, booklet } = work;
  try {
    const puzzles = pack.map(({ saved }) => JSON.parse(saved.text));
    return inOrder(puzzles, booklet.order ?? 'level').map((puzzle) => pack[puzzles.indexOf(puzzle)]);
  } catch {
    // A damaged puzzle must stay in the list, where it can be removed.
    return pack;
  }
}

/** From then on the pack is printed as it is listed. */
export function moveInPack(entry: PackEntry, place: number): void {
  const others = inPrintedOrder().filter((other) => other !== entry);
  change({ pack: others.toSpliced(Math.max(0, place), 0, entry), booklet: { ...work.booklet, order: 'given' } });
}
