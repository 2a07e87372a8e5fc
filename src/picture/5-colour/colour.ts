// Colours the cells that a subject has been reduced to. The steps are in the numbered files beside this one.
import { type Colours, isCrayon, MOST_CRAYONS } from '../../core/crayons.js';
import { GRID } from '../../core/mask.js';
import { longerSide } from '../../raster/box.js';
import { areaOf, type Stencil, stencilOf } from '../../raster/stencil.js';
import type { Overlay } from '../overlay.js';
import type { Subject } from '../types.js';
import { type Kind, tonesOf } from './1-tones.js';
import { paintsOf } from './2-paints.js';
import { chooseCrayons } from './3-crayons.js';
import { type Artwork, votesOf } from './4-votes.js';
import { cellsOf, withEdgeClosed } from './5-cells.js';
import { dotsOf, placeOf } from './dots.js';
import { hiddenMarks, MARKED_WITH } from './relief.js';
import { BARE, type Choice } from './swatches.js';

/** On one sheet an outline would take most of a white part, so that is tinted. A mural has room for one. */
const BARE_COAST = { sheet: 40, mural: 14 };
/** A border's step is measured over this share of the subject. */
const STEP_REACH = 0.008;
const CALM = { flat: 0.1, shaded: 0.15 };

/** A drawing with more than this share in one crayon would be a blot, so its fainter parts are shown too. */
const PLAIN_SHARE = 0.85;

function commonest(choices: readonly Choice[]): Choice | undefined {
  const count = (choice: Choice): number => choices.filter((each) => each === choice).length;
  return [...new Set(choices)].sort((a, b) => count(b) - count(a))[0];
}

/** `across` is the number of cells along its longer side. Unless `mayBeBare`, white is tinted too. */
export function artworkOf(subject: Subject, across: number, mayBeBare: boolean): Artwork {
  const tones = tonesOf(subject, subject.strokes ?? subject.silhouette);
  const { body, shaded } = tones;
  const { paints, paintAt } = paintsOf(tones, Math.round(STEP_REACH * longerSide(body)));
  const cell = longerSide(body) / across;
  const dots = subject.strokes ? [] : dotsOf(tones, cell);
  const needed: Choice[] = dots.some(({ black }) => black) ? ['K'] : [];
  const bareCoast = mayBeBare ? BARE_COAST[across > GRID ? 'mural' : 'sheet'] : Number.POSITIVE_INFINITY;
  let kind: Kind = shaded ? 'shaded' : 'flat';
  let choices = chooseCrayons(paints, { bareCoast, needed, kind });
  const shareIn = (choice: Choice): number =>
    paints.reduce((sum, { share }, i) => sum + (choices[i] === choice ? share : 0), 0);
  if (!shaded && !subject.strokes && choices.some((choice) => shareIn(choice) > PLAIN_SHARE)) {
    kind = 'plain';
    choices = chooseCrayons(paints, { bareCoast, needed, kind });
  }
  const choiceOf = Array.from(paintAt, (paint) => choices[paint - 1]);
  const used = new Set([...choices, ...needed]);
  /** The best of those that is in use, or that there is room for. */
  const take = (wanted: Choice[]): Choice | undefined => {
    const isFull = [...used].filter(isCrayon).length >= MOST_CRAYONS;
    const taken = wanted.find((choice) => (used.has(choice) || !isFull) && (mayBeBare || choice !== BARE));
    if (taken) used.add(taken);
    return taken;
  };
  const marks = subject.strokes ? [] : hiddenMarks(tones, kind, cell, choiceOf);
  // A dot is lifted off its ground, and set down later as whole cells.
  const lifted = dots.map((dot) => {
    const { within, around } = placeOf(dot, body);
    const own = choiceOf[dot.pixel];
    const ground = commonest(around.flatMap((pixel) => choiceOf[pixel] ?? [])) ?? own;
    const choice = dot.black ? 'K' : (dot.dark && own === ground && take(MARKED_WITH[own])) || own;
    return { ...dot, choice, within, ground };
  });
  for (const { pixels, on, bold } of marks) {
    const choice = take(MARKED_WITH[on].filter((each) => bold || ![each, on].includes('K')));
    if (choice) for (const pixel of pixels) choiceOf[pixel] = choice;
  }
  for (const { within, ground } of lifted) for (const pixel of within) choiceOf[pixel] &&= ground;
  const layers = [...used]
    .map((choice) => [choice, stencilOf(body, (pixel) => choiceOf[pixel] === choice)] as const)
    .sort((a, b) => areaOf(b[1]) - areaOf(a[1]));
  return { body, shaded, layers: new Map(layers), dots: lifted };
}

/** A crayon for each cell of `shape`, but for those inside it that are left as white paper. */
export function colourCells(artwork: Artwork, overlay: Overlay, shape: Stencil): Colours {
  const calm = CALM[artwork.shaded ? 'shaded' : 'flat'];
  return withEdgeClosed(cellsOf(votesOf(artwork, overlay, shape), shape, calm), shape);
}
