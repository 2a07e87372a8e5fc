// The one request of the studio: anything that it can print, from one sheet to a class's set.
//
// Browsers store these shapes, so each is a schema. Whether the values make a game is for the engine to say.
import * as z from 'zod/mini';
import { GRID, isMask, type Mask, MOST_TILES } from '../core/mask.js';
import type { OptionSet, OptionsOf } from '../core/options.js';
import { shortCode } from '../core/random.js';
import type { GameName } from '../games/list.js';
import { GAME_OPTIONS, HEADER_OPTIONS } from '../games/paint/options.js';
import { DIFFICULTIES, SIDES } from '../games/paint/puzzle.js';
import { ROLES } from '../make/class/words.js';
import { ORDERS } from '../make/pack/order.js';
import { PICTURE_OPTIONS } from '../picture/options.js';

/** The most puzzles, and the most cards of each kind, in a pack made here. */
export const PACK_LIMIT = 200;
/** Scorecards, with the advanced set-up left to the players, left out or rolled; or challenges. */
export const CARD_KINDS = ['usual', 'basic', 'advanced', 'challenge'] as const;

/** Control characters and halves of surrogate pairs could not be typed on a command line. */
export const text = z.string().check(z.overwrite((typed) => typed.replace(/[\p{Cc}\p{Cs}]/gu, ' ')));
const seed = text.check(z.minLength(1));
export const count = z.int().check(z.minimum(0), z.maximum(PACK_LIMIT));
const place = z.int().check(z.minimum(0), z.maximum(GRID - 1));
export const maskSchema = z.custom<Mask>(isMask);
/** A mask or its colours, on one tile, a mural's or a banner's. */
export const cellsSchema = z.custom<readonly string[]>(
  (rows) =>
    Array.isArray(rows) &&
    [rows.length, rows[0]?.length].every((side) => side > 0 && side % GRID === 0) &&
    rows.length * rows[0].length <= (GRID * MOST_TILES) ** 2 &&
    rows.every((row) => typeof row === 'string' && row.length === rows[0].length && /^[#.A-Z]+$/.test(row)),
);

type Shapes<Set extends OptionSet> = { [Name in keyof Set]: z.ZodMiniOptional<z.ZodMiniType<OptionsOf<Set>[Name]>> };

/** A key for each option. A value that the option does not take is dropped. */
function shapesOf<Set extends OptionSet>(set: Set): Shapes<Set> {
  const shapes = Object.entries(set).map(([name, { kind }]) => [
    name,
    z.optional(z.catch(z.custom(kind.accepts), undefined)),
  ]);
  return Object.fromEntries(shapes);
}

export const gameSchema = z.object({
  ...shapesOf({ ...GAME_OPTIONS, ...HEADER_OPTIONS }),
  difficulty: z.catch(z.enum(DIFFICULTIES), 'normal'),
  seed,
});

/** The second release had a switch for a young child, which came with the level `easy` unless another was chosen. */
export function withJuniorAsLevel({ junior, ...game }: GameSettings): GameSettings {
  return junior && game.difficulty === 'easy' ? { ...game, difficulty: 'junior' } : game;
}

export const wordsSchema = z.object({ title: z.optional(text), answer: z.optional(text), clue: z.optional(text) });
export const pageSchema = z.object({ paper: text, template: text, lang: text });

/** The only crayons that a picture may use. */
export const { crayons } = shapesOf({ crayons: PICTURE_OPTIONS.crayons });
const fromGallery = { theme: z.optional(text), colour: z.optional(z.boolean()), crayons };
export const listCorrections = {
  columns: z.optional(z.array(z.enum(ROLES))),
  ticks: z.optional(z.record(z.string(), z.boolean())),
};
export const surpriseSchema = z.object({ kind: z.literal('surprise'), ...fromGallery });

const drawingSchema = z.object({
  kind: z.literal('drawing'),
  mask: cellsSchema,
  colours: z.optional(cellsSchema),
  name: text,
  credit: z.optional(text),
  /** Where it began, and, while it is unedited, the style that draws it. */
  builtIn: z.optional(z.object({ source: text, style: z.optional(text), crayons })),
});

/** Numbers that a designer has given to other sides. They hold only for the sheet with that id. */
export const ownersSchema = z.object({
  sheet: text,
  changes: z.array(z.object({ row: place, column: place, side: z.enum(SIDES) })),
  /** Whether the budgets follow too, and not only the odds. */
  refit: z.boolean(),
});

/** What a pack holds beside its puzzles. */
export const bookletSchema = z.object({
  tens: count,
  challenges: count,
  rules: z.boolean(),
  answers: z.boolean(),
  order: z.optional(z.enum(ORDERS)),
  /** Whether it has a cover, contents and credits. */
  cover: z.optional(z.boolean()),
});

/** Tells pictures apart without showing them. */
export const pictureCode = (mask: Mask): string => shortCode(`${mask}`, 6);

/** Each as the text of its file. */
const puzzles = z.array(z.string());

const contentSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('sheet'),
    picture: z.discriminatedUnion('kind', [
      drawingSchema,
      surpriseSchema,
      z.object({ kind: z.literal('saved'), text: z.string() }),
    ]),
    owners: z.optional(ownersSchema),
  }),
  // Its picture is drawn on its tiles already.
  z.object({ kind: z.literal('mural'), picture: drawingSchema, tiles: z.optional(text) }),
  z.object({ kind: z.literal('class'), roster: z.string(), listName: text, ...listCorrections, ...fromGallery }),
  z.object({ kind: z.literal('booklet'), count, tens: count, challenges: count, ...fromGallery }),
  // `answers` has, for each puzzle, the answer to print in place of its own.
  z.object({ kind: z.literal('pack'), puzzles, answers: z.optional(z.array(text)), booklet: bookletSchema }),
  // `only` is the number of one of them.
  z.object({ kind: z.literal('reprint'), puzzles, only: z.optional(text) }),
  z.object({ kind: z.literal('cards'), cards: z.enum(CARD_KINDS), count }),
  z.object({ kind: z.literal('rules'), of: z.optional(z.custom<GameName>((name) => typeof name === 'string')) }),
]);

/** Each kind of content takes what it needs of the game and the words. A pack takes the seed and the title. */
export const requestSchema = z.object({
  content: contentSchema,
  game: gameSchema,
  words: wordsSchema,
  page: pageSchema,
});

export type PrintRequest = z.infer<typeof requestSchema>;
export type Content<Kind = PrintRequest['content']['kind']> = Extract<PrintRequest['content'], { kind: Kind }>;
export type PrintSettings = Omit<PrintRequest, 'content'>;
export type GameSettings = z.infer<typeof gameSchema>;
export type Words = PrintRequest['words'];
export type PageSettings = PrintRequest['page'];
export type Drawing = z.infer<typeof drawingSchema>;
export type Owners = z.infer<typeof ownersSchema>;

export const isSurprise = (content: Content): boolean =>
  content.kind === 'sheet' && content.picture.kind === 'surprise';
/** Whether the user has chosen its one picture, which is then no secret. */
export const showsItsPicture = (content: Content): boolean => 'picture' in content && !isSurprise(content);
