// What the engine needs of the place where it runs. node/install.ts is the answer for Node; a browser gives its own.

import { badInput } from './errors.js';
import type { Images } from './images.js';

/** What ships with dicepress, in `templates/`, `images/`, `fonts/` and `icons/`. Pages are drawn without waiting. */
export interface Assets {
  read(path: string): Uint8Array;
  /** The names of the files and folders in a folder. A file holds none. */
  list(folder: string): string[];
}

/** The user's files, by paths as they were typed. Failures are DicepressErrors. */
export interface Files {
  /** A pipe or a device counts as a file. */
  kindOf(path: string): 'file' | 'folder' | undefined;
  read(path: string, mostBytes: number): Promise<Uint8Array>;
  /** The first bytes; nothing for a pipe or a device, which can be read only once. */
  peek(path: string, length: number): Promise<Uint8Array | undefined>;
  /** The paths in a folder, by name. Links to folders are left out, as they may lead in a circle. */
  list(folder: string): Promise<string[]>;
  /** The paths that `*` and `?` stand for, or the pattern itself if there are none. */
  matches(pattern: string): Promise<string[]>;
  /** The path that `name` means when it is written in `file`. */
  beside(file: string, name: string): string;
  absolute(path: string): string;
  /** Marks an input that the caller of a run cannot list, such as a template's logo. */
  neverOverwrite(path: string): void;
}

export interface Compression {
  /** In zlib's format. Speed matters more than size. */
  deflate(bytes: Uint8Array): Uint8Array;
  /** As much as the start of a gzip file holds. */
  gunzipStart(bytes: Uint8Array): Uint8Array;
}

export interface ThreadPool<Task, Result> {
  /** How many tasks keep it busy. */
  lanes: number;
  run(task: Task): Promise<Result>;
  close(): Promise<void>;
}

/** Each thread runs `draftOrError` of make/sheets.ts. */
export interface Threads {
  cores(): number;
  start<Task, Result>(count: number): Promise<ThreadPool<Task, Result>>;
}

export interface Host {
  assets: Assets;
  compression: Compression;
  /** Loaded on first use. */
  images(): Promise<Images>;
  locale: { paper(): 'a4' | 'letter'; language(): string };
  /** Lets signals, messages and progress through in the middle of long work. */
  pause(): Promise<void>;
  /** Decides how a command to paste is quoted. */
  isWindows?: boolean;
  files?: Files;
  threads?: Threads;
}

let current: Host | undefined;

/** Each entry point, a thread's too, calls this before the engine does any work. */
export function setHost(given: Host): void {
  current = given;
}

export function host(): Host {
  if (!current) throw new Error('The engine has no host; call setHost first.');
  return current;
}

const noSuchFile = async (path: string): Promise<never> => {
  throw badInput(path, 'no-files-here');
};

const NO_FILES: Files = {
  kindOf: () => undefined,
  read: noSuchFile,
  peek: noSuchFile,
  list: noSuchFile,
  matches: async (pattern) => [pattern],
  beside: (_, name) => name,
  absolute: (path) => path,
  neverOverwrite: () => {},
};

export const files = (): Files => host().files ?? NO_FILES;

export const assetText = (path: string): string => new TextDecoder().decode(host().assets.read(path));
