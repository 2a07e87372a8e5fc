// The one copy of the user's work, and who is told when it changes.
import type { Game } from '../../protocol.js';
import type { Work } from './parts.js';

export let work: Work;
const watchers: { parts: readonly (keyof Work)[]; react: () => void }[] = [];

export function begin(first: Work): void {
  work = first;
}

export function change(changed: Partial<Work>): void {
  const before = work;
  work = { ...work, ...changed };
  for (const { parts, react } of watchers) if (parts.some((part) => work[part] !== before[part])) react();
}

export function changeGame(changed: Partial<Game>): void {
  change({ game: { ...work.game, ...changed } });
}

/** Calls `react` now, and whenever one of the parts is replaced. */
export function watch(parts: readonly (keyof Work)[], react: () => void): void {
  watchers.push({ parts, react });
  react();
}
