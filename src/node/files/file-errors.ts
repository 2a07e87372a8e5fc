// The operating system's error codes as sentences.
import { DicepressError } from '../../core/errors.js';

type Action = 'read' | 'write';

const NO_FILE = 'there is no such file; check the name and the folder';
const NOT_READABLE = 'you are not allowed to read it; change its permissions or use a copy';
const FILE_IN_PATH = 'part of that path is a file, not a folder; choose another path';
const LONG_NAME = 'the name is too long; use a shorter one';

const CAUSES: Record<Action, Record<string, string>> = {
  read: {
    ENOENT: NO_FILE,
    ENOTDIR: NO_FILE,
    EISDIR: 'this is a folder; name a file in it, or give the folder to "dicepress pack"',
    EACCES: NOT_READABLE,
    EPERM: NOT_READABLE,
    ENAMETOOLONG: LONG_NAME,
    ELOOP: 'this link leads in a circle; name the file itself',
  },
  write: {
    ENOSPC: 'the disk is full; free some space and try again',
    EDQUOT: 'your disk quota is used up; free some space and try again',
    EFBIG: 'the file grew larger than this system allows; make fewer pages at a time',
    EACCES: 'you are not allowed to write there; choose another folder or name',
    EPERM: 'you are not allowed to write there, or another program has the file open; close it or choose another name',
    EROFS: 'that disk is read-only; choose another folder',
    EBUSY: 'another program has the file open; close it or choose another name',
    ENOENT: 'no file or folder can be made there; choose another folder',
    ENOTDIR: FILE_IN_PATH,
    EEXIST: FILE_IN_PATH,
    EISDIR: 'this is a folder; add a file name',
    ENAMETOOLONG: LONG_NAME,
    ELOOP: 'this link leads in a circle; choose another name',
  },
};

/** Turns a system error into a DicepressError, and returns any other error as it is. */
export function explainFileError(error: unknown, path: string, action: Action): unknown {
  const { code, syscall } = (error ?? {}) as NodeJS.ErrnoException;
  if (code === 'ERR_INVALID_ARG_VALUE') return new DicepressError(`${path}: this is not a valid path; choose another.`);
  if (code === undefined || syscall === undefined) return error;
  if (code === 'ENOENT' && action === 'read' && /[*?]/.test(path)) {
    return new DicepressError(`${path}: no file matches this pattern; check the name and the folder.`);
  }
  const cause = CAUSES[action][code] ?? `the system could not ${action} it (${code}); check the path and try again`;
  return new DicepressError(`${path}: ${cause}.`);
}
