// Undo and redo. Choosing another picture is a step too, so a stray click costs no drawing.
import type { Fields } from '../../../core/fields.js';
import type { Work } from './parts.js';
import { change, work } from './work.js';

interface Step {
  before: Work;
  changed: Partial<Work>;
}

const MOST_STEPS = 200;
const past: Step[] = [];
const future: Step[] = [];

export const canUndo = (): boolean => past.length > 0;
export const canRedo = (): boolean => future.length > 0;

/** A change that can be undone. One that alters nothing counts too, so that each Undo answers one action. */
export function step(changed: Partial<Work>): void {
  past.push({ before: work, changed });
  if (past.length > MOST_STEPS) past.shift();
  future.length = 0;
  change(changed);
}

/** A setting goes back only if the step set it, and nobody has set it since. */
function settingsUndone(before: Fields, after: Fields, now: Fields): Fields {
  const names = Object.keys({ ...before, ...after }).filter((name) => now[name] === after[name]);
  return { ...now, ...Object.fromEntries(names.map((name) => [name, before[name]])) };
}

function travel(from: Step[], to: Step[]): void {
  const { before, changed } = from.pop() ?? {};
  if (!before || !changed) return;
  const undone = (part: keyof Work): unknown =>
    part === 'game' || part === 'words' ? settingsUndone(before[part], changed[part] ?? {}, work[part]) : before[part];
  const back = Object.fromEntries((Object.keys(changed) as (keyof Work)[]).map((part) => [part, undone(part)]));
  to.push({ before: work, changed: back });
  change(back);
}

/** Takes back the last step as if it had never been made. */
export function retract(): void {
  travel(past, []);
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);
