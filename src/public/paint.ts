// The exports that make, read, check and play Mystery Pictures.

import { z } from 'zod';
import { GRID } from '../core/mask.js';
import type { Notice } from '../core/notice.js';
import { sentenceOf } from '../core/terms.js';
import * as checks from '../games/paint/check.js';
import * as rolls from '../games/paint/dice.js';
import { Game as TrustingGame } from '../games/paint/game.js';
import type * as generating from '../games/paint/generate.js';
import * as measures from '../games/paint/measure.js';
import * as facts from '../games/paint/puzzle.js';
import * as scores from '../games/paint/score.js';
import * as serialise from '../games/paint/serialise.js';
import * as spaces from '../games/paint/spaces.js';
import * as stated from '../games/paint/stated-odds.js';
import { PAGE_OPTIONS } from '../make/layout.js';
import * as making from '../make/make-puzzle.js';
import type * as murals from '../make/mural/mural.js';
import { MURAL_OPTIONS, type MuralOptions } from '../make/mural/options.js';
import * as painting from '../make/paint.js';
import * as saved from '../make/saved-puzzles.js';
import * as sheets from '../make/sheet.js';
import type { Layout } from '../page/imposition.js';
import { GALLERY_OPTIONS, PICTURE_OPTIONS } from '../picture/options.js';
import type { SurpriseOptions } from '../picture/source.js';
import { checked, checkedAsync, optional, options, readArguments, record } from './checked.js';
import { type WithAnySeed, type Worded, worded } from './types.js';
import { anything, callback, dice, layout, natural, path, puzzle, puzzles, sourceName, text, whole } from './values.js';

const { SHEET_OPTIONS } = making;
const index = whole(0, GRID - 1);
const sums = z.array(natural);

export type GeneratedPuzzle = Worded<generating.GeneratedPuzzle>;
export type PaintResult = Worded<Omit<painting.PaintResult, 'made'> & { made: GeneratedPuzzle[] }>;
export type Mural = Worded<murals.Mural>;

/** Errors start with the picture's `source`, if it has one. */
export const makePuzzle = checked(
  'makePuzzle',
  (picture: making.PuzzlePicture, asked?: WithAnySeed<making.SheetOptions>): GeneratedPuzzle =>
    worded(making.makePuzzle(picture, asked as making.SheetOptions)),
  {
    picture: record('a picture, or { mask }', { mask: anything, name: optional(text), source: optional(text) }),
    options: options(SHEET_OPTIONS),
  },
);

/** The first gallery picture, in the seed's order, that fits the options. No message names it. */
export const makeSurprise = checkedAsync(
  'makeSurprise',
  async (asked?: WithAnySeed<making.SheetOptions & SurpriseOptions>): Promise<GeneratedPuzzle> =>
    worded(await sheets.makeSurprise(asked as making.SheetOptions)),
  { options: options({ ...SHEET_OPTIONS, ...GALLERY_OPTIONS, ...PICTURE_OPTIONS, lang: PAGE_OPTIONS.lang }) },
);

/** What `dicepress paint` does before it prints. A bad source is reported, and the rest are still done. */
export const paintPictures = checkedAsync(
  'paintPictures',
  async (
    sources: readonly string[],
    page: Layout,
    asked?: WithAnySeed<painting.PaintOptions>,
  ): Promise<PaintResult> => {
    const result = await painting.paintPictures(sources, page, asked as painting.PaintOptions);
    return worded({ ...result, made: result.made.map(worded) });
  },
  { sources: z.array(path), layout, options: options(painting.PAINT_OPTIONS, { onProgress: callback }) },
);

/** What `dicepress mural` does before it prints. Without a source, the picture is a secret one from the gallery. */
export const makeMural = checkedAsync(
  'makeMural',
  async (source: string | undefined, page: Layout, asked?: WithAnySeed<MuralOptions>): Promise<Mural> =>
    worded(await (await import('../make/mural/mural.js')).makeMural(source, page, asked as MuralOptions)),
  { source: optional(path), layout, options: options(MURAL_OPTIONS, { onProgress: callback }) },
);

export const readPuzzles = checkedAsync('readPuzzles', saved.readPuzzles, { path });

/** The content of a puzzle file: one puzzle, JSON Lines, or a list. `name` is only used in messages. */
export const parsePuzzles = checkedAsync('parsePuzzles', saved.parsePuzzles, {
  content: z.custom((value) => typeof value === 'string' || value instanceof Uint8Array, 'text or a Uint8Array'),
  name: sourceName,
});

/** One puzzle as readable JSON, or several as JSON Lines. */
export const formatPuzzles = checked('formatPuzzles', serialise.formatPuzzles, { puzzles });

export const maskOf = checked('maskOf', facts.maskOf, { puzzle });
export const colouredMaskOf = checked('colouredMaskOf', facts.colouredMaskOf, { puzzle });
export const hasStaleOdds = checked('hasStaleOdds', stated.hasStaleOdds, { puzzle });
export const squaresOf = checked('squaresOf', (cut: facts.Puzzle, at: facts.Cell) => facts.squaresOf(cut, at), {
  puzzle,
  cell: record('a cell: { row, column }', { row: index, column: index }),
});
export const paintNumbers = checked('paintNumbers', facts.paintNumbers, { puzzle });
export const playerCountsOf = checked('playerCountsOf', facts.playerCountsOf, { puzzle });
export const puzzleId = checked('puzzleId', facts.puzzleId, { puzzle });
const inWords =
  (check: typeof checks.departures) =>
  (...given: Parameters<typeof check>): string[] =>
    check(...given).map((told) => sentenceOf(told));
export const brokenRules = checked('brokenRules', inWords(checks.brokenRules), { puzzle });
export const departures = checked('departures', inWords(checks.departures), { puzzle });
export const measurePuzzle = checked(
  'measurePuzzle',
  (played: facts.Puzzle) => {
    const measured = measures.measurePuzzle(played);
    return { ...measured, warnings: measured.advice.map((told) => sentenceOf(told)) };
  },
  {
    puzzle,
  },
);
export const withFreshBudgets = checked('withFreshBudgets', measures.withFreshBudgets, { puzzle });
export const withFreshOdds = checked('withFreshOdds', measures.withFreshOdds, { puzzle });
export const withOwner = checked('withOwner', spaces.withOwner, {
  puzzle,
  row: index,
  column: index,
  side: z.enum(facts.SIDES),
});
export const winCurves = checked('winCurves', (played: facts.Puzzle) => measures.winCurves(played), { puzzle });
export const winCurvesFor = checked('winCurvesFor', measures.winCurves, {
  puzzle,
  player: z.enum(facts.REFERENCE_PLAYERS),
});

export const sumsOf = checked('sumsOf', rolls.sumsOf, { dice });
export const canPaint = checked('canPaint', rolls.canPaint, { dice, numbers: sums });
export const diceFor = checked('diceFor', rolls.diceFor, { dice, numbers: sums });
export const scoreGame = checked('scoreGame', scores.scoreGame, {
  game: record('a finished game', { budget: natural, turnsUsed: natural, rerollsOpen: natural }),
});

// Whether the dice and the cells make a legal move is for the game to say.
const anyDice = z.array(anything);
const cells = z.array(record('a cell: { row, column }', { row: natural, column: natural }));

/** A turn is `roll`, any number of `reroll`s, then `paint`. A refused move changes nothing. */
export class Game extends TrustingGame {
  constructor(played: facts.Puzzle, players: facts.PlayerCount, firstSeat = 0) {
    const expected = { puzzle, players: z.literal(facts.PLAYER_COUNTS), firstSeat: whole(0, Number(players) - 1) };
    readArguments('new Game', expected, [played, players, firstSeat]);
    super(played, players, firstSeat);
  }

  override isFree(space: facts.NumberedSquare): boolean {
    readArguments('isFree', { space: record('one of openSpaces', { side: text }) }, [space]);
    return super.isFree(space);
  }

  override roll(rolled: readonly number[]): void {
    readArguments('roll', { dice: anyDice }, [rolled]);
    super.roll(rolled);
  }

  override reroll(kept: readonly number[], rolled: readonly number[]): void {
    readArguments('reroll', { kept: anyDice, rolled: anyDice }, [kept, rolled]);
    super.reroll(kept, rolled);
  }

  override faultIn(painted: readonly facts.Cell[]): Notice | undefined {
    readArguments('faultIn', { cells }, [painted]);
    return super.faultIn(painted);
  }

  override paint(painted: readonly facts.Cell[]): void {
    readArguments('paint', { cells }, [painted]);
    super.paint(painted);
  }
}
