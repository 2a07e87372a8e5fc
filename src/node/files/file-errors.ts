// The operating system's error codes as notices.

import { badInput } from '../../core/errors.js';
import type { NoticeKey } from '../../core/notice.js';

type Action = 'read' | 'write';

const CAUSES: Record<Action, Record<string, NoticeKey>> = {
  read: {
    ENOENT: 'no-such-file',
    ENOTDIR: 'no-such-file',
    EISDIR: 'cannot-read.folder',
    EACCES: 'cannot-read.forbidden',
    EPERM: 'cannot-read.forbidden',
    ENAMETOOLONG: 'name-too-long',
    ELOOP: 'cannot-read.loop',
  },
  write: {
    ENOSPC: 'cannot-write.full',
    EDQUOT: 'cannot-write.quota',
    EFBIG: 'cannot-write.too-large',
    EACCES: 'cannot-write.forbidden',
    EPERM: 'cannot-write.forbidden-or-open',
    EROFS: 'cannot-write.read-only',
    EBUSY: 'cannot-write.open',
    ENOENT: 'cannot-write.nowhere',
    ENOTDIR: 'cannot-write.file-in-path',
    EEXIST: 'cannot-write.file-in-path',
    EISDIR: 'cannot-write.folder',
    ENAMETOOLONG: 'name-too-long',
    ELOOP: 'cannot-write.loop',
  },
};

/** Turns a system error into a DicepressError, and returns any other error as it is. */
export function explainFileError(error: unknown, path: string, action: Action): unknown {
  const { code, syscall } = (error ?? {}) as NodeJS.ErrnoException;
  if (code === 'ERR_INVALID_ARG_VALUE') return badInput(path, 'bad-path');
  if (code === undefined || syscall === undefined) return error;
  if (code === 'ENOENT' && action === 'read' && /[*?]/.test(path)) {
    return badInput(path, 'no-such-file.pattern');
  }
  return badInput(path, CAUSES[action][code] ?? `cannot-${action}`, { code });
}
