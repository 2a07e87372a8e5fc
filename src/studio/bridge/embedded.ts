// The code and data that the one file holds beside the page's own script, each as JSON. See scripts/studio.mjs.

type Embedded = 'engine' | 'assets' | 'heic' | 'svg-frame';

const addresses: Partial<Record<Embedded, string>> = {};

export const embedded = (id: Embedded): string => document.getElementById(`dicepress-${id}`)?.textContent ?? '';

export function startWorker(id: Embedded): Worker {
  addresses[id] ??= URL.createObjectURL(new Blob([JSON.parse(embedded(id))], { type: 'text/javascript' }));
  return new Worker(addresses[id]);
}
