// Draws a cut-out subject as a 12×12 mask, in the style that tells most within the limit of spaces.

import { centredMask, GRID, isPainted, type Mask, maskFrom } from '../../core/mask.js';
import { clauses, type Notice, notice } from '../../core/notice.js';
import { DEFAULT_MAX_SPACES, type Drawing, PEN_STYLES, type PenStyle, type Subject } from '../types.js';
import { onSubject, toCanvas } from './1-canvas/canvas.js';
import { type Figure, Figures } from './2-figures/figures.js';
import { Board, cellAt, STRIDE, toTarget } from './4-fit/board.js';
import { type Fit, refinedFit, roughFits } from './4-fit/fit.js';
import { cellSize, type Grid } from './4-fit/grid.js';
import { dullness, isBlob, isOutsider } from './5-judge.js';

interface Candidate {
  board: Board;
  /** Best first. */
  fits: Fit[];
  mask: Mask;
  dullness: number;
}

/** Refining a rough candidate seldom gains more than this on its rivals. */
const WITHIN_REACH = 5;
/** A fit that costs more than this has lost much of what its figure shows. */
const CROWDED = 75;

export function drawSubject(
  subject: Subject,
  options: { style?: PenStyle | 'auto'; maxSpaces?: number } = {},
): Drawing {
  const { style = 'auto', maxSpaces = DEFAULT_MAX_SPACES } = options;
  const best = bestOf(subject, style, maxSpaces, true);
  if (!best) {
    const mask = placed(
      centredMask(2, 2, () => true),
      maxSpaces,
    );
    return { mask, style: style === 'auto' ? 'fill' : style, advice: [blobWarning(style, maxSpaces)] };
  }
  const { figure } = best.board.target;
  const advice: Notice[] = [];
  if (style !== 'auto' && figure.style !== style)
    advice.push(notice('style-does-not-fit', { asked: style, used: figure.style, maxSpaces }));
  const crowded = notice(maxSpaces < DEFAULT_MAX_SPACES ? 'detail-lost.few-spaces' : 'detail-lost', { mural: MURAL });
  if (isBlob(best.mask, best.fits[0], figure)) advice.push(blobWarning(style, maxSpaces));
  else if (best.fits[0].cost > CROWDED) advice.push(crowded);
  return { mask: placed(best.mask, maxSpaces), style: figure.style, advice };
}

export interface Fitted extends Pick<Drawing, 'mask' | 'style'> {
  /** Where the lines of the mask lie on the subject, in its pixels. */
  grid: Grid;
}

/** A drawing to be coloured. However many spaces it has, its traits come before its true shape. */
export function fitSubject(subject: Subject, style: PenStyle | 'auto', maxSpaces: number): Fitted | undefined {
  const best = bestOf(subject, style, maxSpaces, false);
  if (!best) return undefined;
  const mask = placed(best.mask, maxSpaces);
  return { mask, style: best.board.target.figure.style, grid: onSubject(subject, gridOfMask(best.fits[0], mask)) };
}

/** Kept, as a subject is often drawn in several styles. */
const figuresBySubject = new WeakMap<Subject, Figures>();

function bestOf(
  subject: Subject,
  style: PenStyle | 'auto',
  maxSpaces: number,
  mayBeFaithful: boolean,
): Candidate | undefined {
  const figures = figuresBySubject.get(subject) ?? new Figures(toCanvas(subject));
  figuresBySubject.set(subject, figures);
  const figuresIn = (one: PenStyle): Figure[] =>
    one === 'fill' ? figures.fill(mayBeFaithful && figures.hasRoom(maxSpaces)) : figures[one]();
  const tried =
    style === 'auto'
      ? PEN_STYLES.flatMap(figuresIn).filter((figure) => !isOutsider(figure, maxSpaces))
      : figuresIn(style);
  const rough = tried.flatMap((figure) => {
    const board = new Board(toTarget(figure));
    const fits = roughFits(board, maxSpaces);
    return fits.length ? candidate(board, fits) : [];
  });
  const [best] = rough
    .sort(byDullness)
    .filter((one) => one.dullness < rough[0].dullness + WITHIN_REACH)
    .slice(0, 2)
    .map(({ board, fits }) => candidate(board, [refinedFit(board, fits, maxSpaces)]))
    .sort(byDullness);
  return best ?? (style === 'auto' ? undefined : bestOf(subject, 'auto', maxSpaces, mayBeFaithful));
}

/** Headers 1 to 12 carry a picture of up to about this many spaces. */
const CLASSIC_SPACES = 24;
/** Five dice often make two such sums in one turn. */
const CLASSIC_MEAN_SUM = 10;

const LINES = Array.from({ length: GRID }, (_, i) => i);

/** The painted cells of a board, centred. */
function centred(painted: Uint8Array): Mask {
  const rows = LINES.filter((row) => LINES.some((column) => painted[cellAt(row, column)]));
  const columns = LINES.filter((column) => LINES.some((row) => painted[cellAt(row, column)]));
  return centredMask(
    Math.max(...rows) - rows[0] + 1,
    Math.max(...columns) - columns[0] + 1,
    (row, column) => painted[cellAt(rows[0] + row, columns[0] + column)] === 1,
  );
}

/** Under a limit that classic numbering can carry, moves a mask up and left, where the sums are small, as far as it needs. */
function placed(mask: Mask, maxSpaces: number): Mask {
  if (maxSpaces > CLASSIC_SPACES) return mask;
  const cells = LINES.flatMap((row) =>
    LINES.filter((column) => isPainted(mask, row, column)).map((column) => ({ row, column })),
  );
  const meanSum = cells.reduce((sum, { row, column }) => sum + row + column + 2, 0) / cells.length;
  const above = cells[0].row;
  const beside = Math.min(...cells.map(({ column }) => column));
  let [up, left] = [0, 0];
  while (meanSum - up - left > CLASSIC_MEAN_SUM && up + left < above + beside) {
    if (above - up > beside - left) up++;
    else left++;
  }
  return maskFrom((row, column) => isPainted(mask, row + up, column + left));
}

/** A fit's grid, carried on to all the lines of the mask on which its painting has been set. */
function gridOfMask({ grid, painted }: Fit, mask: Mask): Grid {
  const [onBoard, onMask] = [painted.indexOf(1) - cellAt(0, 0), mask.join('').indexOf('#')];
  const carriedOn = (lines: number[], shift: number): number[] =>
    [...LINES, GRID].map((line) => {
      const nearest = Math.min(lines.length - 1, Math.max(0, line + shift));
      return lines[nearest] + (line + shift - nearest) * cellSize(lines);
    });
  return {
    xs: carriedOn(grid.xs, (onBoard % STRIDE) - (onMask % GRID)),
    ys: carriedOn(grid.ys, Math.floor(onBoard / STRIDE) - Math.floor(onMask / GRID)),
  };
}

const MURAL = notice('try-mural');

/** For a mask from which little stands out, with the ways out that the options leave. */
function blobWarning(style: PenStyle | 'auto', maxSpaces: number): Notice {
  const byOptions = [
    ...(style === 'auto' ? [] : [notice('try-auto-style', { style: 'auto' })]),
    ...(maxSpaces < DEFAULT_MAX_SPACES ? [notice('try-more-spaces')] : []),
  ];
  const tries = clauses([...byOptions, notice('try-side-view'), notice('try-bolder-shape'), MURAL], 'or');
  return notice('little-stands-out', { tries }, { option: byOptions[0]?.option });
}

function candidate(board: Board, fits: Fit[]): Candidate {
  const mask = centred(fits[0].painted);
  return { board, fits, mask, dullness: dullness(mask, fits[0], board.target) };
}

const byDullness = (a: Candidate, b: Candidate): number => a.dullness - b.dullness;
