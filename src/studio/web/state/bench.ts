// What can be done to the picture on the workbench. Each is one step of Undo.
import { type Crayon, crayonsIn, MOST_CRAYONS, maskOfColours } from '../../../core/crayons.js';
import { countSpaces } from '../../../core/mask.js';
import { freshSeed } from '../../../core/random.js';
import { type Puzzle, paintNumbers } from '../../../games/paint/puzzle.js';
import type { Box } from '../../../raster/box.js';
import { engine } from '../../bridge/bridge.js';
import type { DrawingSettings, Saved } from '../../calls.js';
import type { GameSettings } from '../../request.js';
import {
  BLANK,
  boundsOf,
  type Cells,
  cellsOf,
  colouredLike,
  inverted,
  layered,
  type Move,
  movedLike,
  placedAt,
  sameCells,
} from './cell-edits.js';
import { step } from './history.js';
import { clearMessage } from './message.js';
import type { Bench, Collected, KeptDrawing, Source } from './parts.js';
import { type Chosen, draw, opening } from './pictures.js';
import { printedLately } from './printed.js';
import { chosenOf, drawingsOf, styleOnBench } from './requests.js';
import { work } from './work.js';

type Squares = Parameters<typeof cellsOf>[0];

/** Sums no larger than this were the first release's way to suit a young child. */
const SMALL_SUMS = 12;

/** The parts of the work that hold a drawing as its source gives it. */
export function unedited({ mask, colours = null }: Squares): Partial<Bench> {
  return { mask, colours, formerColours: null, placement: boundsOf(mask), cleared: false };
}

/** Nothing of the last picture is left over but the game's settings and the title. */
function start(source: Source, squares: Squares, more?: Partial<Bench>): void {
  opening.cancel();
  clearMessage();
  step({ source, ...unedited(squares), words: { title: work.words.title }, owners: null, ...more });
}

const nothing = (): Squares => ({ mask: BLANK, colours: work.colours && BLANK });

export const startBlank = (): void => start({ kind: 'blank' }, nothing());
export const startKept = (kept: KeptDrawing): void => start({ kind: 'kept', kept }, kept, { words: kept.words });

export function startChosen({ origin, picture }: Chosen, more?: Partial<Bench>): void {
  start({ ...origin, picture }, chosenOf(picture), more);
}

/** The seed picks the picture, in the engine. The page is never told which. */
export function startSurprise(): Promise<void> {
  const { aids, colours, page } = work;
  const [source, game] = [{ kind: 'surprise', theme: aids.theme } as const, { ...work.game, seed: freshSeed() }];
  const picture = { ...source, colour: colours ? true : undefined };
  const request = { content: { kind: 'sheet', picture } as const, game, words: {}, page };
  const use = (seed: string): void => start(source, nothing(), { game: { ...work.game, seed } });
  // The sheet's own view says why, if the settings allow no surprise.
  return opening.run(
    (signal) => engine.unprintedSeed({ request, lately: printedLately(game.seed) }, signal),
    use,
    () => use(game.seed),
  );
}

/**
 * A puzzle of the first release saved no bounds, and keeps those of the page's that it meets. Small sums are taken to be
 * meant, so that a change to the picture brings no larger ones.
 */
function withBounds(saved: Saved, { maxNumber, minNumber, turns }: GameSettings): Saved {
  const puzzle: Puzzle = JSON.parse(saved.text);
  if (puzzle.measured !== undefined) return saved;
  const sums = paintNumbers(puzzle);
  const [least, most, longest] = [Math.min(...sums), Math.max(...sums), Math.max(...Object.values(puzzle.turns))];
  const bounds = {
    ...(most <= SMALL_SUMS && { maxNumber: most }),
    ...(maxNumber && most <= maxNumber && { maxNumber }),
    ...(minNumber && least >= minNumber && { minNumber }),
    ...(turns && longest <= turns && { turns }),
  };
  return { ...saved, game: { ...bounds, ...saved.game } };
}

export function startSaved({ saved: opened, source, ownAnswer }: Collected): void {
  const saved = withBounds(opened, work.game);
  const words = { title: saved.title || undefined, clue: JSON.parse(saved.text).clue };
  start({ kind: 'saved', saved, source, ownAnswer }, saved, { game: saved.game, words });
}

export const crayonsInUse = (): Crayon[] => crayonsIn(work.colours ?? []);
export const canUse = (crayon: Crayon): boolean =>
  crayonsInUse().length < MOST_CRAYONS || crayonsInUse().includes(crayon);

/** The one last picked, unless the picture has no room for it. */
export function crayonInHand(): Crayon {
  const { crayon } = work.aids;
  return crayon && canUse(crayon) ? crayon : (crayonsInUse()[0] ?? 'B');
}

/** The parts of the work that hold these cells in place of its own. */
export function redrawn(cells: Cells): Partial<Bench> {
  const mask = maskOfColours(cells);
  return { mask, colours: work.colours && cells, cleared: work.cleared || countSpaces(mask) === 0 };
}

export const clear = (): void => step({ ...redrawn(BLANK), formerColours: null });

export function move({ cells, box }: Move): void {
  const formerColours = work.formerColours && cells(work.formerColours);
  step({ ...redrawn(cells(cellsOf(work))), formerColours, placement: box(work.placement) });
}

export function invert(): void {
  const mask = inverted(work.mask);
  if (!work.colours) step(redrawn(mask));
  else {
    const formerColours = layered(work.colours, work.formerColours);
    step({ ...redrawn(colouredLike(mask, formerColours, crayonInHand())), formerColours });
  }
}

/** Edited squares stay. They take the crayons that they had before, or else those of `like`. */
function withSquaresKept(inColour: boolean, like: Cells = BLANK, formerColours = work.formerColours): Partial<Bench> {
  const { mask, colours } = work;
  if (!inColour) return { colours: null, formerColours: layered(colours ?? BLANK, formerColours) };
  const known = layered(formerColours ?? BLANK, like);
  return { colours: colouredLike(mask, known, crayonsIn(known)[0] ?? crayonInHand()) };
}

/** The source in another manner, where shifts and flips have left it. Unless it was edited, it is drawn again. */
function withRedrawn(source: Source, inColour: boolean, drawn: Squares): Partial<Bench> {
  const { placement: place, formerColours } = work;
  const before = drawingsOf(work.source);
  const untouched = before.find((each) => sameCells(placedAt(cellsOf(each), place), cellsOf(work)));
  const isAsLarge = ({ width, height }: Box): boolean =>
    width === Math.abs(place.width) && height === Math.abs(place.height);
  const bounds = (untouched ? [untouched] : before).map(({ mask }) => boundsOf(mask));
  const placement = movedLike(place, bounds.find(isAsLarge) ?? bounds[0], boundsOf(drawn.mask));
  const cells = placedAt(cellsOf(drawn), placement);
  // Other crayons are asked for in place of all earlier ones.
  const former = work.colours && inColour ? null : formerColours;
  const moved = { source, placement, formerColours: former };
  if (untouched && !former) return { ...moved, mask: maskOfColours(cells), colours: inColour ? cells : null };
  return { ...moved, ...withSquaresKept(inColour, drawn.colours ? cells : BLANK, former) };
}

/** How the next picture is drawn: as the one on the workbench is. */
export function benchManner(): DrawingSettings {
  const { colours, source } = work;
  return colours ? { colour: true, crayons: 'picture' in source ? source.picture.crayons : undefined } : {};
}

export async function setColour(colour: boolean, crayons?: DrawingSettings['crayons']): Promise<void> {
  const { source, placement } = work;
  if (work.cleared && !styleOnBench()) return step(withSquaresKept(colour));
  if (!('picture' in source)) {
    return step(withSquaresKept(colour, placedAt(drawingsOf(source)[0]?.colours ?? BLANK, placement)));
  }
  await opening.run(
    (signal) => draw(source, { colour, crayons }, signal),
    ({ picture }) => step(withRedrawn({ ...source, picture }, colour, chosenOf(picture))),
    () => step(withSquaresKept(colour)),
  );
}
