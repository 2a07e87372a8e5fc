// Finds what an earlier run under the same name wrote and this one did not, such as answers to other sheets.
import { readdirSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { clauses, type Notice, notice } from '../../core/notice.js';
import { isOurs } from './ours.js';
import { sortedByName } from './wildcards.js';

/** All that a run adds to the name that it was given. */
const SUFFIXES = /^(-(\d+|answers|cover|rules|scorecards|challenges|credits))*$/;
const MOST_NAMED = 6;

function leftoversBeside(path: string, written: readonly string[]): string[] {
  const extension = extname(path);
  const stem = basename(path, extension).normalize('NFC');
  // Some file systems keep a replaced file's name as it was spelt.
  const keyOf = (name: string): string => basename(name).normalize('NFC').toLowerCase();
  const current = new Set(written.map(keyOf));
  const belongs = (name: string): boolean =>
    name.startsWith(stem) && name.endsWith(extension) && SUFFIXES.test(name.slice(stem.length, -extension.length));
  try {
    return readdirSync(dirname(path), { withFileTypes: true })
      .filter((entry) => entry.isFile() && belongs(entry.name.normalize('NFC')) && !current.has(keyOf(entry.name)))
      .map(({ name }) => join(dirname(path), name))
      .filter(isOurs);
  } catch {
    // A folder may take files without showing them.
    return [];
  }
}

export function leftoverNotice(path: string, written: readonly string[]): Notice | undefined {
  const found = sortedByName(leftoversBeside(path, written));
  if (found.length === 0) return undefined;
  const named =
    found.length > MOST_NAMED
      ? [...found.slice(0, MOST_NAMED - 1), notice('so-many-more', { count: found.length - MOST_NAMED + 1 })]
      : found;
  return notice('leftover-files', { count: found.length, files: clauses(named, 'and') });
}
