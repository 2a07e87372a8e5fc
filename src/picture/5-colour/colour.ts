// Colours the cells that a subject has been reduced to. The steps are in the numbered files beside this one.
import { type Colours, isCrayon, MOST_CRAYONS } from '../../core/crayons.js';
import { GRID } from '../../core/mask.js';
import { longerSide } from '../../raster/box.js';
import { areaOf, type Stencil, stencilOf } from '../../raster/stencil.js';
import type { Overlay } from '../overlay.js';
import type { Subject } from '../types.js';
import { tonesOf } from './1-tones.js';
import { paintsOf } from './2-paints.js';
import { chooseCrayons } from './3-crayons.js';
import { type Artwork, votesOf } from './4-votes.js';
import { cellsOf, withEdgeClosed } from './5-cells.js';
import { dotsOf } from './dots.js';
import { hiddenMarks, MARKED_WITH } from './relief.js';
import { BARE, type Choice } from './swatches.js';

/** On one sheet an outline would take most of a white part, so that is tinted. A mural has room for one. */
const BARE_COAST = { sheet: 40, mural: 14 };
/** A border's step is measured over this share of the subject. */
const STEP_REACH = 0.008;
const CALM = { flat: 0.1, shaded: 0.15 };

/** `across` is the number of cells along its longer side. Unless `mayBeBare`, white is tinted too. */
export function artworkOf(subject: Subject, across: number, mayBeBare: boolean): Artwork {
  const tones = tonesOf(subject, subject.strokes ?? subject.silhouette);
  const { body, shaded } = tones;
  const { paints, paintAt } = paintsOf(tones, Math.round(STEP_REACH * longerSide(body)));
  const cell = longerSide(body) / across;
  const dots = subject.strokes ? [] : dotsOf(tones, cell);
  const needed: Choice[] = dots.some(({ black }) => black) ? ['K'] : [];
  const choices = chooseCrayons(paints, {
    bareCoast: mayBeBare ? BARE_COAST[across > GRID ? 'mural' : 'sheet'] : Number.POSITIVE_INFINITY,
    needed,
    shaded,
  });
  const choiceOf = Array.from(paintAt, (paint) => choices[paint - 1]);
  const used = new Set([...choices, ...needed]);
  /** The best of those that is in use, or that there is room for. */
  const take = (wanted: Choice[]): Choice | undefined => {
    const isFull = [...used].filter(isCrayon).length >= MOST_CRAYONS;
    const taken = wanted.find((choice) => used.has(choice) || !isFull);
    if (taken) used.add(taken);
    return taken;
  };
  const coloured = dots.map((dot) => {
    const own = choiceOf[dot.pixel];
    const isHidden = dot.dark && own === choiceOf[dot.beside];
    return { ...dot, choice: dot.black ? 'K' : (isHidden && take(MARKED_WITH[own])) || own };
  });
  const marks = subject.strokes ? [] : hiddenMarks(tones, cell, (pixel) => choiceOf[pixel], [...new Set(choices)]);
  for (const { pixels, on, bold } of marks) {
    const choice = take(MARKED_WITH[on].filter((each) => bold || ![each, on].includes('K')));
    if (choice && (mayBeBare || choice !== BARE)) for (const pixel of pixels) choiceOf[pixel] = choice;
  }
  const layers = [...used]
    .map((choice) => [choice, stencilOf(body, (pixel) => choiceOf[pixel] === choice)] as const)
    .sort((a, b) => areaOf(b[1]) - areaOf(a[1]));
  return { body, shaded, layers: new Map(layers), dots: coloured };
}

/** A crayon for each cell of `shape`, but for those inside it that are left as white paper. */
export function colourCells(artwork: Artwork, overlay: Overlay, shape: Stencil): Colours {
  const calm = CALM[artwork.shaded ? 'shaded' : 'flat'];
  return withEdgeClosed(cellsOf(votesOf(artwork, overlay, shape), shape, calm), shape);
}
