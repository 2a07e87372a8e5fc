// Expands * and ? where no shell has, as on Windows or in a manifest.

import { resolve } from 'node:path';
import { isPattern } from '../../picture/1-source/paths.js';

/** Compares as people count: 2 comes before 10. It is the same in every locale. */
export function byName(a: string, b: string): number {
  const [first, second] = [a, b].map((name) =>
    name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, '0')),
  );
  if (first !== second) return first < second ? -1 : 1;
  return a < b ? -1 : Number(a > b);
}

async function matchesOf(typed: string): Promise<string[]> {
  if (!isPattern(typed)) return [typed];
  const { glob } = await import('tinyglobby');
  const slashed = typed.replaceAll('\\', '/');
  // The folders before the first wildcard are a plain path, wherever it leads.
  const base = slashed.slice(0, slashed.lastIndexOf('/', slashed.search(/[*?]/)) + 1);
  // Brackets and the like are common in file names, so only * and ? are special.
  const pattern = slashed.slice(base.length).replace(/[()[\]{}!+@|]/g, '\\$&');
  const found = await glob(pattern, {
    cwd: resolve(base),
    // As in a shell, folders match too, but ** names their files already.
    onlyFiles: pattern.includes('**'),
    expandDirectories: false,
    caseSensitiveMatch: false,
  }).catch(() => []);
  // A pattern that matches nothing is kept, to be reported with the other missing files.
  return found.length ? found.map((path) => base + path.replace(/\/$/, '')).sort(byName) : [typed];
}

export async function expandWildcards(paths: readonly string[]): Promise<string[]> {
  return (await Promise.all(paths.map(matchesOf))).flat();
}
