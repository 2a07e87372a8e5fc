// Holds uploaded files, so that they can be cropped again. The current one is also kept for after a reload.
import { watch, work } from './work.js';

const STORE = 'upload';
const held = new Map<string, File>();

/** Without the database, all that is lost is cropping after a reload; so a failure is only an empty result. */
async function inStore(act: (store: IDBObjectStore) => IDBRequest): Promise<unknown> {
  const settled = <Result>(request: IDBRequest<Result>): Promise<Result> =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = reject;
    });
  try {
    const opening = indexedDB.open('dicepress');
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const database = await settled(opening);
    return await settled(act(database.transaction(STORE, 'readwrite').objectStore(STORE))).finally(() =>
      database.close(),
    );
  } catch {
    return undefined;
  }
}

/** A copy, since the file on disk may change or go. */
export async function copyOf(file: File): Promise<File> {
  return new File([await file.arrayBuffer()], file.name);
}

export function holdFile(id: string, file: File): void {
  held.set(id, file);
}

export function heldFile(id: string): File | undefined {
  return held.get(id);
}

export async function keepUploadedFile(): Promise<void> {
  if (work.source.kind === 'upload') {
    const { fileId } = work.source;
    const file = await inStore((store) => store.get(fileId));
    if (file instanceof File) held.set(fileId, file);
  }
  let keptId = [...held.keys()].at(0);
  watch(['source'], () => {
    const id = work.source.kind === 'upload' ? work.source.fileId : '';
    if (id === keptId) return;
    keptId = id;
    inStore((store) => {
      const cleared = store.clear();
      return held.has(id) ? store.put(held.get(id), id) : cleared;
    });
  });
}
