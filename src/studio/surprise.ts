// With settings that nothing fits, a surprise tries the whole gallery, which takes seconds. In a worker, that
// holds up no other request, and it is stopped as soon as the page asks for something else.
import { Tinypool } from 'tinypool';
import { DicepressError, type GeneratedPuzzle } from '../index.js';
import type { SurpriseResult, SurpriseTask } from './surprise-task.js';

const TASK = new URL('../../dist/studio/surprise-task.js', import.meta.url).href;
const [THREADS, IDLE_MS] = [2, 300_000];

let pool: Tinypool | undefined;

export async function makeSurpriseAside(task: SurpriseTask, signal: AbortSignal): Promise<GeneratedPuzzle> {
  // Without Atomics, in which a failed thread could wait for ever.
  pool ??= new Tinypool({
    filename: TASK,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
    useAtomics: false,
  });
  const result: SurpriseResult = await pool.run(task, { signal });
  if ('puzzle' in result) return result;
  throw new DicepressError(result.message, result.kind);
}
