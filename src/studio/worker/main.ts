// The page's worker: the engine with a browser for its host, answering the studio's calls.
import { expose } from 'comlink';
import { config } from 'zod/mini';
import { DicepressError } from '../../core/errors.js';
import { setHost } from '../../core/host.js';
import { notice } from '../../core/notice.js';
import type { Calls } from '../calls.js';
import { JOBS } from '../jobs/jobs.js';
import type { WorkerService } from '../worker-contract.js';
import { browserHost } from './host.js';

// The page's security policy forbids code made from text, which zod would try.
config({ jitless: true });

const running = new Map<number, AbortController>();

function served(job: (given: never, signal: AbortSignal) => Promise<unknown>) {
  return async (given: never, id: number) => {
    const dropped = new AbortController();
    running.set(id, dropped);
    try {
      return await job(given, dropped.signal);
    } catch (error) {
      throw error instanceof DicepressError ? error.notice : notice('studio-bug', { cause: `${error}` });
    } finally {
      running.delete(id);
    }
  };
}

const control: Omit<WorkerService, keyof Calls> = {
  start: (setup, decoders) => setHost(browserHost(setup, decoders)),
  drop: (id) => running.get(id)?.abort(),
};
expose({ ...control, ...Object.fromEntries(Object.entries(JOBS).map(([name, job]) => [name, served(job)])) });
