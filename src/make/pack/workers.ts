// Runs sheet tasks: on the host's threads where there is enough work to repay starting them.
import { host } from '../../core/host.js';
import makeSheet, { type SheetResult, type SheetTask } from './sheet-task.js';

export interface Workers {
  /** The results are in the order of the tasks, however the work was shared out. */
  run(tasks: SheetTask[], onDone: () => void): Promise<SheetResult[]>;
  close(): Promise<void>;
}

/** Starting and warming a thread takes about as long as this many sheets. Reading an image takes as long too. */
const SHEETS_TO_START = 8;
const LEAST_SHEETS_A_THREAD = 3 * SHEETS_TO_START;

export async function inLanes(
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
      await host().pause();
      return makeSheet(task).finally(onDone);
    }),
  close: async () => {},
};

/** `images` counts the sheets whose picture has yet to be read. */
export async function startWorkers(sheets: number, images: number, jobs?: number): Promise<Workers> {
  const { threads } = host();
  if (!threads) return inThisThread;
  const worthStarting = Math.floor((sheets + images * SHEETS_TO_START) / LEAST_SHEETS_A_THREAD);
  const count = Math.min(jobs ?? threads.cores(), worthStarting);
  return count > 1 ? threads.start(count) : inThisThread;
}
