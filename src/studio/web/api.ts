// Requests to the server.
import type { Notice } from '../../core/notice.js';
import type { Refusal } from '../protocol.js';

export class Refused extends Error {
  /** For the user: the engine's notice, or else the message. */
  readonly reason: Notice | string;

  constructor(message: string, notice?: Notice) {
    super(message);
    this.reason = notice ?? message;
  }
}

const GONE = 'The studio has stopped. Your work is kept: run "dicepress studio" again, and reload this page.';

async function request(route: string, init: RequestInit): Promise<Response> {
  return fetch(`/api/${route}`, init).catch(() => {
    throw new Refused(GONE);
  });
}

async function replyOf<Reply extends object>(response: Response): Promise<Reply> {
  const reply: Reply | Refusal = await response.json().catch(() => ({ refusal: GONE }));
  if ('refusal' in reply) throw new Refused(reply.refusal, reply.notice);
  return reply;
}

function posting(body: object): RequestInit {
  if (body instanceof Blob) return { method: 'POST', body };
  return { method: 'POST', body: JSON.stringify(body), headers: { 'Content-Type': 'application/json' } };
}

export async function get<Reply extends object>(route: string): Promise<Reply> {
  return replyOf(await request(route, {}));
}

export async function post<Reply extends object>(route: string, body: object, signal?: AbortSignal): Promise<Reply> {
  return replyOf(await request(route, { ...posting(body), signal }));
}

export async function freshSeed(): Promise<string> {
  return (await post<{ seed: string }>('seed', {})).seed;
}

/** Time for the browser to start saving, after which the file's memory is let go. */
const SAVING_MS = 60_000;

export async function download(file: string, recipe: object): Promise<void> {
  const response = await request(`download/${file}`, posting(recipe));
  const name = /filename="(.+)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1];
  if (!name) return void (await replyOf(response));
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}
