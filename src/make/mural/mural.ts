// One picture over several sheets, each of which is a whole game.
import { badInput, naming, refuse } from '../../core/errors.js';
import { countSpaces, type Tiles, tileAt, tilesOf } from '../../core/mask.js';
import { type Notice, notice, placed } from '../../core/notice.js';
import { optionsIn } from '../../core/options.js';
import { freshSeed } from '../../core/random.js';
import { placeCode, placesOf } from '../../games/paint/mural.js';
import { aimedTurns, settledGame } from '../../games/paint/options.js';
import type { Puzzle, Tile } from '../../games/paint/puzzle.js';
import type { Layout } from '../../page/imposition.js';
import { range } from '../../page/shapes.js';
import { openBuiltInPicture, openPicture, surprisePictures } from '../../picture/source.js';
import type { Picture } from '../../picture/types.js';
import { SHEET_OPTIONS } from '../make-puzzle.js';
import { unusedByPicture } from '../no-effect.js';
import { checkPrintable } from '../printable.js';
import type { SheetRequest } from '../request.js';
import type { Sheet } from '../sheet.js';
import { type MakeSheets, withSheetMaker } from '../sheets.js';
import { checkMuralOptions, type MuralOptions } from './options.js';
import { playable } from './playable.js';

export interface Mural {
  /** Row by row. They share the mural's seed. */
  puzzles: Puzzle[];
  tiles: Tiles;
  advice: Notice[];
  /** @internal What a photo became, for its maker to look at. */
  photos: Picture[];
}

/** The most turns between the longest budget of one sheet and that of another. */
const MOST_SPREAD = 4;
/** With every square a patch of its own, a sheet lasts about this many turns more than it has squares. */
const TURNS_OVER_SQUARES = 3;

const longestBudget = ({ generated: { puzzle } }: Sheet): number =>
  Math.max(...Object.values(puzzle.turns)) - (puzzle.extraTurns ?? 0);

function requestFor(picture: Picture, tile: Tile, turns: number, options: MuralOptions): SheetRequest {
  const { mask, colours, name, credit } = picture;
  const cut = (cells: readonly string[]): string[] => tileAt(cells, tile.row - 1, tile.column - 1);
  const mural = { tile, turns };
  const source = notice('at-sheet', { code: placeCode(tile) });
  return {
    picture: { kind: 'drawing', mask: cut(mask), colours: colours && cut(colours), name, credit, mural, source },
    options: { ...optionsIn(SHEET_OPTIONS, options), patches: true },
  };
}

/** All aim at one length. Where some cannot reach it, the others are made again to meet them: shorter, or else longer. */
async function evenSheets(picture: Picture, places: Tile[], options: MuralOptions, make: MakeSheets): Promise<Sheet[]> {
  const sheets: Sheet[] = [];
  const aimAt = async (turns: number, isWanted: (sheet: Sheet) => boolean): Promise<void> => {
    const wanted = range(places.length).filter((i) => !sheets[i] || isWanted(sheets[i]));
    const { made, failed } = await make(wanted.map((i) => requestFor(picture, places[i], turns, options)));
    const lacking = failed.find(({ index }) => !sheets[wanted[index]]);
    if (lacking) throw lacking.error;
    for (const sheet of made) sheets[wanted[sheet.index]] = sheet;
  };
  const fewestSquares = Math.min(
    ...places.map(({ row, column }) => countSpaces(tileAt(picture.mask, row - 1, column - 1))),
  );
  await aimAt(Math.min(aimedTurns(settledGame(options)), fewestSquares + TURNS_OVER_SQUARES), () => true);
  const longestAllowed = Math.min(...sheets.map(longestBudget)) + MOST_SPREAD;
  await aimAt(longestAllowed, (sheet) => longestBudget(sheet) > longestAllowed);
  const longest = Math.max(...sheets.map(longestBudget));
  await aimAt(longest, (sheet) => longestBudget(sheet) < longest - MOST_SPREAD);
  return sheets;
}

/** Cuts a picture that is drawn on its tiles already, and has been made `playable`. */
export async function cutMural(picture: Picture, { look }: Layout, asked: MuralOptions = {}): Promise<Mural> {
  checkMuralOptions(asked);
  const options = { ...asked, seed: asked.seed || freshSeed() };
  const tiles = tilesOf(picture.mask);
  const places = placesOf(tiles);
  const sheets = await withSheetMaker({ look, total: places.length, onProgress: asked.onProgress }, (make) =>
    evenSheets(picture, places, options, make),
  );
  const puzzles = sheets.map(({ generated }) => generated.puzzle);
  checkPrintable(look, puzzles[0], picture.source);
  const budgets = sheets.map(longestBudget);
  const [least, most] = [Math.min(...budgets), Math.max(...budgets)];
  const missedOdds = sheets.flatMap(({ generated }, i) =>
    generated.advice
      .filter(({ option }) => option === 'odds')
      .map((told) => placed(notice('at-sheet', { code: placeCode(places[i]) }), told)),
  );
  const advice = [
    ...picture.advice,
    ...(picture.name === '' && options.answer === undefined ? [notice('no-name')] : []),
    ...sheets[0].warnings,
    ...(options.maxSpaces === undefined ? [] : [notice('no-most-spaces')]),
    ...(most - least > MOST_SPREAD ? [notice('uneven-mural', { least, most })] : []),
    ...missedOdds,
  ];
  return { puzzles, tiles, advice, photos: picture.style === 'photo' ? [picture] : [] };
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
  if (countSpaces(drawn.mask) === 0) throw badInput(source ?? drawn.source, 'nothing-painted');
  try {
    const mural = await cutMural(
      { ...playable(drawn, options), source: source ?? 'The secret picture' },
      layout,
      options,
    );
    return { ...mural, advice: [...unusedByPicture(drawing, opened), ...mural.advice] };
  } catch (error) {
    throw source === undefined ? error : naming(source, error);
  }
}
