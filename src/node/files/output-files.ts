// Writes a run's files under temporary names, and puts them in place only when all of them are whole.

import {
  type BigIntStats,
  chmodSync,
  closeSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { DicepressError } from '../../core/errors.js';
import { notice, placed } from '../../core/notice.js';
import { explainFileError } from './file-errors.js';
import { portablePath } from './paths.js';

export type Content = string | Uint8Array | AsyncIterable<Uint8Array>;

const unfinished = new Set<string>();
const protectedPaths = new Set<string>();

/** For an input that the caller of a run cannot list, such as a template's logo: this process never overwrites it. */
export function neverOverwrite(path: string): void {
  protectedPaths.add(resolve(portablePath(path)));
}

/** Removes every temporary file of this process. Call it before exiting on a signal. */
export function discardUnfinishedFiles(): void {
  for (const temporary of unfinished) discard(temporary);
}

function discard(temporary: string): void {
  unfinished.delete(temporary);
  rmSync(temporary, { force: true });
}

function statOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

/** The same for every link to a file and every spelling of its name. */
function identityOf(path: string): string {
  const stats = statOf(path);
  if (stats?.ino) return `${stats.dev}:${stats.ino}`;
  return dirname(path) === path ? path : `${identityOf(dirname(path))}/${basename(path)}`;
}

/** Node's own recursive mkdir never returns where a folder exists but takes no new ones, as in /proc. */
function makeFolder(folder: string): void {
  if (statOf(folder)?.isDirectory()) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    // Another run may have made it just now.
    if (!statOf(folder)?.isDirectory()) throw error;
  }
}

function keepPermissions(temporary: string, { mode }: BigIntStats): void {
  try {
    chmodSync(temporary, Number(mode) & 0o777);
  } catch {
    // Memory sticks and shared drives have no permissions to keep.
  }
}

export class OutputFiles {
  readonly #inputs: Set<string>;
  readonly #claimed = new Set<string>();
  readonly #pending: { path: string; temporary: string; target: string }[] = [];
  readonly #paths: string[] = [];

  /** `inputs` are the files that the run has read: none of them will be overwritten. */
  constructor(inputs: readonly string[] = []) {
    this.#inputs = new Set([...inputs, ...protectedPaths].map((input) => identityOf(portablePath(input))));
  }

  /** Refuses a path that must not be written. `add` does so too; this is for failing before long work. */
  check(path: string, { replace = true } = {}): void {
    const identity = identityOf(path);
    if (this.#inputs.has(identity)) {
      throw new DicepressError(`${path}: this is an input, which is never overwritten; choose another name.`);
    }
    if (this.#claimed.has(identity)) {
      throw new DicepressError(`${path}: two of this run's files would get this name; choose another for one.`);
    }
    const stats = statOf(path);
    if (stats?.isDirectory()) throw new DicepressError(`${path}: this is a folder; add a file name.`);
    if (stats?.isFile() && !replace) {
      const cause = 'this file exists already; add {@force} to replace it, or choose another name.';
      throw new DicepressError(
        placed(path, notice('file-exists', cause, {}, { option: 'force', settings: { force: true } })),
      );
    }
  }

  async add(path: string, content: Content, options: { replace?: boolean } = {}): Promise<void> {
    try {
      // The folder comes first, since `new/../cat.txt` leads to a file only once `new` exists.
      makeFolder(dirname(path));
      this.check(path, options);
      this.#claimed.add(identityOf(path));
      const existing = statOf(path);
      // A pipe or a device must be written to: renaming onto it would replace it.
      const direct = existing !== undefined && !existing.isFile();
      const file = await open(direct ? path : this.#temporaryFor(path, existing), direct ? 'w' : 'r+');
      try {
        const chunks = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
        for await (const chunk of chunks) await file.writeFile(chunk);
      } finally {
        await file.close();
      }
      this.#paths.push(path);
    } catch (error) {
      throw explainFileError(error, path, 'write');
    }
  }

  /** Made without a pause, so that a signal never finds a file that is about to exist. */
  #temporaryFor(path: string, existing: BigIntStats | undefined): string {
    const target = existing ? realpathSync.native(path) : path;
    // A rename would replace a read-only file, and would fail only after other files had changed on a locked one.
    if (existing) closeSync(openSync(target, 'r+'));
    const temporary = `${dirname(target)}/.dicepress-${Math.random().toString(36).slice(2)}.tmp`;
    closeSync(openSync(temporary, 'wx'));
    unfinished.add(temporary);
    this.#pending.push({ path, temporary, target });
    if (existing) keepPermissions(temporary, existing);
    return temporary;
  }

  /** Runs `write`, then puts its files in place and returns their paths. If it fails, no file changes. */
  async together(write: () => Promise<void>): Promise<string[]> {
    try {
      await write();
      // Without a pause between the renames, a signal cannot part a sheet from its answer.
      for (const { path, temporary, target } of this.#pending) {
        try {
          renameSync(temporary, target);
          unfinished.delete(temporary);
        } catch (error) {
          throw explainFileError(error, path, 'write');
        }
      }
      return this.#paths.splice(0);
    } finally {
      for (const { temporary } of this.#pending.splice(0)) if (unfinished.has(temporary)) discard(temporary);
    }
  }
}
