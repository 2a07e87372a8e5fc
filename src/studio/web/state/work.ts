// The one copy of the user's work. Each part is a signal, so whatever reads a part follows it.
import { batch, signal } from '@preact/signals';
import type { Choices } from '../../calls.js';
import { BENCH, type Bench, SHARED, type Work } from './parts.js';

export const work = {} as Work;
for (const name of [...BENCH, ...SHARED]) {
  const part = signal<unknown>();
  const set = (value: unknown): void => {
    part.value = value;
  };
  Object.defineProperty(work, name, { get: () => part.value, set, enumerable: true });
}

/** What the engine offers. */
export let choices: Choices;

export function change(changed: Partial<Work>): void {
  batch(() => Object.assign(work, changed));
}

export function begin(offered: Choices, first: Work): void {
  choices = offered;
  change(first);
}

export const benchNow = (): Bench => Object.fromEntries(BENCH.map((part) => [part, work[part]])) as Bench;

/** One value of the work, as a control shows and sets it. */
export interface Bound<Value> {
  get(): Value;
  set(value: Value): void;
}

export function partOf<Part extends keyof Work>(part: Part): Bound<Work[Part]> {
  return { get: () => work[part], set: (value) => change({ [part]: value }) };
}

export function update<Whole>(whole: Bound<Whole>, changed: Partial<Whole>): void {
  whole.set({ ...whole.get(), ...changed });
}

export function fieldOf<Whole, Name extends keyof Whole>(whole: Bound<Whole>, name: Name): Bound<Whole[Name]> {
  return { get: () => whole.get()[name], set: (value) => whole.set({ ...whole.get(), [name]: value }) };
}
