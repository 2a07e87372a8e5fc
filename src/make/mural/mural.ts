// One picture over several sheets, each of which is a whole game.
import { crayonsIn } from '../../core/crayons.js';
import { DicepressError, errorFrom, naming, refuse } from '../../core/errors.js';
import { countSpaces, type Tiles, tileAt, tilesOf } from '../../core/mask.js';
import { type Notice, notice, placed } from '../../core/notice.js';
import { optionsIn } from '../../core/options.js';
import { freshSeed, shortCode } from '../../core/random.js';
import { sentenceOf } from '../../core/terms.js';
import { placeCode, placesOf } from '../../games/paint/mural.js';
import { AIMED_TURNS } from '../../games/paint/options.js';
import type { Puzzle, Tile } from '../../games/paint/puzzle.js';
import type { Layout } from '../../page/imposition.js';
import { range } from '../../page/shapes.js';
import { openBuiltInPicture, openPicture, surprisePictures } from '../../picture/source.js';
import type { Picture } from '../../picture/types.js';
import { SHEET_OPTIONS } from '../make-puzzle.js';
import type { SheetTask } from '../pack/sheet-task.js';
import { startWorkers, type Workers } from '../pack/workers.js';
import { printableSheet, type Sheet } from '../sheet.js';
import { checkMuralOptions, type MuralOptions } from './options.js';
import { playable } from './playable.js';

export interface Mural {
  /** Row by row. They share the mural's seed. */
  puzzles: Puzzle[];
  tiles: Tiles;
  notices: string[];
  /** The notices, as data. */
  advice: Notice[];
}

/** The most turns between the longest budget of one sheet and that of another. */
const MOST_SPREAD = 4;
/** With every square a patch of its own, a sheet lasts about this many turns more than it has squares. */
const TURNS_OVER_SQUARES = 3;
const SEED_LENGTH = 8;

const longestBudget = ({ generated: { puzzle } }: Sheet): number =>
  Math.max(...Object.values(puzzle.turns)) - (puzzle.extraTurns ?? 0);

function taskFor(picture: Picture, tile: Tile, turns: number, options: MuralOptions): SheetTask {
  const { mask, colours, name, credit } = picture;
  const cut = (cells: readonly string[]): string[] => tileAt(cells, tile.row - 1, tile.column - 1);
  const mural = { tile, turns, crayons: colours && crayonsIn(colours) };
  const seed = shortCode(`${options.seed} ${tile.row} ${tile.column}`, SEED_LENGTH);
  return {
    picture: { mask: cut(mask), colours: colours && cut(colours), name, credit, mural },
    options: { ...optionsIn(SHEET_OPTIONS, options), patches: true, seed },
  };
}

/** All aim at one length. Where some cannot reach it, the others are made again to meet them: shorter, or else longer. */
async function evenSheets(picture: Picture, places: Tile[], options: MuralOptions, workers: Workers): Promise<Sheet[]> {
  const sheets: Sheet[] = [];
  let done = 0;
  const make = async (turns: number, isWanted: (sheet: Sheet) => boolean): Promise<void> => {
    const wanted = range(places.length).filter((i) => !sheets[i] || isWanted(sheets[i]));
    const tasks = wanted.map((i) => taskFor(picture, places[i], turns, options));
    const results = await workers.run(tasks, () =>
      options.onProgress?.(Math.min(++done, places.length), places.length),
    );
    for (const [at, result] of results.entries()) {
      const i = wanted[at];
      if (!('error' in result)) sheets[i] = result;
      else if (!sheets[i]) throw naming(`sheet ${placeCode(places[i])}`, errorFrom(result.error));
    }
  };
  const fewestSquares = Math.min(
    ...places.map(({ row, column }) => countSpaces(tileAt(picture.mask, row - 1, column - 1))),
  );
  await make(Math.min(AIMED_TURNS, fewestSquares + TURNS_OVER_SQUARES), () => true);
  const longestAllowed = Math.min(...sheets.map(longestBudget)) + MOST_SPREAD;
  await make(longestAllowed, (sheet) => longestBudget(sheet) > longestAllowed);
  const longest = Math.max(...sheets.map(longestBudget));
  await make(longest, (sheet) => longestBudget(sheet) < longest - MOST_SPREAD);
  return sheets;
}

/** Cuts a picture that is drawn on its tiles already, and has been made `playable`. */
export async function cutMural(picture: Picture, { look }: Layout, asked: MuralOptions = {}): Promise<Mural> {
  checkMuralOptions(asked);
  const options = { ...asked, seed: asked.seed || freshSeed() };
  const tiles = tilesOf(picture.mask);
  const places = placesOf(tiles);
  const workers = await startWorkers(places.length, 0);
  const sheets = await evenSheets(picture, places, options, workers).finally(() => workers.close());
  const printable = sheets.map(({ generated }) => {
    const seeded = { ...generated, puzzle: { ...generated.puzzle, seed: options.seed } };
    return printableSheet({ generated: seeded, warnings: [] }, look, picture.source, options.answer !== undefined);
  });
  const budgets = sheets.map(longestBudget);
  const [least, most] = [Math.min(...budgets), Math.max(...budgets)];
  const missedOdds = sheets.flatMap(({ generated }, i) =>
    (generated.advice ?? [])
      .filter(({ option }) => option === 'odds')
      .map((told) => placed(`sheet ${placeCode(places[i])}`, told)),
  );
  const advice = [
    ...(picture.advice ?? []),
    ...(picture.name === '' && options.answer === undefined ? [notice('no-name')] : []),
    ...printable[0].warnings,
    ...(options.maxSpaces === undefined ? [] : [notice('no-most-spaces')]),
    ...(most - least > MOST_SPREAD ? [notice('uneven-mural', { least, most })] : []),
    ...missedOdds,
  ];
  return {
    puzzles: printable.map(({ generated }) => generated.puzzle),
    tiles,
    notices: advice.map(sentenceOf),
    advice,
  };
}

/** Without a source, the picture is a secret one from the gallery, and no message names it. */
export async function makeMural(source: string | undefined, layout: Layout, asked: MuralOptions = {}): Promise<Mural> {
  checkMuralOptions(asked);
  if (source !== undefined && asked.theme !== undefined) refuse(notice('theme-and-picture'));
  const options = { ...asked, seed: asked.seed || freshSeed() };
  const drawing = { ...options, tiles: options.tiles ?? 'auto', maxSpaces: undefined, lang: layout.look.language };
  const opened = await (source === undefined
    ? openBuiltInPicture((await surprisePictures(options.seed, drawing))[0].source, drawing)
    : openPicture(source, drawing));
  const drawn = await opened.draw();
  if (countSpaces(drawn.mask) === 0) throw new DicepressError(`${source}: nothing is painted; use a fuller picture.`);
  try {
    return await cutMural({ ...playable(drawn), source: source ?? 'The secret picture' }, layout, options);
  } catch (error) {
    throw source === undefined ? error : naming(source, error);
  }
}
