// Runs sheet tasks: on a pool of threads where there is enough work to repay starting them.
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { DicepressError } from '../core/errors.js';
import makeSheet, { type SheetResult, type SheetTask } from '../make/pack/sheet-task.js';

export interface Workers {
  /** The results are in the order of the tasks, however the work was shared out. */
  run(tasks: SheetTask[], onDone: () => void): Promise<SheetResult[]>;
  close(): Promise<void>;
}

/** Starting and warming a thread takes about as long as this many sheets. Reading an image takes as long too. */
const SHEETS_TO_START = 8;
const LEAST_SHEETS_A_THREAD = 3 * SHEETS_TO_START;
/** A thread has its next task waiting while its last result travels back. */
const TASKS_A_THREAD = 2;

async function inLanes(
  tasks: SheetTask[],
  lanes: number,
  work: (task: SheetTask) => Promise<SheetResult>,
): Promise<SheetResult[]> {
  const results: SheetResult[] = [];
  let next = 0;
  const lane = async (): Promise<void> => {
    for (let index = next++; index < tasks.length; index = next++) results[index] = await work(tasks[index]);
  };
  await Promise.all(Array.from({ length: lanes }, lane));
  return results;
}

const inThisThread: Workers = {
  run: (tasks, onDone) =>
    inLanes(tasks, 1, async (task) => {
      // Lets Ctrl-C and the progress bar through.
      await setImmediate();
      return makeSheet(task).finally(onDone);
    }),
  close: async () => {},
};

function workerStopped(error: unknown): DicepressError {
  const { code, message } = error as NodeJS.ErrnoException;
  const what = code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'ran out of memory' : `stopped (${message})`;
  return new DicepressError(`A worker ${what}, so nothing was written; try again with --jobs 1.`);
}

async function pool(threads: number): Promise<Workers> {
  const { Tinypool } = await import('tinypool');
  const workers = new Tinypool({
    filename: new URL('../../dist/make/pack/sheet-task.js', import.meta.url).href,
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

/** `images` counts the sheets whose picture has yet to be read. */
export async function startWorkers(sheets: number, images: number, jobs = availableParallelism()): Promise<Workers> {
  const threads = Math.min(jobs, Math.floor((sheets + images * SHEETS_TO_START) / LEAST_SHEETS_A_THREAD));
  return threads > 1 ? pool(threads) : inThisThread;
}
