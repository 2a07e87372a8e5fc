// The shape of the user's work. Released parts keep their names and shapes, so that what they stored still opens.
import * as z from 'zod/mini';
import { CRAYON_LETTERS } from '../../../core/crayons.js';
import { isNotice, type Notice } from '../../../core/notice.js';
import {
  bookletSchema,
  CARD_KINDS,
  cellsSchema as cells,
  count,
  crayons,
  gameSchema,
  listCorrections,
  maskSchema as mask,
  ownersSchema,
  pageSchema,
  surpriseSchema,
  withJuniorAsLevel,
  wordsSchema as words,
} from '../../request.js';

const [text, maybeText, maybeOn] = [z.string(), z.optional(z.string()), z.optional(z.boolean())];
const box = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });

const game = z.pipe(gameSchema, z.transform(withJuniorAsLevel));

/** A notice that an earlier release stored may have no wording any more. */
const advice = z.custom<Notice>((told) => isNotice(told) && !('template' in told));

const picture = z.object({
  name: text,
  credit: maybeText,
  advice: z.catch(z.array(advice), []),
  drawings: z
    .array(z.object({ style: text, mask, colours: z.optional(cells), chosen: z.boolean() }))
    .check(z.minLength(1)),
  original: z.optional(z.string().check(z.regex(/^data:image\/png;base64,[\w+/=]+$/))),
  crayons,
  subject: z.optional(box),
  size: z.optional(z.object({ width: z.int(), height: z.int() })),
});

const saved = z.object({
  text,
  id: text,
  mask,
  colours: z.optional(cells),
  title: text,
  answer: text,
  credit: maybeText,
  game,
});
const collected = z.object({
  saved,
  /** The gallery picture that gave it its answer. */
  source: maybeText,
  /** Whether its answer was typed or came in a file, and so stays as it is in every language. */
  ownAnswer: maybeOn,
});

const builtIn = z.object({ kind: z.literal('built-in'), source: text });
const hint = z.object({ keep: z.boolean(), points: z.array(z.pick(box, { x: true, y: true })), radius: z.number() });
const upload = z.object({
  kind: z.literal('upload'),
  fileId: text,
  crop: z.optional(box),
  invert: z.boolean(),
  hints: z.optional(z.array(hint)),
});
/** All that is needed to draw a picture again. */
const origin = z.discriminatedUnion('kind', [builtIn, upload]);

const keptDrawing = z.object({ mask, colours: z.nullable(cells), name: text, credit: maybeText, words });

/** What is on the workbench. Each tab has its own. */
export const BENCH_PARTS = {
  source: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('blank') }),
    surpriseSchema,
    z.extend(builtIn, { picture }),
    z.extend(upload, { picture }),
    z.extend(collected, { kind: z.literal('saved') }),
    z.object({ kind: z.literal('kept'), kept: keptDrawing }),
  ]),
  mask,
  /** Null while the picture is drawn with one pen. */
  colours: z.nullable(cells),
  /** The crayons that squares had before Invert or one pen took them away, so that they come back. */
  formerColours: z.nullable(cells),
  /** Whether the grid has been emptied since the source was drawn, so that the source no longer names it. */
  cleared: z.boolean(),
  /** Where the source's subject lies on the grid, in cells. A flip makes a side negative. */
  placement: box,
  game,
  words,
  owners: z.nullable(ownersSchema),
  aids: z.object({
    mirror: z.boolean(),
    trace: z.boolean(),
    theme: maybeText,
    crayon: z.optional(z.enum(CRAYON_LETTERS)),
  }),
};

/** The settings of one choice on the first screen. Each uses a few of them. */
const quick = z.object({
  // The second release stored patches for every choice, though none has a control for them.
  game: z.pipe(z.omit(gameSchema, { patches: true }), z.transform(withJuniorAsLevel)),
  words,
  theme: maybeText,
  colour: maybeOn,
  crayons,
  origin: z.optional(origin),
  style: maybeText,
  banner: maybeOn,
  name: maybeText,
  tiles: maybeText,
  count: z.optional(count),
  tens: z.optional(count),
  challenges: z.optional(count),
  cards: z.optional(z.enum(CARD_KINDS)),
  of: z.optional(z.enum(['paint', 'tens'])),
  /** The seed with which it was last printed or downloaded. */
  taken: maybeText,
});

/** What the first screen was told of the players. */
const who = z.pick(gameSchema, { difficulty: true, players: true, seats: true });

/** All that may hold a child's name. */
const classListSchema = z.object({ roster: text, ...listCorrections });

/** What all tabs have in common. */
export const SHARED_PARTS = {
  page: pageSchema,
  pack: z.array(z.extend(collected, { secret: z.boolean() })),
  booklet: z.extend(bookletSchema, { title: text, seed: gameSchema.shape.seed }),
  quick: z.record(text, z.catch(z.optional(quick), undefined)),
  /** Null until somebody says. */
  who: z.nullable(who),
  keepsNames: z.boolean(),
  /** Null unless names are kept. */
  classList: z.nullable(classListSchema),
  /** The latest first. */
  drawings: z.array(keptDrawing),
};

type PartsOf<Shapes> = { readonly [Part in keyof Shapes]: z.infer<Shapes[Part]> };
export type Bench = PartsOf<typeof BENCH_PARTS>;
export type Shared = PartsOf<typeof SHARED_PARTS>;
export type Work = Bench & Shared;
export type Source = Work['source'];
export type Origin = z.infer<typeof origin>;
export type Quick = z.infer<typeof quick>;
export type Who = z.infer<typeof who>;
export type ClassList = z.infer<typeof classListSchema>;
export type KeptDrawing = z.infer<typeof keptDrawing>;
export type Collected = z.infer<typeof collected>;
export type PackEntry = Work['pack'][number];

export const BENCH = Object.keys(BENCH_PARTS) as (keyof Bench)[];
export const SHARED = Object.keys(SHARED_PARTS) as (keyof Shared)[];
