// Undo and redo. Choosing another picture is a step too, so a stray click costs no drawing.
import { type Signal, signal } from '@preact/signals';
import type { Fields } from '../../../core/fields.js';
import type { Bench } from './parts.js';
import { benchNow, change, work } from './work.js';

interface Step {
  before: Bench;
  changed: Partial<Bench>;
}

const MOST_STEPS = 200;
const [past, future] = [signal<Step[]>([]), signal<Step[]>([])];

export const canUndo = (): boolean => past.value.length > 0;
export const canRedo = (): boolean => future.value.length > 0;

/** A change that can be undone. One that alters nothing counts too, so that each Undo answers one action. */
export function step(changed: Partial<Bench>): void {
  past.value = [...past.value, { before: benchNow(), changed }].slice(-MOST_STEPS);
  future.value = [];
  change(changed);
}

/** A setting goes back only if the step set it, and nobody has set it since. */
function settingsUndone(before: Fields, after: Fields, now: Fields): Fields {
  const names = Object.keys({ ...before, ...after }).filter((name) => now[name] === after[name]);
  return { ...now, ...Object.fromEntries(names.map((name) => [name, before[name]])) };
}

function travel(from: Signal<Step[]>, to?: Signal<Step[]>): void {
  const { before, changed } = from.value.at(-1) ?? {};
  if (!before || !changed) return;
  const undone = (part: keyof Bench): unknown =>
    part === 'game' || part === 'words'
      ? settingsUndone({ ...before[part] }, { ...changed[part] }, { ...work[part] })
      : before[part];
  const back = Object.fromEntries((Object.keys(changed) as (keyof Bench)[]).map((part) => [part, undone(part)]));
  from.value = from.value.slice(0, -1);
  if (to) to.value = [...to.value, { before: benchNow(), changed: back }];
  change(back);
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);
/** Takes back the last step as if it had never been made. */
export const retract = (): void => travel(past);
