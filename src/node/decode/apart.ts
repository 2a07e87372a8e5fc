// Decodes in a process of its own, which can be killed. Native code on a thread cannot be stopped, and holds one of
// the few threads by which Node reads files. A process is kept for the next job, and never keeps its parent alive.

import { type ChildProcess, fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import pLimit from 'p-limit';
import { DicepressError } from '../../core/errors.js';
import { notice } from '../../core/notice.js';
import type { Raster } from '../../raster/raster.js';
import type { PixelJob } from './pixels.js';

const IDLE_MILLISECONDS = 10_000;
const queue = pLimit(2);
const idle = new Map<ChildProcess, NodeJS.Timeout>();

function take(program: URL): ChildProcess {
  for (const [child, timer] of idle) {
    clearTimeout(timer);
    idle.delete(child);
    if (child.connected) return child;
  }
  const child = fork(fileURLToPath(program), { execArgv: [], serialization: 'advanced', stdio: 'ignore' });
  // While it works, the timer of its deadline keeps the parent alive.
  child.unref();
  child.channel?.unref();
  return child.on('error', () => {});
}

function keep(child: ChildProcess): void {
  const retire = (): void => {
    idle.delete(child);
    child.kill('SIGKILL');
  };
  idle.set(child, setTimeout(retire, IDLE_MILLISECONDS).unref());
}

function ask(child: ChildProcess, job: PixelJob, milliseconds: number): Promise<Raster | string> {
  return new Promise((resolve, reject) => {
    const fail = (error: unknown): void => {
      clearTimeout(timer);
      child.kill('SIGKILL');
      reject(error);
    };
    const died = (): void => fail(new DicepressError(notice('decoder-stopped')));
    const timer = setTimeout(() => fail(new DOMException('Time is up.', 'TimeoutError')), milliseconds);
    child.once('exit', died).once('error', died);
    child.once('message', (reply) => {
      clearTimeout(timer);
      child.off('exit', died).off('error', died);
      resolve(reply as Raster | string);
    });
    child.send(job);
  });
}

/** `program` is the built decode-process. Time spent waiting for a turn does not count. */
export function pixelsApart(program: URL, job: PixelJob, milliseconds: number): Promise<Raster> {
  return queue(async () => {
    const child = take(program);
    const reply = await ask(child, job, milliseconds);
    keep(child);
    if (typeof reply === 'string') throw new Error(reply);
    return reply;
  });
}
