// A subject in crayons, still at its own resolution. Dots are drawn on it while the box has crayons to spare.

import { isCrayon, MOST_CRAYONS } from '../../core/crayons.js';
import { longerSide } from '../../raster/box.js';
import { inland, opened } from '../../raster/morphology.js';
import { spread } from '../../raster/regions.js';
import { commonest, shareOf } from '../../raster/statistics.js';
import { areaOf, both, pixelsOf, type Stencil, stencilOf, without } from '../../raster/stencil.js';
import { type Dot, placeOf } from './dots.js';
import { BARE, CHOICES, type Choice } from './swatches.js';

/** What dots on each crayon are drawn with, the best first. Only on black are they lighter. */
const MARKED_WITH: Record<Choice, Choice[]> = {
  R: ['K', 'N'],
  O: ['N', 'R', 'K'],
  Y: ['O', 'N', 'K'],
  G: ['K'],
  B: ['K', 'V'],
  V: ['K'],
  P: ['R', 'V', 'N', 'K'],
  N: ['K'],
  K: ['A', BARE],
  A: ['K'],
  [BARE]: ['A', 'K'],
};

const markers = (on: Choice, isBold: boolean): Choice[] =>
  MARKED_WITH[on].filter((each) => isBold || ![each, on].includes('K'));

// In cells: the radius of the widest outline, its depth, and the radius of the thinnest part that has an inside.
const WIDEST_RADIUS = 0.55;
const DEEPEST = 1.1;
const HOLLOW_RADIUS = 0.6;
/** On a coarser grid than this, a bee's stripes would pass for an outline. */
const FEWEST_CELLS = 24;
/** In pixels: within the blend with the ground. */
const SHORE = 2.5;
const LEAST_SHARE_OF_SHORE = 0.6;

/**
 * The black line round a cartoon, which is thinner than a cell and would come out as dashes along the edge. Not the
 * black of thin parts, such as stalks and legs. `gridCell` is in pixels.
 */
export function outlineOf(body: Stencil, gridCell: number, choiceOf: readonly Choice[]): Stencil | undefined {
  const cell = Math.min(gridCell, longerSide(body) / FEWEST_CELLS);
  const black = stencilOf(body, (pixel) => choiceOf[pixel] === 'K');
  const hollow = both(body, opened(body, HOLLOW_RADIUS * cell));
  const rim = without(hollow, inland(body, DEEPEST * cell));
  const outline = both(rim, without(black, opened(black, WIDEST_RADIUS * cell)));
  const shore = pixelsOf(without(hollow, inland(body, SHORE)));
  return shareOf(shore, (pixel) => outline.bits[pixel]) > LEAST_SHARE_OF_SHORE ? outline : undefined;
}

export class Artwork {
  /** They are set down later, as whole cells. */
  readonly dots: (Dot & { choice: Choice })[] = [];
  /** Whether its source has a black outline, which white parts keep in a mural. */
  outlined = false;
  private readonly choiceOf: Choice[];
  private readonly used: Set<Choice>;

  /** `grounds` has each pixel's crayon. */
  constructor(
    readonly body: Stencil,
    private readonly grounds: readonly Choice[],
    needed: readonly Choice[],
    private readonly mayBeBare: boolean,
  ) {
    this.choiceOf = [...grounds];
    this.used = new Set([...new Set(grounds), ...needed].filter(Boolean));
  }

  /** Gives the pixels of a black outline to what lies inside it. */
  removeOutline(outline: Stencil): void {
    const labels = Uint8Array.from(this.choiceOf, (choice) =>
      choice && choice !== 'K' ? CHOICES.indexOf(choice) + 1 : 0,
    );
    spread(labels, outline);
    for (const pixel of pixelsOf(outline)) this.choiceOf[pixel] = CHOICES[labels[pixel] - 1] ?? 'K';
    this.outlined = true;
  }

  liftDots(dots: readonly Dot[]): void {
    for (const dot of dots) {
      const { within, around } = placeOf(dot.box, this.body);
      const own = this.grounds[dot.pixel];
      const ground = commonest(around.flatMap((pixel) => this.grounds[pixel] ?? [])) ?? own;
      const isHidden = dot.shade !== 'light' && own === ground;
      const choice = dot.shade === 'black' ? 'K' : (isHidden && this.take(markers(own, dot.shade === 'dark'))) || own;
      this.dots.push({ ...dot, choice });
      for (const pixel of within) this.choiceOf[pixel] &&= ground;
    }
  }

  /** The pixels of each crayon, the commonest first. */
  layers(): Map<Choice, Stencil> {
    const layerOf = (choice: Choice): Stencil => stencilOf(this.body, (pixel) => this.choiceOf[pixel] === choice);
    const layers = [...this.used].map((choice) => [choice, layerOf(choice)] as const);
    return new Map(layers.sort((a, b) => areaOf(b[1]) - areaOf(a[1])));
  }

  /** The best of those that is in use, or that there is room for. */
  private take(wanted: readonly Choice[]): Choice | undefined {
    const isFull = [...this.used].filter(isCrayon).length >= MOST_CRAYONS;
    const taken = wanted.find((choice) => (this.used.has(choice) || !isFull) && (this.mayBeBare || choice !== BARE));
    if (taken) this.used.add(taken);
    return taken;
  }
}
