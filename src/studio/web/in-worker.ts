// Asks the worker that an exported page carries within itself.
import { ASSETS_ID, ENGINE_ID } from '../exported.js';
import type { FromWorker, JobMessage, ToWorker } from '../messages.js';
import { drawHere, drawInFrame } from './draw-svg.js';
import { byId } from './parts/dom.js';
import type { Question, Transport } from './transport.js';

/** A worker busy with a job that was called off is replaced after this long, so that it holds up no other. */
const PATIENCE_MS = 1500;

interface Asked {
  job: JobMessage;
  signal?: AbortSignal;
  resolve(reply: object): void;
  reject(reason: unknown): void;
}

export const isExported = (): boolean => document.getElementById(ENGINE_ID) !== null;

export function inWorker(): Transport {
  const code = URL.createObjectURL(new Blob([JSON.parse(byId(ENGINE_ID).textContent)], { type: 'text/javascript' }));
  const asked = new Map<number, Asked>();
  let worker: Worker | undefined;
  let lastId = 0;

  function stop(): Asked[] {
    worker?.terminate();
    worker = undefined;
    const unanswered = [...asked.values()];
    asked.clear();
    return unanswered;
  }

  async function hear(from: Worker, message: FromWorker): Promise<void> {
    const { id } = message;
    if (message.kind === 'reply') {
      asked.get(id)?.resolve(message.reply);
      asked.delete(id);
      return;
    }
    const { svg, milliseconds } = message;
    const upload = [...asked.values()].findLast(({ job }) => job.file);
    const drawn = await (milliseconds === undefined ? drawHere(svg) : drawInFrame(svg, milliseconds, upload?.signal));
    from.postMessage({ kind: 'drawn', id, drawn } satisfies ToWorker);
  }

  function start(): Worker {
    const started = new Worker(code);
    started.onmessage = ({ data }) => hear(started, data);
    started.onerror = (error) => {
      for (const { reject } of stop()) reject(error);
    };
    const { languages, userAgent } = navigator;
    const assets = byId(ASSETS_ID).textContent;
    started.postMessage({ kind: 'start', assets, languages, isWindows: /Windows/.test(userAgent) } satisfies ToWorker);
    return started;
  }

  function send(question: Asked): void {
    asked.set(question.job.id, question);
    worker ??= start();
    worker.postMessage(question.job);
  }

  function drop(id: number): void {
    if (!asked.has(id)) return;
    worker?.postMessage({ kind: 'drop', id } satisfies ToWorker);
    setTimeout(() => {
      if (asked.has(id)) for (const question of stop()) if (!question.signal?.aborted) send(question);
    }, PATIENCE_MS);
  }

  return ({ signal, ...question }: Question) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const id = ++lastId;
      signal?.addEventListener('abort', () => {
        reject(signal.reason);
        drop(id);
      });
      send({ job: { kind: 'job', id, ...question }, signal, resolve, reject });
    });
}
