// Undo and redo. Choosing another picture is a step too, so a stray click costs no drawing.
import { sameMask } from './mask-edits.js';
import { change, type Work, work } from './work.js';

const MOST_STEPS = 200;
const past: Work[] = [];
const future: Work[] = [];

export const canUndo = (): boolean => past.length > 0;
export const canRedo = (): boolean => future.length > 0;

/** A change that can be undone. */
export function step(changed: Partial<Work>): void {
  if (!changed.source && changed.mask && sameMask(changed.mask, work.mask)) return;
  past.push(work);
  if (past.length > MOST_STEPS) past.shift();
  future.length = 0;
  change(changed);
}

function travel(from: Work[], to: Work[]): void {
  const then = from.pop();
  if (!then) return;
  to.push(work);
  const { source, mask, placement, words, game } = then;
  // Settings stay as they are, but for those that came with a picture: its answer, or all of a puzzle's.
  const isPuzzle = [source, work.source].some(({ kind }) => kind === 'saved' || kind === 'surprise');
  const brought = isPuzzle ? { words, game } : { words: { ...work.words, answer: words.answer } };
  change({ source, mask, placement, ...(source !== work.source && brought) });
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);
