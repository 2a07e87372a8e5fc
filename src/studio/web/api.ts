// Requests to the engine.
import type { Notice } from '../../core/notice.js';
import type { Download, Refusal } from '../protocol.js';
import { inWorker, isExported } from './in-worker.js';
import { overHttp } from './over-http.js';
import type { Question } from './transport.js';
import { say } from './words/say.js';

export class Refused extends Error {
  /** For the user: the engine's notice, or else the message. */
  readonly reason: Notice | string;

  constructor(message: string, notice?: Notice) {
    super(message);
    this.reason = notice ?? message;
  }
}

const transport = isExported() ? inWorker() : overHttp;

/** The browser keeps the work by address, so only the same port brings it back. */
function unreachable(): Refused {
  if (isExported()) return new Refused(say('The studio has stopped. Your work is kept: reload this page.'));
  const command = `npx dicepress studio --port ${location.port || 80}`;
  return new Refused(
    say('The studio has stopped. Your work is kept: run "{command}", and reload this page.', { command }),
  );
}

async function ask<Reply extends object>(question: Question): Promise<Reply> {
  const reply = (await transport(question).catch(() => {
    throw unreachable();
  })) as Reply | Refusal;
  if ('refusal' in reply) throw new Refused(reply.refusal, reply.notice);
  return reply;
}

export function post<Reply extends object>(route: string, request: object = {}, signal?: AbortSignal): Promise<Reply> {
  return ask({ route, request, signal });
}

/** The values of `request` are text, as they may travel in an address. */
export function postFile<Reply extends object>(
  route: string,
  request: Record<string, string>,
  file: Blob,
  signal?: AbortSignal,
): Promise<Reply> {
  return ask({ route, request, file, signal });
}

/** Time for the browser to start saving, after which the file's memory is let go. */
const SAVING_MS = 60_000;

export async function download(file: string, recipe: object): Promise<void> {
  const { name, type, content } = await post<Download>(`download/${file}`, recipe);
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}
