// Draws a cut-out subject as a 12×12 mask, in the style that tells most within the limit of spaces.

import { centredMask, type Mask } from '../../core/mask.js';
import type { Notice } from '../../core/notice.js';
import { DEFAULT_MAX_SPACES, type Drawing, STYLES, type Style, type Subject } from '../types.js';
import { onSubject, toCanvas } from './1-canvas/canvas.js';
import { type Figure, Figures } from './2-figures/figures.js';
import { toTarget } from './3-target/target.js';
import { Board } from './4-fit/board.js';
import { type Fit, refinedFit, roughFits } from './4-fit/fit.js';
import type { Grid } from './4-fit/grid.js';
import { dullness, isBlob, isOutsider } from './5-choose/judge.js';
import { centred, gridOfMask, placed } from './5-choose/placement.js';
import { blobWarning, crowdedWarning, otherStyleWarning } from './5-choose/warnings.js';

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

export function drawSubject(subject: Subject, options: { style?: Style | 'auto'; maxSpaces?: number } = {}): Drawing {
  const { style = 'auto', maxSpaces = DEFAULT_MAX_SPACES } = options;
  const study = studyOf(subject);
  const best = study.best(style, maxSpaces) ?? study.best('auto', maxSpaces);
  if (!best) {
    const mask = placed(
      centredMask(2, 2, () => true),
      maxSpaces,
    );
    return { mask, style: style === 'auto' ? 'fill' : style, advice: [blobWarning(style, maxSpaces)] };
  }
  const { figure } = best.board.target;
  const advice: Notice[] = [];
  if (style !== 'auto' && figure.style !== style) advice.push(otherStyleWarning(style, figure.style, maxSpaces));
  if (isBlob(best.mask, best.fits[0], figure)) advice.push(blobWarning(style, maxSpaces));
  else if (best.fits[0].cost > CROWDED) advice.push(crowdedWarning(maxSpaces));
  return { mask: placed(best.mask, maxSpaces), style: figure.style, advice };
}

export interface Fitted extends Pick<Drawing, 'mask' | 'style'> {
  /** Where the lines of the mask lie on the subject, in its pixels. */
  grid: Grid;
}

/** A drawing to be coloured. However many spaces it has, its traits come before its true shape. */
export function fitSubject(subject: Subject, style: Style | 'auto', maxSpaces: number): Fitted | undefined {
  const study = studyOf(subject);
  const best = study.best(style, maxSpaces, false) ?? study.best('auto', maxSpaces, false);
  if (!best) return undefined;
  const mask = placed(best.mask, maxSpaces);
  return { mask, style: best.board.target.figure.style, grid: onSubject(subject, gridOfMask(best.fits[0], mask)) };
}

const studies = new WeakMap<Subject, Study>();

function studyOf(subject: Subject): Study {
  return remembered(studies, subject, () => new Study(new Figures(toCanvas(subject))));
}

/** The work done so far on one subject, kept so that drawing it in several styles costs little more than `auto`. */
class Study {
  private readonly figuresByStyle = new Map<string, Figure[]>();
  private readonly boards = new Map<Figure, Board>();
  private readonly roughs = new Map<number, Map<Figure, Candidate[]>>();
  private readonly refined = new Map<Candidate, Candidate>();

  constructor(private readonly figures: Figures) {}

  best(style: Style | 'auto', maxSpaces: number, hasRoom = this.figures.hasRoom(maxSpaces)): Candidate | undefined {
    const figures =
      style === 'auto'
        ? STYLES.flatMap((one) => this.figuresIn(one, hasRoom)).filter((figure) => !isOutsider(figure, maxSpaces))
        : this.figuresIn(style, hasRoom);
    return withinReach(figures.flatMap((figure) => this.rough(figure, maxSpaces)))
      .map((rough) =>
        remembered(this.refined, rough, () => candidate(rough.board, [refinedFit(rough.board, rough.fits, maxSpaces)])),
      )
      .sort(byDullness)[0];
  }

  private figuresIn(style: Style, hasRoom: boolean): Figure[] {
    const faithful = style === 'fill' && hasRoom;
    return remembered(this.figuresByStyle, `${style} ${faithful}`, () =>
      style === 'fill' ? this.figures.fill(faithful) : this.figures[style](),
    );
  }

  /** One candidate, or none if the figure cannot be drawn within the limit. */
  private rough(figure: Figure, maxSpaces: number): Candidate[] {
    const roughs = remembered(this.roughs, maxSpaces, () => new Map<Figure, Candidate[]>());
    return remembered(roughs, figure, () => {
      const board = remembered(this.boards, figure, () => new Board(toTarget(figure)));
      const fits = roughFits(board, maxSpaces);
      return fits.length ? [candidate(board, fits)] : [];
    });
  }
}

function candidate(board: Board, fits: Fit[]): Candidate {
  const mask = centred(fits[0].painted);
  return { board, fits, mask, dullness: dullness(mask, fits[0], board.target) };
}

function withinReach(candidates: Candidate[]): Candidate[] {
  const sorted = candidates.toSorted(byDullness);
  return sorted.filter((one) => one.dullness < sorted[0].dullness + WITHIN_REACH).slice(0, 2);
}

function byDullness(a: Candidate, b: Candidate): number {
  return a.dullness - b.dullness;
}

function remembered<K, V>(
  store: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  const value = store.get(key) ?? make();
  store.set(key, value);
  return value;
}
