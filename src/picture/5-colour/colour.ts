// Colours the cells that a subject has been reduced to. The steps are in the numbered files beside this one.
import type { Colours } from '../../core/crayons.js';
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
  const dots = subject.strokes ? [] : dotsOf(tones, longerSide(body) / across);
  const choices = chooseCrayons(paints, {
    bareCoast: mayBeBare ? BARE_COAST[across > GRID ? 'mural' : 'sheet'] : Number.POSITIVE_INFINITY,
    needed: dots.some(({ black }) => black) ? ['K'] : [],
  });
  const choiceAt = (pixel: number) => choices[paintAt[pixel] - 1];
  const layers = [...new Set(choices)]
    .map((choice) => [choice, stencilOf(body, (pixel) => choiceAt(pixel) === choice)] as const)
    .sort((a, b) => areaOf(b[1]) - areaOf(a[1]));
  return {
    body,
    shaded,
    layers: new Map(layers),
    dots: dots.map((dot) => ({ ...dot, choice: dot.black ? 'K' : choiceAt(dot.pixel) })),
  };
}

/** A crayon for each cell of `shape`, but for those inside it that are left as white paper. */
export function colourCells(artwork: Artwork, overlay: Overlay, shape: Stencil): Colours {
  const calm = CALM[artwork.shaded ? 'shaded' : 'flat'];
  return withEdgeClosed(cellsOf(votesOf(artwork, overlay, shape), shape, calm), shape);
}
