// Holds the latest uploads, so that they can be drawn again: after a reload too, and in another tab.

const STORE = 'upload';
const MOST_FILES = 8;
const held = new Map<string, File>();

function settled<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
}

/** Without the database, all that is lost is drawing a file again after a reload; so a failure is only an empty result. */
async function inStore<Result>(act: (store: IDBObjectStore) => Promise<Result>): Promise<Result | undefined> {
  try {
    const opening = indexedDB.open('dicepress');
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const database = await settled(opening);
    return await act(database.transaction(STORE, 'readwrite').objectStore(STORE)).finally(() => database.close());
  } catch {
    return undefined;
  }
}

/** Returns the file's id. Those in `needed` are not dropped to make room. */
export async function holdFile(file: File, needed: string[]): Promise<string> {
  // randomUUID is missing on a site without HTTPS.
  const id = crypto.getRandomValues(new Uint32Array(3)).join('-');
  held.set(id, file);
  await inStore(async (store) => {
    store.put(file, id);
    const [ids, files] = await Promise.all([settled(store.getAllKeys()), settled<File[]>(store.getAll())]);
    const byAge = [...ids.keys()].sort((a, b) => files[b].lastModified - files[a].lastModified);
    for (const i of byAge.slice(MOST_FILES)) if (!needed.includes(`${ids[i]}`)) store.delete(ids[i]);
  });
  return id;
}

export async function heldNames(): Promise<string[]> {
  const files = await inStore((store) => settled<File[]>(store.getAll()));
  return files?.map(({ name }) => name) ?? [];
}

export async function forgetFiles(): Promise<void> {
  await inStore((store) => settled(store.clear()));
}

export async function heldFile(id: string): Promise<File | undefined> {
  return held.get(id) ?? inStore((store) => settled<File | undefined>(store.get(id)));
}
