// The page's way to the engine, which runs in a worker that the page carries within itself.
import { proxy, type Remote, wrap } from 'comlink';
import { isNotice, type Notice, notice } from '../../core/notice.js';
import type { CallName, Given, Reply } from '../calls.js';
import type { WorkerService } from '../worker-contract.js';
import { pageDecoders } from './decoders.js';
import { embedded, startWorker } from './embedded.js';

/** A worker busy with a call that was dropped is replaced after this long, so that it holds up no other. */
const PATIENCE_MS = 1500;

export class Refused extends Error {
  constructor(readonly notice: Notice) {
    super(notice.code);
  }
}

interface OpenCall {
  signal?: AbortSignal;
  send(): void;
  refuse(reason: Notice): void;
}

const open = new Map<number, OpenCall>();
let running: { worker: Worker; service: Remote<WorkerService> } | undefined;
let lastId = 0;

/** Returns the calls that are left without an answer. */
function stop(): OpenCall[] {
  running?.worker.terminate();
  running = undefined;
  const unanswered = [...open.values()];
  open.clear();
  return unanswered;
}

function service(): Remote<WorkerService> {
  if (running) return running.service;
  const worker = startWorker('engine');
  worker.onerror = () => {
    for (const each of stop()) each.refuse(notice('studio-stopped'));
  };
  running = { worker, service: wrap(worker) };
  const { languages, userAgent } = navigator;
  const setup = { assets: embedded('assets'), languages, isWindows: /Windows/.test(userAgent) };
  running.service.start(setup, proxy(pageDecoders));
  return running.service;
}

function drop(id: number): void {
  if (!open.has(id)) return;
  service().drop(id);
  setTimeout(() => {
    if (open.has(id)) for (const each of stop()) if (!each.signal?.aborted) each.send();
  }, PATIENCE_MS);
}

function call(name: CallName, given: unknown, signal?: AbortSignal): Promise<unknown> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const id = ++lastId;
    const refuse = (reason: unknown): void => reject(isNotice(reason) ? new Refused(reason) : reason);
    const send = (): void => {
      open.set(id, { signal, send, refuse });
      const reply = service().call(name, given, id);
      reply.then(resolve, refuse).finally(() => open.delete(id));
    };
    signal?.addEventListener('abort', () => {
      reject(signal.reason);
      drop(id);
    });
    send();
  });
}

type Engine = { [Name in CallName]: (given: Given<Name>, signal?: AbortSignal) => Promise<Reply<Name>> };

/** Each of the worker's calls. It rejects with `Refused`, or with its signal's reason. */
export const engine = new Proxy({} as Engine, { get: (own, name: CallName) => own[name] ?? call.bind(null, name) });
