// The studio's jobs over HTTP. The server keeps nothing between requests: the work lives in the page.
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { LIMITS, megabytes } from '../../core/limits.js';
import { Queue } from '../../core/queue.js';
import { stoppedBy } from '../../node/decode/stop.js';
import { isExpected, JOBS, MalformedRequest, refusalOf } from '../jobs/jobs.js';
import { serveAssets } from './assets.js';
import { ownPageOnly, pagePolicy } from './guard.js';
import { draftAside } from './surprise.js';

/** Room for the largest pack that the schema allows. */
const JSON_BYTES = 5_000_000;
const UPLOADS_AT_ONCE = 2;

function limitedTo(maxSize: number): MiddlewareHandler {
  const refusal = `The request is over the limit of ${megabytes(maxSize)}; send a smaller file.`;
  return bodyLimit({ maxSize, onError: (context) => context.json({ refusal }, 413) });
}

/** An upload that waits is not read, and so takes no memory. Its decoding stops if the page gives up on it. */
function inTurn(): MiddlewareHandler {
  const queue = new Queue(UPLOADS_AT_ONCE);
  return (context, next) => queue.run(() => stoppedBy(context.req.raw.signal, next));
}

/** Straight into place, since gathering the pieces and then joining them takes twice the memory. */
async function bodyOf({ req }: Context): Promise<Uint8Array> {
  const length = Number(req.header('content-length'));
  if (!length || !req.raw.body) return new Uint8Array(await req.arrayBuffer());
  const bytes = new Uint8Array(length);
  let at = 0;
  for await (const piece of req.raw.body) {
    bytes.set(piece, at);
    at += piece.length;
  }
  return bytes;
}

async function answer(context: Context, route: string, request?: unknown): Promise<Response> {
  const { signal } = context.req.raw;
  const reply = await JOBS[route](request, {
    signal,
    file: () => bodyOf(context),
    draftAside: (order) => draftAside(order, signal),
  });
  if (!('content' in reply)) return context.json(reply);
  const headers = { 'Content-Type': reply.type, 'Content-Disposition': `attachment; filename="${reply.name}"` };
  return context.body(new Uint8Array(Buffer.from(reply.content)), 200, headers);
}

function replyToError(error: Error, context: Context): Response {
  if (isExpected(error)) return context.json(refusalOf(error), error instanceof MalformedRequest ? 400 : 200);
  if (!context.req.raw.signal.aborted) console.error(error);
  return context.json(refusalOf(error), 500);
}

export function createApp(port: () => number): Hono {
  const app = new Hono();
  app.use(pagePolicy, ownPageOnly(port));
  app.onError(replyToError);
  serveAssets(app);
  app.get('/api/choices', (context) => answer(context, 'choices'));
  app.post('/api/upload', inTurn(), limitedTo(LIMITS.imageBytes), (context) =>
    answer(context, 'upload', context.req.query()),
  );
  for (const route of Object.keys(JOBS).filter((name) => name !== 'upload')) {
    app.post(`/api/${route}`, limitedTo(JSON_BYTES), async (context) =>
      answer(context, route, await context.req.json().catch(() => undefined)),
    );
  }
  return app;
}
