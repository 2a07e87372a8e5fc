// Reads files and folders, and says why when it cannot. It expands * and ? where no shell has, as on Windows.

import { existsSync } from 'node:fs';
import { open, readdir, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { tooLarge } from '../../formats/text.js';
import { isPattern } from '../../picture/1-source/paths.js';
import { compareText } from '../../picture/1-source/words.js';
import { explainFileError } from './file-errors.js';
import { kindOfPath, portablePath } from './paths.js';

export async function readBytes(path: string, limit: number): Promise<Buffer> {
  try {
    const file = await open(portablePath(path));
    try {
      const stats = await file.stat();
      if (stats.size > limit) throw tooLarge(path, limit);
      if (stats.isFile() && stats.size > 0) return await file.readFile();
      // A pipe or a device has no size to check beforehand.
      const chunks: Buffer[] = [];
      let size = 0;
      for await (const chunk of file.createReadStream({ autoClose: false })) {
        size += chunk.length;
        if (size > limit) throw tooLarge(path, limit);
        chunks.push(chunk);
      }
      return Buffer.concat(chunks);
    } finally {
      await file.close();
    }
  } catch (error) {
    throw explainFileError(error, path, 'read');
  }
}

export async function peek(path: string, length: number): Promise<Uint8Array | undefined> {
  try {
    const stats = await stat(portablePath(path));
    // Opening a pipe would wait for a writer.
    if (!stats.isFile() && !stats.isDirectory()) return undefined;
    const file = await open(portablePath(path));
    try {
      const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, 0);
      return buffer.subarray(0, bytesRead);
    } finally {
      await file.close();
    }
  } catch (error) {
    throw explainFileError(error, path, 'read');
  }
}

export async function listFolder(typed: string): Promise<string[]> {
  const folder = portablePath(typed);
  const entries = await readdir(folder, { withFileTypes: true }).catch((error) => {
    throw explainFileError(error, folder, 'read');
  });
  const listed = entries.filter(
    (entry) => !entry.isSymbolicLink() || kindOfPath(join(folder, entry.name)) !== 'folder',
  );
  return sortedByName(listed.map(({ name }) => name)).map((name) => join(folder, name));
}

const sortKey = (name: string): string => name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, '0'));

/** As people count: 2 comes before 10. It is the same in every locale. */
export function sortedByName(names: readonly string[]): string[] {
  return names
    .map((name) => ({ name, key: sortKey(name) }))
    .sort((a, b) => compareText(a.key, b.key) || compareText(a.name, b.name))
    .map(({ name }) => name);
}

/** A folder's path, ending in a slash, with each name's accents as they are stored: as one character or as two. */
function asStored(folder: string): string {
  return (folder.match(/[^/]*\//g) ?? []).reduce((above, name) => {
    const spellings = [name, name.normalize('NFC'), name.normalize('NFD')];
    return above + (spellings.find((spelling) => existsSync(above + spelling)) ?? name);
  }, '');
}

const WILDCARDS: Record<string, string> = { '**/': '(?:.*/)?', '**': '.*', '*': '[^/]*', '?': '[^/]\\p{M}*' };

/** For names and patterns with their accents composed. */
function matcherOf(pattern: string): RegExp {
  const source = pattern.replace(/\*\*\/?|[*?]|[.^$+|()[\]{}]/g, (sign) => WILDCARDS[sign] ?? `\\${sign}`);
  return new RegExp(`^${source}/?$`, 'isu');
}

async function matchesOf(typed: string): Promise<string[]> {
  if (!isPattern(typed)) return [typed];
  const { glob } = await import('tinyglobby');
  const slashed = typed.replaceAll('\\', '/');
  // The folders before the first wildcard are a plain path, wherever it leads.
  const start = slashed.lastIndexOf('/', slashed.search(/[*?]/)) + 1;
  const base = asStored(slashed.slice(0, start));
  const wanted = slashed.slice(start).normalize('NFC');
  // A letter with an accent may be stored as two characters, so the search is for more, and is then narrowed.
  const wider = wanted.replace(/\**(?:[?\P{ASCII}]\**)+/gu, '*');
  // Brackets and the like are common in file names, so only * and ? are special.
  const pattern = wider.replace(/[()[\]{}!+@|]/g, '\\$&');
  const candidates = await glob(pattern, {
    cwd: resolve(base),
    // As in a shell, folders match too, but ** names their files already.
    onlyFiles: pattern.includes('**'),
    expandDirectories: false,
    caseSensitiveMatch: false,
  }).catch(() => []);
  const matcher = matcherOf(wanted);
  const found = wider === wanted ? candidates : candidates.filter((path) => matcher.test(path.normalize('NFC')));
  // A pattern that matches nothing is kept, to be reported with the other missing files.
  return found.length ? sortedByName(found.map((path) => base + path.replace(/\/$/, ''))) : [typed];
}

export async function expandWildcards(paths: readonly string[]): Promise<string[]> {
  return (await Promise.all(paths.map(matchesOf))).flat();
}
