// All that the page can ask for, by route. The server and the exported page's worker both answer from this list.
import type { ZodMiniType } from 'zod/mini';
import { DicepressError } from '../../core/errors.js';
import { freshSeed } from '../../core/random.js';
import { listPictures } from '../../make/pictures.js';
import { leafSchema, orderFileSchema, orderSchema } from '../orders.js';
import {
  builtInSchema,
  type Download,
  PACK_FILES,
  packRecipeSchema,
  type Refusal,
  recipeSchema,
  SHEET_FILES,
  searchSchema,
  uploadSchema,
} from '../protocol.js';
import { choices } from './choices.js';
import type { Errand } from './errand.js';
import { describeLeaf, orderFile, pagesToPrint } from './order-pages.js';
import { describePack, packFile } from './pack.js';
import { builtInPicture, openUpload } from './pictures.js';
import { describeSheet, savedSheet, sheetFile } from './sheet.js';
import { findWayOut } from './way-out.js';

type Job = (request: unknown, errand: Errand) => Promise<object | Download>;

/** No page of this release sends such a request. */
export class MalformedRequest extends Error {}

function taking<Request>(
  schema: ZodMiniType<Request>,
  work: (request: Request, errand: Errand) => Promise<object | Download>,
): Job {
  return async (request, errand) => {
    const result = schema.safeParse(request);
    if (result.success) return work(result.data, errand);
    const place = result.error.issues[0].path.join('.') || 'its top level';
    throw new MalformedRequest(`The request is malformed at ${place}; reload the page.`);
  };
}

export const JOBS: Readonly<Record<string, Job>> = {
  choices,
  seed: async () => ({ seed: freshSeed() }),
  upload: taking(uploadSchema, async (upload, { file }) => openUpload(await file(), upload)),
  search: taking(searchSchema, async ({ word, colour }) => ({
    found: await listPictures(word, { colour: colour && true }),
  })),
  picture: taking(builtInSchema, builtInPicture),
  sheet: taking(recipeSchema, describeSheet),
  collect: taking(recipeSchema, savedSheet),
  pack: taking(packRecipeSchema, describePack),
  leaf: taking(leafSchema, describeLeaf),
  print: taking(orderSchema, pagesToPrint),
  'way-out': taking(orderSchema, findWayOut),
  'download/order': taking(orderFileSchema, orderFile),
  ...Object.fromEntries([
    ...SHEET_FILES.map((file) => [
      `download/${file}`,
      taking(recipeSchema, (recipe, errand) => sheetFile(recipe, file, errand)),
    ]),
    ...PACK_FILES.map((file) => [`download/${file}`, taking(packRecipeSchema, (recipe) => packFile(recipe, file))]),
  ]),
};

export const isExpected = (error: unknown): boolean =>
  error instanceof DicepressError || error instanceof MalformedRequest;

export function refusalOf(error: Error): Refusal {
  if (error instanceof DicepressError) return { refusal: error.message, notice: error.notice };
  return {
    refusal: isExpected(error)
      ? error.message
      : `Something unexpected went wrong (${error.message}); please report it.`,
  };
}
