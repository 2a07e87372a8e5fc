// Reads a file within a size limit, and says why when it cannot.
import { open } from 'node:fs/promises';
import { DicepressError } from '../../core/errors.js';
import { LIMITS, megabytes } from '../../core/limits.js';
import { decodeText } from '../../formats/text.js';
import { explainFileError } from './file-errors.js';
import { portablePath } from './paths.js';

export function tooLarge(name: string, limit: number): DicepressError {
  return new DicepressError(`${name}: the file is over the limit of ${megabytes(limit)}; use a smaller one.`);
}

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

export async function readText(path: string): Promise<string> {
  return decodeText(await readBytes(path, LIMITS.textBytes), path);
}
