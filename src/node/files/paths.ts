// Paths as people write them, and the names of a run's output files.
import { existsSync, statSync } from 'node:fs';
import { dirname, extname, isAbsolute, join } from 'node:path';

const DRIVE = /^[a-z]:[/\\]/i;

/** A path written on Windows also works elsewhere, unless a file really has a backslash in its name. */
export function portablePath(path: string): string {
  return path.includes('\\') && !existsSync(path) ? path.replaceAll('\\', '/') : path;
}

/** A pipe or a device counts as a file. */
export function kindOfPath(path: string): 'file' | 'folder' | undefined {
  try {
    return statSync(portablePath(path)).isDirectory() ? 'folder' : 'file';
  } catch {
    return undefined;
  }
}

// In quotes, the Windows path "photos\tree.png" is read with a tab in it.
const ESCAPED_LETTERS: Record<string, string> = {
  '\b': 'b',
  '\f': 'f',
  '\n': 'n',
  '\r': 'r',
  '\t': 't',
  '\u00a0': '_',
};

/** A path that a file in `folder` names. It may have been written on Windows, or with accents as macOS stores them. */
export function relativeTo(folder: string, path: string): string {
  const slashed = path.replace(/[\\\b\f\n\r\t\u00a0]/g, (character) => `/${ESCAPED_LETTERS[character] ?? ''}`);
  const joined = (typed: string): string => (isAbsolute(typed) || DRIVE.test(typed) ? typed : join(folder, typed));
  const spellings = new Set([path, slashed, slashed.normalize('NFC'), slashed.normalize('NFD')]);
  return [...spellings].map(joined).find((spelling) => existsSync(spelling)) ?? joined(slashed);
}

export const pathBeside = (file: string, name: string): string => relativeTo(dirname(portablePath(file)), name);

/** `withSuffix('out/a.pdf', 'answers')` is `out/a-answers.pdf`. */
export function withSuffix(path: string, suffix: string): string {
  const extension = extname(path);
  return `${path.slice(0, path.length - extension.length)}-${suffix}${extension}`;
}

/** The name of file `index`, from 0, of `count`. The numbers are padded, so that the files sort in order. */
export function numberedPath(path: string, index: number, count: number): string {
  return count === 1 ? path : withSuffix(path, `${index + 1}`.padStart(`${count}`.length, '0'));
}

/** `path`, or the first of `NAME-2`, `NAME-3` and so on that is not used. */
export function unusedPath(path: string, isUsed: (path: string) => boolean): string {
  for (let attempt = 1; ; attempt++) {
    const candidate = attempt === 1 ? path : withSuffix(path, `${attempt}`);
    if (!isUsed(candidate)) return candidate;
  }
}
