// Colours the cells that a subject has been reduced to. The steps are in the numbered files beside this one.
import type { Colours } from '../../core/crayons.js';
import { GRID } from '../../core/mask.js';
import { longerSide } from '../../raster/box.js';
import { inland } from '../../raster/morphology.js';
import { type Stencil, stencilOf } from '../../raster/stencil.js';
import type { Overlay } from '../overlay.js';
import type { Subject } from '../types.js';
import { type Tones, tonesOf } from './1-tones.js';
import { type Paint, paintsOf } from './2-paints.js';
import { chooseCrayons, type Wishes } from './3-crayons.js';
import { votesOf } from './4-votes.js';
import { cellsOf, withEdgeClosed, withoutSpecks } from './5-cells.js';
import { Artwork, outlineOf } from './artwork.js';
import { addDots } from './dot-cells.js';
import { dotsOf } from './dots.js';
import type { Choice } from './swatches.js';
import { vividness } from './tone.js';

/** On one sheet an outline would take most of a white part, so that is tinted. A mural has room for one. */
const BARE_COAST = { sheet: 40, mural: 14 };
/** A border's step is measured over this share of the subject. */
const STEP_REACH = 0.008;

/** A pen has drawn at least this share of the lines, or is this vivid. */
const PEN = { share: 0.1, vividness: 45 };

/** In line art, grey beside another pen is that pen pressed lightly, and a rare, dull colour is a smudge. */
function inPens(choices: Choice[], paints: Paint[]): Choice[] {
  const shareIn = (choice: Choice): number =>
    paints.reduce((sum, { share }, i) => sum + (choices[i] === choice ? share : 0), 0);
  const pens = choices.filter((choice) => choice !== 'A' && shareIn(choice) >= PEN.share);
  const [main = 'A'] = pens.sort((a, b) => shareIn(b) - shareIn(a));
  return choices.map((choice, i) =>
    pens.includes(choice) || vividness(paints[i].tone) > PEN.vividness ? choice : main,
  );
}

/** The crayon of each pixel, before any dot is drawn. */
function groundsOf(tones: Tones, wishes: Wishes, inLines: boolean): Choice[] {
  const { paints, paintAt } = paintsOf(tones, Math.round(STEP_REACH * longerSide(tones.body)));
  const choices = chooseCrayons(paints, wishes);
  const picks = inLines ? inPens(choices, paints) : choices;
  return Array.from(paintAt, (paint) => picks[paint - 1]);
}

/** `across` is the number of cells along its longer side. Unless `mayBeBare`, white is tinted too. */
export function artworkOf(subject: Subject, across: number, mayBeBare: boolean): Artwork {
  const tones = tonesOf(subject);
  const cell = longerSide(subject) / across;
  const inLines = Boolean(subject.strokes);
  const dots = inLines ? [] : dotsOf(tones, cell);
  const needed: Choice[] = dots.some(({ shade }) => shade === 'black') ? ['K'] : [];
  const bareCoast = mayBeBare ? BARE_COAST[across > GRID ? 'mural' : 'sheet'] : Number.POSITIVE_INFINITY;
  const grounds = groundsOf(tones, { bareCoast, needed }, inLines);
  const artwork = new Artwork(tones.body, grounds, needed, mayBeBare);
  const outline = !inLines && outlineOf(tones.body, cell, grounds);
  if (outline) artwork.removeOutline(outline);
  artwork.liftDots(dots);
  return artwork;
}

/** A crayon for each cell of `shape`, but for those inside it that are left as white paper. */
export function colourCells(artwork: Artwork, overlay: Overlay, shape: Stencil): Colours {
  const votes = votesOf(artwork, overlay);
  const dots = addDots(votes, artwork.dots, overlay, shape);
  const cells = cellsOf(votes, shape);
  // On one sheet a lone cell can be a whole beak. On a mural it is speckle, or an eye that touched a stripe.
  if (longerSide(shape) <= GRID) return withEdgeClosed(cells, shape, 'A');
  const [all, inner] = [cells.join(''), inland(shape, 1)];
  const meant = stencilOf(shape, (cell) => dots.bits[cell] || (inner.bits[cell] && all[cell] === 'K'));
  return withEdgeClosed(withoutSpecks(cells, shape, meant), shape, artwork.outlined ? 'K' : 'A');
}
