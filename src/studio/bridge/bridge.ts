// The page's way to the engine, which runs in a worker that the page carries within itself.
import { proxy, type Remote, wrap } from 'comlink';
import { isNotice, type Notice, notice } from '../../core/notice.js';
import type { Engine, OpenedFile } from '../calls.js';
import type { WorkerService } from '../worker-contract.js';
import { pageDecoders } from './decoders.js';
import { embedded, startWorker } from './embedded.js';

/** A worker busy with a call that was dropped is replaced after this long, so that it holds up no other. */
const PATIENCE_MS = 1500;

export class Refused extends Error {
  readonly notice: Notice;

  constructor(reason: Notice) {
    super(reason.code);
    this.notice = reason;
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
  const worker = startWorker('dicepress-engine');
  worker.onerror = () => {
    for (const call of stop()) call.refuse(notice('studio-stopped'));
  };
  running = { worker, service: wrap(worker) };
  const { languages, userAgent } = navigator;
  const setup = { assets: embedded('dicepress-assets'), languages, isWindows: /Windows/.test(userAgent) };
  running.service.start(setup, proxy(pageDecoders));
  return running.service;
}

function drop(id: number): void {
  if (!open.has(id)) return;
  service().drop(id);
  setTimeout(() => {
    if (open.has(id)) for (const call of stop()) if (!call.signal?.aborted) call.send();
  }, PATIENCE_MS);
}

function calling<Given, Reply>(pick: (service: Remote<WorkerService>) => (given: Given, id: number) => Promise<Reply>) {
  return (given: Given, signal?: AbortSignal): Promise<Reply> =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const id = ++lastId;
      const refuse = (reason: unknown): void => reject(isNotice(reason) ? new Refused(reason) : reason);
      const send = (): void => {
        open.set(id, { signal, send, refuse });
        pick(service())(given, id)
          .then(resolve, refuse)
          .finally(() => open.delete(id));
      };
      signal?.addEventListener('abort', () => {
        reject(signal.reason);
        drop(id);
      });
      send();
    });
}

/** A call rejects with `Refused`, or with its signal's reason. */
export const engine: Engine = {
  choices: () => calling((worker) => worker.choices)(undefined),
  search: calling((worker) => worker.search),
  drawBuiltIn: calling((worker) => worker.drawBuiltIn),
  openFile: calling<Parameters<Engine['openFile']>[0], OpenedFile>((worker) => worker.openFile),
  readList: calling((worker) => worker.readList),
  preview: calling((worker) => worker.preview),
  measure: calling((worker) => worker.measure),
  pagesToPrint: calling((worker) => worker.pagesToPrint),
  download: calling((worker) => worker.download),
  keep: calling((worker) => worker.keep),
  wayOut: calling((worker) => worker.wayOut),
};
