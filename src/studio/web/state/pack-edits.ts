// Adding to the pack, and putting it in order.
import { inOrder } from '../../../make/pack/order.js';
import { cellsOf, sameCells } from './cell-edits.js';
import type { PackEntry, Work } from './parts.js';

/** Its title and answer aside. */
export const isSamePuzzle = ({ saved: a }: PackEntry, { saved: b }: PackEntry): boolean =>
  a.id === b.id && sameCells(cellsOf(a), cellsOf(b)) && a.game.upright === b.game.upright;

/** A puzzle that is there already under other words gets the new ones, in its place. */
export function withEntry(pack: PackEntry[], entry: PackEntry): PackEntry[] {
  const there = pack.find((other) => isSamePuzzle(other, entry));
  return there
    ? pack.map((other) => (other === there ? { ...entry, source: entry.source ?? there.source } : other))
    : [...pack, entry];
}

export function inPrintedOrder({ pack, booklet }: Pick<Work, 'pack' | 'booklet'>): PackEntry[] {
  try {
    const puzzles = pack.map(({ saved }) => JSON.parse(saved.text));
    return inOrder(puzzles, booklet.order ?? 'level').map((puzzle) => pack[puzzles.indexOf(puzzle)]);
  } catch {
    // A damaged puzzle must stay in the list, where it can be removed.
    return pack;
  }
}

/** From then on the pack is printed as it is listed. */
export function withMoved(work: Work, entry: PackEntry, by: number): Pick<Work, 'pack' | 'booklet'> {
  const listed = inPrintedOrder(work);
  const place = Math.max(0, listed.indexOf(entry) + by);
  const pack = listed.filter((other) => other !== entry).toSpliced(place, 0, entry);
  return { pack, booklet: { ...work.booklet, order: 'given' } };
}
