// The page's worker: the engine with a browser for its host, answering the studio's calls.
import { expose } from 'comlink';
import { config } from 'zod/mini';
import { DicepressError } from '../../core/errors.js';
import { setHost } from '../../core/host.js';
import { notice } from '../../core/notice.js';
import { CALLS } from '../calls.js';
import type { WorkerService } from '../worker-contract.js';
import { browserHost } from './host.js';

// The page's security policy forbids code made from text, which zod would try.
config({ jitless: true });

const running = new Map<number, AbortController>();

expose({
  start: (setup, decoders) => setHost(browserHost(setup, decoders)),
  async call(name, given, id) {
    const dropped = new AbortController();
    running.set(id, dropped);
    try {
      return await CALLS[name](given as never, dropped.signal);
    } catch (error) {
      throw error instanceof DicepressError ? error.notice : notice('studio-bug', { cause: `${error}` });
    } finally {
      running.delete(id);
    }
  },
  drop: (id) => running.get(id)?.abort(),
} satisfies WorkerService);
