// Colours the cells that a subject has been reduced to. The steps are in the numbered files beside this one.
import type { Colours } from '../../core/crayons.js';
import { GRID } from '../../core/mask.js';
import { longerSide } from '../../raster/box.js';
import { regionsOf } from '../../raster/regions.js';
import { type Stencil, stencilOf } from '../../raster/stencil.js';
import type { Overlay } from '../overlay.js';
import type { Subject } from '../types.js';
import { inland, type Kind, type Tones, tonesOf } from './1-tones.js';
import { type Paint, paintsOf } from './2-paints.js';
import { chooseCrayons, type Wishes } from './3-crayons.js';
import { votesOf } from './4-votes.js';
import { cellsOf, withEdgeClosed, withoutSpecks } from './5-cells.js';
import { Artwork } from './artwork.js';
import { creasesOf } from './creases.js';
import { addDots } from './dot-cells.js';
import { dotsOf } from './dots.js';
import { outlineOf } from './outline.js';
import { hiddenMarks } from './relief.js';
import { unshaded } from './surfaces.js';
import type { Choice } from './swatches.js';
import { vividness } from './tone.js';

/** On one sheet an outline would take most of a white part, so that is tinted. A mural has room for one. */
const BARE_COAST = { sheet: 40, mural: 14 };
/** A border's step is measured over this share of the subject. */
const STEP_REACH = 0.008;
/** A drawing with more than this share in one crayon would be a blot, so its fainter parts are shown too. */
const PLAIN_SHARE = 0.85;
/** With more than this, even then, its texture is drawn in lines. */
const BLOT_SHARE = 0.94;

/** On a finer grid than this, details are looked for at the same size, or the broad ones would be missed. */
const MOST_CELLS = { marks: 28, spots: 36, creases: 42 };

/** A pen has drawn at least this share of the lines, or is this vivid. */
const PEN = { share: 0.1, vividness: 45 };

/** In line art, grey beside another pen is that pen pressed lightly, and a rare, dull colour is a smudge. */
function inPens(choices: Choice[], paints: Paint[], shareIn: (choice: Choice) => number): Choice[] {
  const pens = choices.filter((choice) => choice !== 'A' && shareIn(choice) >= PEN.share);
  const [main = 'A'] = pens.sort((a, b) => shareIn(b) - shareIn(a));
  return choices.map((choice, i) =>
    pens.includes(choice) || vividness(paints[i].tone) > PEN.vividness ? choice : main,
  );
}

/** The crayon of each pixel, before any detail is drawn. */
function groundsOf(tones: Tones, wishes: Omit<Wishes, 'kind'>, inLines: boolean): { grounds: Choice[]; kind: Kind } {
  const { paints, paintAt } = paintsOf(tones, Math.round(STEP_REACH * longerSide(tones.body)));
  const usual = tones.shaded ? 'shaded' : 'flat';
  const first = chooseCrayons(paints, { ...wishes, kind: usual });
  const shareIn = (choice: Choice): number =>
    paints.reduce((sum, { share }, i) => sum + (first[i] === choice ? share : 0), 0);
  const kind = !tones.shaded && !inLines && first.some((choice) => shareIn(choice) > PLAIN_SHARE) ? 'plain' : usual;
  const choices = kind === usual ? first : chooseCrayons(paints, { ...wishes, kind });
  const picks = inLines ? inPens(choices, paints, shareIn) : choices;
  return { grounds: Array.from(paintAt, (paint) => picks[paint - 1]), kind };
}

/** `across` is the number of cells along its longer side. Unless `mayBeBare`, white is tinted too. */
export function artworkOf(subject: Subject, across: number, mayBeBare: boolean): Artwork {
  const tones = tonesOf(subject);
  const cell = longerSide(subject) / across;
  const cellFor = (detail: keyof typeof MOST_CELLS): number =>
    longerSide(subject) / Math.min(across, MOST_CELLS[detail]);
  const isMural = across > GRID;
  const inLines = Boolean(subject.strokes);
  const dots = inLines ? [] : dotsOf(tones, tones.shaded ? cellFor('spots') : cell);
  const needed: Choice[] = dots.some(({ shade }) => shade === 'black') ? ['K'] : [];
  const bareCoast = mayBeBare ? BARE_COAST[isMural ? 'mural' : 'sheet'] : Number.POSITIVE_INFINITY;
  const { grounds, kind } = groundsOf(unshaded(tones), { bareCoast, needed }, inLines);
  const artwork = new Artwork(tones, grounds, needed, mayBeBare);
  if (inLines) return artwork;
  const outline = outlineOf(tones.body, cell, grounds);
  if (outline) artwork.removeOutline(outline);
  artwork.liftDots(dots);
  if (kind === 'shaded') {
    if (isMural) artwork.drawLines(creasesOf(tones, cellFor('creases'), grounds, dots));
    return artwork;
  }
  const marks = hiddenMarks(tones, kind, cellFor('marks'), grounds);
  artwork.paintMarks(marks);
  if (isMural && dots.length === 0 && artwork.commonestShare() > BLOT_SHARE) {
    artwork.drawLines(marks.filter(({ weight }) => weight === 'texture'));
  }
  return artwork;
}

const CALM = { flat: 0.1, shaded: 0.15 };
/** In cells: the largest piece that can be speckle. */
const SPECK = { usual: 1, photoMural: 3 };
/** In cells of area. */
const SMALLEST_PART = 0.15;

/** The cells that stay although they are alone in their crayon. In a photo, only dots do. */
function meantIn(cells: Colours, artwork: Artwork, dots: Stencil, shape: Stencil, { cell: side }: Overlay): Stencil {
  if (artwork.shaded) return dots;
  const all = cells.join('');
  if (longerSide(shape) > GRID) {
    // An eye that touches a stripe was taken for no dot.
    const inner = inland(shape, 1);
    return stencilOf(shape, (cell) => dots.bits[cell] || (inner.bits[cell] && all[cell] === 'K'));
  }
  // On one sheet a cell can be a whole beak, but one that is all that is left of several parts is a stray.
  const strays = [...artwork.layers()]
    .filter(([choice]) => choice !== 'K' && all.indexOf(choice) === all.lastIndexOf(choice))
    .filter(([, layer]) => regionsOf(layer).filter(({ area }) => area > SMALLEST_PART * side * side).length > 1)
    .map(([choice]): string => choice);
  return stencilOf(shape, (cell) => dots.bits[cell] || !strays.includes(all[cell]));
}

/** A crayon for each cell of `shape`, but for those inside it that are left as white paper. */
export function colourCells(artwork: Artwork, overlay: Overlay, shape: Stencil): Colours {
  const votes = votesOf(artwork, overlay);
  const dots = addDots(votes, artwork.dots, overlay, shape);
  const cells = cellsOf(votes, shape, CALM[artwork.shaded ? 'shaded' : 'flat']);
  const isMural = longerSide(shape) > GRID;
  const finer = Math.max(1, longerSide(shape) / MOST_CELLS.spots);
  const speck = artwork.shaded && isMural ? SPECK.photoMural * finer : SPECK.usual;
  const tidy = withoutSpecks(cells, shape, meantIn(cells, artwork, dots, shape, overlay), speck);
  return withEdgeClosed(tidy, shape, isMural && artwork.outlined ? 'K' : 'A');
}
