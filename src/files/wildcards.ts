// Expands * and ? where no shell has, as on Windows or in a manifest.
import { isAbsolute } from 'node:path';
import { kindOfPath } from './paths.js';

const NOT_A_PATH = /^(icon|text):/i;

/** Compares as people count: 2 comes before 10. It is the same in every locale. */
export function byName(a: string, b: string): number {
  const [first, second] = [a, b].map((name) =>
    name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, '0')),
  );
  if (first !== second) return first < second ? -1 : 1;
  return a < b ? -1 : Number(a > b);
}

async function matchesOf(typed: string): Promise<string[]> {
  if (!/[*?]/.test(typed) || NOT_A_PATH.test(typed) || kindOfPath(typed)) return [typed];
  const { glob } = await import('tinyglobby');
  // Brackets and the like are common in file names, so only * and ? are special.
  const pattern = typed.replaceAll('\\', '/').replace(/[()[\]{}!+@|]/g, '\\$&');
  const found = await glob(pattern, {
    absolute: isAbsolute(pattern),
    expandDirectories: false,
    caseSensitiveMatch: false,
  });
  // A pattern that matches nothing is kept, to be reported with the other missing files.
  return found.length ? found.sort(byName) : [typed];
}

export async function expandWildcards(paths: readonly string[]): Promise<string[]> {
  return (await Promise.all(paths.map(matchesOf))).flat();
}
