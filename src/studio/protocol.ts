// What the page and the server say to each other. It is bundled into the page too, so it imports nothing of Node's.
//
// The schemas check shapes. Whether a value is allowed is for the API to say, in its own words.

import * as z from 'zod/mini';
import type { Colours } from '../core/crayons.js';
import { GRID, isMask, type Mask, MOST_TILES } from '../core/mask.js';
import { isNotice, type Notice } from '../core/notice.js';
import type { Kind } from '../core/option-kinds.js';
import type { OptionSet, OptionsOf } from '../core/options.js';
import { GAME_OPTIONS } from '../games/paint/options.js';
import { type Cell, type NumberedSquare, SIDES } from '../games/paint/puzzle.js';
import { ORDERS } from '../make/pack/order.js';
import type { Box } from '../raster/box.js';

/** The most puzzles, and the most cards of each kind, in a pack made here. */
export const PACK_LIMIT = 200;

const LONGEST_TEXT = 4000;
const LONGEST_PUZZLE = 20_000;

/** Control characters and halves of surrogate pairs could not be typed on a command line. */
export const text = z.string().check(
  z.maxLength(LONGEST_TEXT),
  z.overwrite((typed) => typed.replace(/[\p{Cc}\p{Cs}]/gu, ' ')),
);
const seed = text.check(z.minLength(1));
export const cards = z.int().check(z.minimum(0), z.maximum(PACK_LIMIT));
const share = z.number().check(z.minimum(0), z.maximum(1));
const mask = z.custom<Mask>(isMask);
/** A mask or its colours, on one tile, a mural's or a banner's. */
export const cellsSchema = z.custom<readonly string[]>(
  (rows) =>
    Array.isArray(rows) &&
    [rows.length, rows[0]?.length].every((side) => side > 0 && side % GRID === 0) &&
    rows.length * rows[0].length <= (GRID * MOST_TILES) ** 2 &&
    rows.every((row) => typeof row === 'string' && row.length === rows[0].length && /^[#.A-Z]+$/.test(row)),
);
const puzzleText = z.string().check(z.maxLength(LONGEST_PUZZLE));

const advice = z.array(z.custom<Notice>(isNotice));

const SHAPES = { switch: z.boolean(), number: z.int(), text, written: z.unknown() };
type ShapeOf<Value> = z.ZodMiniOptional<
  z.ZodMiniType<Value extends string ? string : Value extends number ? number : Value>
>;

function shapeOf({ type, takes }: Kind): z.ZodMiniType {
  if (type === 'switch' || type === 'written') return SHAPES[type];
  return takes === 'N' ? SHAPES.number : SHAPES.text;
}

/** A key for each option. */
function shapesOf<Set extends OptionSet>(set: Set): { [Name in keyof Set]: ShapeOf<OptionsOf<Set>[Name]> } {
  return Object.fromEntries(Object.entries(set).map(([name, { kind }]) => [name, z.optional(shapeOf(kind))])) as never;
}

const headers = z.optional(z.array(z.int()).check(z.length(GRID)));

export const gameSchema = z.strictObject({
  ...shapesOf(GAME_OPTIONS),
  difficulty: text,
  seed,
  rowHeaders: headers,
  columnHeaders: headers,
});
export const wordsSchema = z.strictObject({ title: z.optional(text), answer: z.optional(text) });
export const pageSchema = z.strictObject({ paper: text, template: text, lang: text });
export const surpriseSchema = z.strictObject({
  kind: z.literal('surprise'),
  theme: z.optional(text),
  colour: z.optional(z.boolean()),
});

const place = z.int().check(z.minimum(0), z.maximum(GRID - 1));

/** Numbers that a designer has given to other sides. They hold only for the sheet with that id. */
export const ownersSchema = z.strictObject({
  sheet: text,
  changes: z.array(z.strictObject({ row: place, column: place, side: z.enum(SIDES) })),
  /** Whether the budgets follow too, and not only the odds. */
  refit: z.boolean(),
});

export const drawingSchema = z.strictObject({
  kind: z.literal('drawing'),
  mask,
  colours: z.optional(cellsSchema),
  name: text,
  credit: z.optional(text),
  /** Where it began, and, while it is unedited, the style that draws it. */
  builtIn: z.optional(z.strictObject({ source: text, style: z.optional(text) })),
});

/** All that decides the bytes of one sheet. */
export const recipeSchema = z.strictObject({
  picture: z.discriminatedUnion('kind', [
    drawingSchema,
    surpriseSchema,
    z.strictObject({ kind: z.literal('saved'), text: puzzleText }),
  ]),
  game: gameSchema,
  words: wordsSchema,
  page: pageSchema,
  owners: z.optional(ownersSchema),
});

export const bookletSchema = z.strictObject({
  title: text,
  seed,
  tens: cards,
  challenges: cards,
  rules: z.boolean(),
  answers: z.boolean(),
  order: z.optional(z.enum(ORDERS)),
  /** Whether it has a cover, contents and credits. */
  cover: z.optional(z.boolean()),
});
export const packRecipeSchema = z.strictObject({
  puzzles: z.array(puzzleText).check(z.maxLength(PACK_LIMIT)),
  /** For each puzzle, the answer to print in place of its own. */
  answers: z.optional(z.array(text)),
  booklet: bookletSchema,
  page: pageSchema,
});

/** As text, since an upload's settings travel in an address. */
const on = z.optional(z.literal('1'));
const drawn = { colour: on, tiles: z.optional(text) };

export const searchSchema = z.strictObject({ word: text, colour: on });
export const builtInSchema = z.strictObject({ source: text, ...drawn });
export const uploadSchema = z.strictObject({ name: text, crop: z.optional(text), invert: on, ...drawn });

const boxSchema: z.ZodMiniType<Box> = z.object({ x: share, y: share, width: share, height: share });

/** A picture as the editor needs it. */
export const pictureSchema = z.object({
  name: text,
  credit: z.optional(text),
  warnings: z.array(text),
  /** The warnings, as data. Work stored by the first release has none. */
  advice: z.optional(advice),
  drawings: z
    .array(z.object({ style: text, mask: cellsSchema, colours: z.optional(cellsSchema), chosen: z.boolean() }))
    .check(z.minLength(1)),
  /** A small copy of the source. */
  original: z.optional(z.string().check(z.regex(/^data:image\/png;base64,[\w+/=]+$/))),
  /** The subject's bounds, as shares of the source's sides. */
  subject: z.optional(boxSchema),
  /** Of an image, in the pixels that a crop counts. */
  size: z.optional(z.object({ width: z.int(), height: z.int() })),
});

/** A puzzle as its file holds it, with the settings that it shows. */
export const savedSchema = z.object({
  text: puzzleText,
  id: text,
  mask,
  colours: z.optional(cellsSchema),
  title: text,
  answer: text,
  credit: z.optional(text),
  game: gameSchema,
});

export type Game = z.infer<typeof gameSchema>;
export type PageSettings = z.infer<typeof pageSchema>;
export type Recipe = z.infer<typeof recipeSchema>;
export type Drawing = z.infer<typeof drawingSchema>;
export type Words = z.infer<typeof wordsSchema>;
export type Owners = z.infer<typeof ownersSchema>;
export type BuiltIn = z.infer<typeof builtInSchema>;
export type PackRecipe = z.infer<typeof packRecipeSchema>;
export type Upload = z.infer<typeof uploadSchema>;
export type PictureReply = z.infer<typeof pictureSchema>;
export type Saved = z.infer<typeof savedSchema>;

export const SHEET_FILES = ['sheet', 'answer', 'mask', 'puzzle'] as const;
export const PACK_FILES = ['booklet', 'puzzles'] as const;
export type SheetFile = (typeof SHEET_FILES)[number];
export type PackFile = (typeof PACK_FILES)[number];

export interface Download {
  name: string;
  type: string;
  content: string | Uint8Array;
}

/** It comes with status 200: a browser logs any other as an error, and this is an ordinary answer. */
export interface Refusal {
  refusal: string;
  /** The same, as data, if it is the engine that refuses. */
  notice?: Notice;
}

export interface Listed {
  name: string;
  mask: Mask;
  colours?: Colours;
  tags: string[];
  /** Of a gallery picture, by language. */
  names?: Record<string, string>;
}

export interface Choices {
  levels: { name: string; winShare: number; rerolls: number }[];
  playerCounts: readonly number[];
  numberings: readonly string[];
  papers: readonly string[];
  templates: readonly string[];
  languages: readonly string[];
  most: { turns: number; rerolls: number; sum: number; characters: number; uploadBytes: number };
  /** This computer's paper and language. */
  page: PageSettings;
  gallery: Listed[];
}

export type UploadReply = { picture: PictureReply } | { puzzles: Saved[]; problems: string[]; advice: Notice[] };

export interface CommandLine<File> {
  line: string;
  /** The download that it reads. */
  needs?: { file: File; name: string };
}

export interface Odds {
  players: number;
  turns: number;
  /** As printed. An edited puzzle may state none. */
  percent?: number;
  /** The share of games won within 0, 1, 2… turns. */
  curve: number[];
}

export interface OwnersReply {
  /** The id of the sheet before any number changed hands. */
  sheet: string;
  spaces: (NumberedSquare & { squares: Cell[] })[];
}

export interface SheetReply {
  id: string;
  spaces: number;
  sums: { least: number; most: number };
  numbering: 'classic' | 'tuned' | 'saved';
  odds: Odds[];
  notices: string[];
  /** The notices, as data. */
  advice: Notice[];
  sheetSvg: string;
  /** Left out for a surprise. */
  answer?: { text: string; svg: string };
  /** So are these. */
  owners?: OwnersReply;
  command: CommandLine<SheetFile>;
}

export interface PackReply {
  pages: number;
  coverSvg: string;
  command: CommandLine<PackFile>;
}
