// Makes a pack's sheets on a pool of threads.
import { Tinypool } from 'tinypool';
import { DicepressError } from '../core/errors.js';
import type { ThreadPool } from '../core/host.js';
import { notice } from '../core/notice.js';

/** A thread has its next task waiting while its last result travels back. */
const TASKS_A_THREAD = 2;

function workerStopped(error: unknown): DicepressError {
  const { code, message } = error as NodeJS.ErrnoException;
  const what = code === 'ERR_WORKER_OUT_OF_MEMORY' ? notice('out-of-memory') : notice('stopped', { message });
  return new DicepressError(notice('worker-stopped', { what, jobs: 1 }, { option: 'jobs', settings: { jobs: 1 } }));
}

export async function startPool<Task, Result>(threads: number): Promise<ThreadPool<Task, Result>> {
  const workers = new Tinypool({
    filename: new URL('../../dist/node/sheet-thread.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: TASKS_A_THREAD,
    // A thread that fails can still go on to wait in Atomics, where nothing wakes it and the process never ends.
    useAtomics: false,
    // Inherited, this flag of Node's would keep a thread from starting.
    execArgv: process.execArgv.some((flag) => flag.startsWith('--input-type')) ? [] : undefined,
  });
  let closed = false;
  // A thread can die without an error, and its task would then never end.
  const death = new Promise<never>((_, reject) => {
    workers.on('error', reject);
    for (const thread of workers.threads) {
      thread.once('error', reject);
      thread.once('exit', (code) => reject(new Error(`exit code ${code}`)));
    }
  });
  // A race of each task with `death` would hold every result for as long as the pool lives.
  const waiting = new Set<(error: unknown) => void>();
  death.catch((error) => {
    closed = true;
    for (const fail of waiting) fail(error);
  });
  return {
    lanes: threads * TASKS_A_THREAD,
    run: (task) =>
      new Promise((resolve, reject) => {
        const fail = (error: unknown): void => reject(workerStopped(error));
        waiting.add(fail);
        // A closed pool would start new threads for a late task.
        (closed ? death : workers.run(task)).then(resolve, fail).finally(() => waiting.delete(fail));
      }),
    async close() {
      closed = true;
      // The pool's own destroy waits for ever if a thread has exited, and crashes if one fails meanwhile.
      const endThreads = (): Promise<unknown> => Promise.all(workers.threads.map((thread) => thread.terminate()));
      // The second round ends any thread that the pool started in place of a failed one.
      await endThreads().then(endThreads);
    },
  };
}
