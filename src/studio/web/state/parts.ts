// The shape of the user's work. The first release's parts keep their names and shapes, so what it stored still opens.
import * as z from 'zod/mini';
import { CRAYON_LETTERS } from '../../../core/crayons.js';
import { isMask, type Mask } from '../../../core/mask.js';
import { CARD_KINDS } from '../../orders.js';
import {
  bookletSchema,
  cards,
  cellsSchema,
  gameSchema,
  ownersSchema,
  pageSchema,
  pictureSchema,
  savedSchema,
  surpriseSchema,
  wordsSchema,
} from '../../protocol.js';

const box = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });
const mask = z.custom<Mask>(isMask);
const colours = z.nullable(cellsSchema);

const builtIn = z.object({ kind: z.literal('built-in'), source: z.string() });
const upload = z.object({
  kind: z.literal('upload'),
  fileId: z.string(),
  crop: z.optional(box),
  invert: z.boolean(),
});
/** All that is needed to draw a picture again. */
const origin = z.discriminatedUnion('kind', [builtIn, upload]);

const keptDrawing = z.object({ mask, colours, name: z.string(), credit: z.optional(z.string()), words: wordsSchema });

/** What is on the workbench. Each tab has its own. */
export const BENCH_PARTS = {
  source: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('blank') }),
    surpriseSchema,
    z.extend(builtIn, { picture: pictureSchema }),
    z.extend(upload, { picture: pictureSchema }),
    z.object({ kind: z.literal('saved'), saved: savedSchema }),
    z.object({ kind: z.literal('kept'), kept: keptDrawing }),
  ]),
  mask,
  /** Null while the picture is drawn with one pen. */
  colours,
  /** Whether the grid has been emptied since the source was drawn, so that the source no longer names it. */
  cleared: z.boolean(),
  /** Where the source's subject lies on the grid, in cells. A flip makes a side negative. */
  placement: box,
  game: gameSchema,
  words: wordsSchema,
  owners: z.nullable(ownersSchema),
  aids: z.object({
    mirror: z.boolean(),
    trace: z.boolean(),
    theme: z.optional(z.string()),
    crayon: z.optional(z.enum(CRAYON_LETTERS)),
  }),
};

/** The settings of one choice on the first screen. Each uses a few of them. */
const quick = z.object({
  game: gameSchema,
  words: wordsSchema,
  ...z.partial(
    z.object({
      theme: z.string(),
      colour: z.boolean(),
      origin,
      style: z.string(),
      banner: z.boolean(),
      name: z.string(),
      tiles: z.string(),
      count: cards,
      tens: cards,
      challenges: cards,
      cards: z.enum(CARD_KINDS),
      of: z.string(),
      roster: z.string(),
      /** The seed with which it was last printed or downloaded. */
      taken: z.string(),
    }),
  ).shape,
});

/** What all tabs have in common. */
export const SHARED_PARTS = {
  page: pageSchema,
  /** `source` is the gallery picture that gave a puzzle its answer. */
  pack: z.array(z.object({ saved: savedSchema, secret: z.boolean(), source: z.optional(z.string()) })),
  booklet: bookletSchema,
  quick: z.record(z.string(), z.catch(z.optional(quick), undefined)),
  /** The latest first. */
  drawings: z.array(keptDrawing),
};

/** Each part is stored and checked on its own, so that damage to one loses no other. */
export const PARTS = { ...BENCH_PARTS, ...SHARED_PARTS };

export type Work = { readonly [Part in keyof typeof PARTS]: z.infer<(typeof PARTS)[Part]> };
export type Source = Work['source'];
export type Origin = z.infer<typeof origin>;
export type Quick = z.infer<typeof quick>;
export type KeptDrawing = z.infer<typeof keptDrawing>;
export type PackEntry = Work['pack'][number];
