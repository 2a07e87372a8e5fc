// An order: anything that the page can have printed, from one sheet to a class's set, and the replies about it.
import * as z from 'zod/mini';
import type { Notice } from '../core/notice.js';
import {
  type CommandLine,
  cards,
  cellsSchema,
  drawingSchema,
  gameSchema,
  packRecipeSchema,
  pageSchema,
  recipeSchema,
  text,
  wordsSchema,
} from './protocol.js';

const fromGallery = { theme: z.optional(text), colour: z.optional(z.boolean()) };
const { picture, owners } = recipeSchema.shape;
const { puzzles, answers, booklet } = packRecipeSchema.shape;

/** Scorecards, with the advanced set-up left to the players, left out or rolled; or challenges. */
export const CARD_KINDS = ['usual', 'basic', 'advanced', 'challenge'] as const;

export const LONGEST_ROSTER = 20_000;

/** Drawn on its tiles already. */
const tiledPicture = z.extend(z.omit(drawingSchema, { kind: true }), { mask: cellsSchema });
const roster = z.string().check(z.maxLength(LONGEST_ROSTER));

const thingSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('sheet'), picture, owners }),
  z.strictObject({ kind: z.literal('pack'), puzzles, answers, booklet }),
  z.strictObject({ kind: z.literal('cards'), cards: z.enum(CARD_KINDS), count: cards.check(z.minimum(1)) }),
  z.strictObject({ kind: z.literal('mural'), picture: tiledPicture, tiles: z.optional(text) }),
  z.strictObject({ kind: z.literal('class'), roster, listName: text, ...fromGallery }),
  z.strictObject({ kind: z.literal('rules'), of: z.optional(text) }),
  z.strictObject({ kind: z.literal('booklet'), count: cards, tens: cards, challenges: cards, ...fromGallery }),
]);

/** A thing takes what it needs of the game and the words. */
export const orderSchema = z.strictObject({
  thing: thingSchema,
  game: gameSchema,
  words: wordsSchema,
  page: pageSchema,
});

/** `pages` and `answers` are PDFs, `puzzles` is the saved puzzles, and `input` is what the command line reads. */
export const ORDER_FILES = ['pages', 'answers', 'puzzles', 'input'] as const;
export const orderFileSchema = z.strictObject({ order: orderSchema, file: z.enum(ORDER_FILES) });
/** One page to look at, counted from 0. */
export const leafSchema = z.strictObject({ order: orderSchema, leaf: z.int().check(z.minimum(0)) });

export type Order = z.infer<typeof orderSchema>;
export type Thing<Kind = Order['thing']['kind']> = Extract<Order['thing'], { kind: Kind }>;
export type OrderFile = (typeof ORDER_FILES)[number];
export type OrderSettings = Omit<Order, 'thing'>;

export interface LeafReply {
  svg: string;
  /** The page asked for, or the last if there are not so many. */
  leaf: number;
  pages: number;
  files: OrderFile[];
  advice: Notice[];
  command?: CommandLine<OrderFile>;
}

export interface PrintReply {
  svgs: string[];
  /** In millimetres. */
  paper: { width: number; height: number };
}

export interface WayOutReply {
  /** Settings with which the order has been made. Left out if none were found. */
  settings?: OrderSettings;
}
