// Writes a run's files under temporary names, and puts them in place only when all of them are whole.
// What stands in the way of a page, and is not ours, is kept under another name.

import { type BigIntStats, closeSync, lstatSync, openSync, realpathSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import stubborn from 'stubborn-fs';
import { badInput, DicepressError } from '../../core/errors.js';
import { type Notice, notice, placed } from '../../core/notice.js';
import { created, endOfLinks, identityOf, isTaken, keepPermissions, makeFolder, statOf } from './disk.js';
import { explainFileError } from './file-errors.js';
import { isOurs } from './ours.js';
import { portablePath, unusedPath, withSuffix } from './paths.js';

export type Content = string | Uint8Array | AsyncIterable<Uint8Array>;

export interface AddOptions {
  /** Whether a file may have this name already. */
  replace?: boolean;
  /** Replace only what dicepress wrote, and keep any other file under another name. */
  keepOthers?: boolean;
}

interface Pending extends AddOptions {
  path: string;
  temporary: string;
  /** Where `path` leads. */
  target: string;
}

/** On Windows a virus scanner locks a new file for a moment. graceful-fs does not retry where the name is taken. */
const rename = (from: string, to: string): void => stubborn.retry.renameSync({ timeout: RENAME_MS })(from, to);
const RENAME_MS = 2000;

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

function existsAlready(path: string): DicepressError {
  return new DicepressError(placed(path, notice('file-exists', {}, { settings: { force: true } })));
}

export class OutputFiles {
  readonly #inputs: Set<string>;
  readonly #claimed = new Set<string>();
  readonly #pending: Pending[] = [];
  readonly #paths: string[] = [];
  readonly #reservations: string[] = [];
  /** About the files that were kept under other names. */
  readonly notices: Notice[] = [];

  /** `inputs` are the files that the run has read: none of them will be overwritten. */
  constructor(inputs: readonly string[] = []) {
    this.#inputs = new Set([...inputs, ...protectedPaths].map((input) => identityOf(portablePath(input))));
  }

  /** Refuses a path that must not be written. `add` does so too; this is for failing before long work. */
  check(path: string, { replace = true } = {}): void {
    const identity = identityOf(path);
    if (this.#inputs.has(identity)) {
      throw badInput(path, 'cannot-write.input');
    }
    if (this.#claimed.has(identity)) {
      throw badInput(path, 'cannot-write.twice');
    }
    const stats = statOf(path);
    if (stats?.isDirectory()) throw badInput(path, 'cannot-write.folder');
    if (stats?.isFile() && !replace) throw existsAlready(path);
  }

  /** `path`, or the first of `NAME-2` and so on whose `companions` are all free and that no other run has chosen. */
  reserve(path: string, companions: (path: string) => string[]): string {
    const isUsed = (candidate: string): boolean => {
      if (companions(candidate).some(isTaken)) return true;
      const reservation = `${dirname(candidate)}/.dicepress-${basename(candidate)}.tmp`;
      if (!created(reservation)) return true;
      unfinished.add(reservation);
      this.#reservations.push(reservation);
      // The run that held it may have finished in between.
      return companions(candidate).some(isTaken);
    };
    try {
      makeFolder(dirname(path));
      return unusedPath(path, isUsed);
    } catch (error) {
      throw explainFileError(error, path, 'write');
    }
  }

  async add(path: string, content: Content, options: AddOptions = {}): Promise<void> {
    try {
      // The folder comes first, since `new/../cat.txt` leads to a file only once `new` exists.
      makeFolder(dirname(path));
      this.check(path, options);
      this.#claimed.add(identityOf(path));
      const existing = statOf(path);
      // A pipe or a device must be written to: renaming onto it would replace it.
      const direct = existing !== undefined && !existing.isFile();
      const file = await open(direct ? path : this.#temporaryFor(path, existing, options), direct ? 'w' : 'r+');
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
  #temporaryFor(path: string, existing: BigIntStats | undefined, options: AddOptions): string {
    const target = existing ? realpathSync.native(path) : endOfLinks(path);
    // A rename would replace a read-only file, and would fail only after other files had changed on a locked one.
    if (existing) closeSync(openSync(target, 'r+'));
    const temporary = `${dirname(target)}/.dicepress-${Math.random().toString(36).slice(2)}.tmp`;
    closeSync(openSync(temporary, 'wx'));
    unfinished.add(temporary);
    this.#pending.push({ ...options, path, temporary, target });
    if (existing) keepPermissions(temporary, existing);
    return temporary;
  }

  /** A name for somebody's own file that stands in the way, reserved by an empty file. */
  #nameToKeep({ path, target, keepOthers }: Pending): string | undefined {
    if (!keepOthers || !statOf(target)?.size || isOurs(target)) return undefined;
    const isUsed = (name: string): boolean => this.#claimed.has(identityOf(name)) || !created(name);
    return unusedPath(withSuffix(lstatSync(path).isSymbolicLink() ? target : path, 'old'), isUsed);
  }

  /** Each step can be taken back, so that a rename that fails leaves no new sheet beside old answers. */
  #putInPlace(files: readonly Pending[]): void {
    const undoing: (() => void)[] = [];
    const move = (from: string, to: string): void => {
      rename(from, to);
      undoing.unshift(() => rename(to, from));
    };
    const [notices, replaced]: [Notice[], string[]] = [[], []];
    for (const file of files) {
      const { path, temporary, target } = file;
      try {
        const kept = this.#nameToKeep(file);
        if (kept) {
          undoing.unshift(() => rmSync(kept, { force: true }));
          move(target, kept);
          notices.push(placed(path, notice('file-kept', { kept })));
        } else if (file !== files.at(-1) && statOf(target)) {
          move(target, `${temporary}.old`);
          replaced.push(`${temporary}.old`);
        }
        move(temporary, target);
      } catch (error) {
        try {
          for (const undo of undoing) undo();
        } catch {
          // The steps before this one stay, since they would remove or overwrite the file that could not go back.
        }
        throw explainFileError(error, path, 'write');
      }
    }
    for (const old of replaced) rmSync(old, { force: true });
    this.notices.push(...notices);
  }

  /** Runs `write`, then puts its files in place and returns their paths. If it fails, no file changes. */
  async together(write: () => Promise<void>): Promise<string[]> {
    try {
      await write();
      // Another run may have saved under the name since it was checked.
      for (const { path, replace } of this.#pending) if (replace === false && statOf(path)) throw existsAlready(path);
      // Without a pause between the renames, a signal cannot part a sheet from its answer.
      this.#putInPlace(this.#pending);
      return this.#paths.splice(0);
    } finally {
      for (const { temporary } of this.#pending.splice(0)) discard(temporary);
      for (const reservation of this.#reservations.splice(0)) discard(reservation);
    }
  }
}
