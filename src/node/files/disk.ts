// What stands at a path, through any links, and the small changes that prepare a place for a file.

import {
  type BigIntStats,
  chmodSync,
  closeSync,
  lstatSync,
  mkdirSync,
  openSync,
  readlinkSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { basename, dirname, resolve } from 'node:path';

const MOST_LINKS = 40;

export function statOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

/** A link that leads nowhere takes up its name too. */
export function isTaken(path: string): boolean {
  try {
    return !!lstatSync(path);
  } catch {
    return false;
  }
}

/** Where a file that does not exist would be made: at the end of any links. */
export function endOfLinks(path: string): string {
  let end = path;
  for (let links = 0; isTaken(end); links++) {
    if (links === MOST_LINKS || !lstatSync(end).isSymbolicLink()) return realpathSync.native(end);
    end = resolve(realpathSync.native(dirname(end)), readlinkSync(end));
  }
  return end;
}

/** Makes an empty file, unless the name is taken. Of two runs that try at once, one succeeds. */
export function created(path: string): boolean {
  try {
    closeSync(openSync(path, 'wx'));
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

/** The same for every link to a file and every spelling of its name. */
export function identityOf(path: string): string {
  const stats = statOf(path);
  if (stats?.ino) return `${stats.dev}:${stats.ino}`;
  return dirname(path) === path ? path : `${identityOf(dirname(path))}/${basename(path)}`;
}

/** Node's own recursive mkdir never returns where a folder exists but takes no new ones, as in /proc. */
export function makeFolder(folder: string): void {
  if (statOf(folder)?.isDirectory()) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    // Another run may have made it just now.
    if (!statOf(folder)?.isDirectory()) throw error;
  }
}

export function keepPermissions(temporary: string, { mode }: BigIntStats): void {
  try {
    chmodSync(temporary, Number(mode) & 0o777);
  } catch {
    // Memory sticks and shared drives have no permissions to keep.
  }
}
