// Makes a pack's sheets on a pool of threads.
import { Tinypool } from 'tinypool';
import { DicepressError } from '../core/errors.js';
import { notice } from '../core/notice.js';
import type { SheetResult, SheetTask } from '../make/pack/sheet-task.js';
import { inLanes, type Workers } from '../make/pack/workers.js';

/** A thread has its next task waiting while its last result travels back. */
const TASKS_A_THREAD = 2;

function workerStopped(error: unknown): DicepressError {
  const { code, message } = error as NodeJS.ErrnoException;
  const what = code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'ran out of memory' : `stopped (${message})`;
  return new DicepressError(notice('worker-stopped', { what, jobs: 1 }, { option: 'jobs', settings: { jobs: 1 } }));
}

export async function startPool(threads: number): Promise<Workers> {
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
  death.catch(() => {});
  // A closed pool would start new threads for a late task.
  const runTask = (task: SheetTask): Promise<SheetResult> => (closed ? death : workers.run(task));
  return {
    run: (tasks, onDone) =>
      Promise.race([death, inLanes(tasks, threads * TASKS_A_THREAD, (task) => runTask(task).finally(onDone))]).catch(
        (error) => {
          throw workerStopped(error);
        },
      ),
    async close() {
      closed = true;
      // The pool's own destroy waits for ever if a thread has exited, and crashes if one fails meanwhile.
      const endThreads = (): Promise<unknown> => Promise.all(workers.threads.map((thread) => thread.terminate()));
      // The second round ends any thread that the pool started in place of a failed one.
      await endThreads().then(endThreads);
    },
  };
}
