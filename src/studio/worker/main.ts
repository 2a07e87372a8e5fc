// The exported page's worker: the engine with a browser for its host, answering the studio's jobs.
import { config } from 'zod/mini';
import { setHost } from '../../core/host.js';
import { JOBS, refusalOf } from '../jobs/jobs.js';
import type { Drawn, FromWorker, JobMessage, ToWorker } from '../messages.js';
import { browserHost } from './host.js';

// The page's security policy forbids code made from text, which zod would try.
config({ jitless: true });

const send = (message: FromWorker): void => postMessage(message);
const running = new Map<number, AbortController>();
const drawings = new Map<number, (drawn: Drawn) => void>();
let lastDrawing = 0;

function drawInPage(svg: string, milliseconds?: number): Promise<Drawn> {
  return new Promise((resolve) => {
    drawings.set(++lastDrawing, resolve);
    send({ kind: 'draw', id: lastDrawing, svg, milliseconds });
  });
}

async function run({ id, route, request, file = new Blob() }: JobMessage): Promise<void> {
  const dropped = new AbortController();
  running.set(id, dropped);
  const errand = { signal: dropped.signal, file: async () => new Uint8Array(await file.arrayBuffer()) };
  const reply = await JOBS[route](request, errand).catch(refusalOf);
  running.delete(id);
  send({ kind: 'reply', id, reply });
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === 'start') setHost(browserHost(data, drawInPage));
  else if (data.kind === 'job') run(data);
  else if (data.kind === 'drop') running.get(data.id)?.abort();
  else {
    drawings.get(data.id)?.(data.drawn);
    drawings.delete(data.id);
  }
});
