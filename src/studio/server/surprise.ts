// With tight settings, a surprise tries one gallery picture after another. In a worker, that
// holds up no other request, and it is stopped as soon as the page asks for something else.
import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import { errorFrom } from '../../core/errors.js';
import type { SheetRequest } from '../../make/request.js';
import type { Sheet } from '../../make/sheet.js';
import type { Draft } from '../../make/sheets.js';
import { assetPath } from '../../node/assets.js';

const TASK = pathToFileURL(assetPath('dist/node/sheet-thread.js')).href;
const [THREADS, IDLE_MS] = [2, 300_000];

let pool: Tinypool | undefined;

export async function draftAside(order: SheetRequest, signal: AbortSignal): Promise<Sheet> {
  // Without Atomics, in which a failed thread could wait for ever.
  pool ??= new Tinypool({
    filename: TASK,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
    useAtomics: false,
  });
  const run = (): Promise<Draft> => (pool as Tinypool).run(order, { signal });
  // A thread that is stopped while it starts can still be handed the next task, which is then lost with it.
  const result = await run().catch(run);
  if ('error' in result) throw errorFrom(result.error);
  return result;
}
