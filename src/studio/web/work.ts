// The user's work: its shape, the one copy of it, and who is told when it changes.
import * as z from 'zod/mini';
import { isMask, type Mask } from '../../core/mask.js';
import {
  bookletSchema,
  builtInSchema,
  type Game,
  gameSchema,
  pageSchema,
  pictureSchema,
  savedSchema,
  surpriseSchema,
  wordsSchema,
} from '../protocol.js';

const rectangle = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });

const sourceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('blank') }),
  surpriseSchema,
  z.object({ kind: z.literal('built-in'), ...builtInSchema.shape, picture: pictureSchema }),
  z.object({
    kind: z.literal('upload'),
    fileId: z.string(),
    crop: z.optional(rectangle),
    invert: z.boolean(),
    picture: pictureSchema,
  }),
  z.object({ kind: z.literal('saved'), saved: savedSchema }),
]);

/** Each part is stored and checked on its own, so that damage to one loses no other. */
export const PARTS = {
  source: sourceSchema,
  mask: z.custom<Mask>(isMask),
  /** Where the source's subject lies on the grid, in cells. A flip makes a side negative. */
  placement: rectangle,
  game: gameSchema,
  words: wordsSchema,
  page: pageSchema,
  aids: z.object({ mirror: z.boolean(), trace: z.boolean() }),
  pack: z.array(z.object({ saved: savedSchema, secret: z.boolean() })),
  booklet: bookletSchema,
};

export type Work = { readonly [Part in keyof typeof PARTS]: z.infer<(typeof PARTS)[Part]> };
export type Source = Work['source'];
export type Rectangle = z.infer<typeof rectangle>;

export let work: Work;
const watchers: { parts: (keyof Work)[]; react: () => void }[] = [];

export function begin(first: Work): void {
  work = first;
}

export function change(changed: Partial<Work>): void {
  const before = work;
  work = { ...work, ...changed };
  for (const { parts, react } of watchers) if (parts.some((part) => work[part] !== before[part])) react();
}

export function changeGame(changed: Partial<Game>): void {
  change({ game: { ...work.game, ...changed } });
}

/** Calls `react` now, and whenever one of the parts is replaced. */
export function watch(parts: (keyof Work)[], react: () => void): void {
  watchers.push({ parts, react });
  react();
}
