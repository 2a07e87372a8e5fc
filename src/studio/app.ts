// The studio's routes. The server keeps nothing between requests: the work lives in the page.
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import type { ZodMiniType } from 'zod/mini';
import { DicepressError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { freshSeed } from '../core/random.js';
import { listPictures } from '../make/pictures.js';
import { serveAssets } from './assets.js';
import { choices } from './choices.js';
import type { Download } from './download.js';
import { ownPageOnly, pagePolicy } from './guard.js';
import { describePack, packFile } from './pack.js';
import { builtInPicture, openUpload } from './pictures.js';
import {
  builtInSchema,
  PACK_FILES,
  packRecipeSchema,
  recipeSchema,
  SHEET_FILES,
  searchSchema,
  uploadSchema,
} from './protocol.js';
import { describeSheet, savedSheet, sheetFile } from './sheet.js';

const MEGABYTE = 1_000_000;
/** Room for the largest pack that the schema allows. */
const JSON_BYTES = 5 * MEGABYTE;

function limitedTo(maxSize: number): MiddlewareHandler {
  const refusal = `The request is over the limit of ${maxSize / MEGABYTE} MB; send a smaller file.`;
  return bodyLimit({ maxSize, onError: (context) => context.json({ refusal }, 413) });
}

function checked<Value>(schema: ZodMiniType<Value>, value: unknown): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const place = result.error.issues[0].path.join('.') || 'its top level';
  throw new HTTPException(400, { message: `The request is malformed at ${place}; reload the page.` });
}

function send(context: Context, { name, type, content }: Download): Response {
  const headers = { 'Content-Type': type, 'Content-Disposition': `attachment; filename="${name}"` };
  return context.body(new Uint8Array(Buffer.from(content)), 200, headers);
}

function replyToError(error: Error, context: Context): Response {
  if (error instanceof DicepressError) return context.json({ refusal: error.message, notice: error.notice });
  if (error instanceof HTTPException) return context.json({ refusal: error.message }, error.status);
  if (!context.req.raw.signal.aborted) console.error(error);
  return context.json({ refusal: `Something unexpected went wrong (${error.message}); please report it.` }, 500);
}

export function createApp(port: () => number): Hono {
  const app = new Hono();
  const post = <Body>(
    route: string,
    schema: ZodMiniType<Body>,
    work: (body: Body, signal: AbortSignal) => Promise<object | Download>,
  ): void => {
    app.post(`/api/${route}`, limitedTo(JSON_BYTES), async (context) => {
      const body = checked(schema, await context.req.json().catch(() => undefined));
      const reply = await work(body, context.req.raw.signal);
      return 'content' in reply ? send(context, reply) : context.json(reply);
    });
  };

  app.use(pagePolicy, ownPageOnly(port));
  app.onError(replyToError);
  serveAssets(app);
  app.get('/api/choices', async (context) => context.json(await choices()));
  app.post('/api/seed', (context) => context.json({ seed: freshSeed() }));
  app.post('/api/upload', limitedTo(LIMITS.imageBytes), async (context) => {
    const upload = checked(uploadSchema, context.req.query());
    return context.json(await openUpload(Buffer.from(await context.req.arrayBuffer()), upload));
  });
  post('search', searchSchema, async ({ word }) => ({ found: await listPictures(word) }));
  post('picture', builtInSchema, ({ source }) => builtInPicture(source));
  post('sheet', recipeSchema, describeSheet);
  post('collect', recipeSchema, savedSheet);
  post('pack', packRecipeSchema, describePack);
  for (const file of SHEET_FILES) {
    post(`download/${file}`, recipeSchema, (recipe, signal) => sheetFile(recipe, file, signal));
  }
  for (const file of PACK_FILES) post(`download/${file}`, packRecipeSchema, (recipe) => packFile(recipe, file));
  return app;
}
