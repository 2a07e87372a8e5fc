// The code and data that the one file holds beside the page's own script.
import type { Embedded } from '../worker-contract.js';

const addresses: Partial<Record<Embedded, string>> = {};

export const embedded = (id: Embedded): string => document.getElementById(id)?.textContent ?? '';

export function startWorker(id: Embedded): Worker {
  addresses[id] ??= URL.createObjectURL(new Blob([JSON.parse(embedded(id))], { type: 'text/javascript' }));
  return new Worker(addresses[id]);
}
