// Children's names reach the browser's storage only if the teacher asks. Otherwise they last as long as the page.
import { signal } from '@preact/signals';
import type { ClassList } from './parts.js';
import { type Bound, change, work } from './work.js';

const inThisTab = signal<ClassList | undefined>(undefined);

/** All that was typed, opened or chosen about a class. */
export const classList: Bound<ClassList> = {
  get: () => (work.keepsNames ? work.classList : (inThisTab.value ?? work.classList)) ?? { roster: '' },
  set(list) {
    inThisTab.value = list;
    change({ classList: work.keepsNames ? list : null });
  },
};

/** Either way, the list stays on show. */
export const keepsNames: Bound<boolean> = {
  get: () => work.keepsNames,
  set(isOn) {
    inThisTab.value = classList.get();
    change({ keepsNames: isOn, classList: isOn ? inThisTab.value : null });
  },
};

/** The second release stored every list unasked. Such a one opens, and the page asks what to do with it. */
export const hasUnaskedList = (): boolean => !work.keepsNames && work.classList !== null;

/** Of a saved puzzle's text. */
export function namesIn(text: string): string[] {
  try {
    return text.includes('"names"') ? (JSON.parse(text).names ?? []) : [];
  } catch {
    return [];
  }
}

/** A saved puzzle's text, as it may be stored. Without its names, it prints with lines to write them on. */
export function storable(text: string): string {
  const names = work.keepsNames ? [] : namesIn(text);
  return names.some(Boolean) ? JSON.stringify({ ...JSON.parse(text), names: names.map(() => '') }) : text;
}
