// Reads files and folders, and says why when it cannot.
import { open, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { tooLarge } from '../../formats/text.js';
import { explainFileError } from './file-errors.js';
import { kindOfPath, portablePath } from './paths.js';
import { sortedByName } from './wildcards.js';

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
