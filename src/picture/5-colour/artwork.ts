// A subject in crayons, still at its own resolution. Details are drawn on it while the box has crayons to spare.
import { isCrayon, MOST_CRAYONS } from '../../core/crayons.js';
import { spread } from '../../raster/regions.js';
import { commonest } from '../../raster/statistics.js';
import { areaOf, emptyLike, pixelsOf, type Stencil, stencilOf } from '../../raster/stencil.js';
import type { Tones } from './1-tones.js';
import { type Dot, placeOf } from './dots.js';
import { BARE, CHOICES, type Choice } from './swatches.js';

/** A detail that has the same crayon as its ground, and so needs another. */
export interface Detail {
  pixels: number[];
  /** The crayon that it lies on. */
  on: Choice;
}

export interface Mark extends Detail {
  /** Only a bold one is painted in black, or on black. A texture is bold, but there is too much of it. */
  weight: 'faint' | 'bold' | 'texture';
}

/** What details on each crayon are drawn with, the best first. Only on black are they lighter. */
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

export class Artwork {
  readonly body: Stencil;
  readonly shaded: boolean;
  /** They are set down later, as whole cells. */
  readonly dots: (Dot & { choice: Choice })[] = [];
  /** To be drawn one cell wide over the layers, by their crayon. */
  readonly lines = new Map<Choice, Stencil>();
  /** Whether its source has a black outline, which white parts keep in a mural. */
  outlined = false;
  private readonly choiceOf: Choice[];
  private readonly used: Set<Choice>;
  /** The pixels from which a dot has been lifted. */
  private readonly lifted = new Set<number>();

  /** `grounds` has each pixel's crayon. */
  constructor(
    { body, shaded }: Tones,
    private readonly grounds: readonly Choice[],
    needed: readonly Choice[],
    private readonly mayBeBare: boolean,
  ) {
    [this.body, this.shaded] = [body, shaded];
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
      for (const pixel of within) {
        this.choiceOf[pixel] &&= ground;
        this.lifted.add(pixel);
      }
    }
  }

  paintMarks(marks: readonly Mark[]): void {
    for (const { pixels, on, weight } of marks) {
      const choice = this.take(markers(on, weight === 'bold'));
      if (choice) for (const pixel of pixels) if (!this.lifted.has(pixel)) this.choiceOf[pixel] = choice;
    }
  }

  drawLines(details: readonly Detail[]): void {
    for (const { pixels, on } of details) {
      const choice = this.take(MARKED_WITH[on]);
      if (!choice) continue;
      const lines = this.lines.get(choice) ?? emptyLike(this.body);
      for (const pixel of pixels) lines.bits[pixel] = 1;
      this.lines.set(choice, lines);
    }
  }

  /** The pixels of each crayon, the commonest first. */
  layers(): Map<Choice, Stencil> {
    const layerOf = (choice: Choice): Stencil => stencilOf(this.body, (pixel) => this.choiceOf[pixel] === choice);
    const layers = [...this.used].map((choice) => [choice, layerOf(choice)] as const);
    return new Map(layers.sort((a, b) => areaOf(b[1]) - areaOf(a[1])));
  }

  commonestShare(): number {
    const [largest] = this.layers().values();
    return areaOf(largest) / areaOf(this.body);
  }

  /** The best of those that is in use, or that there is room for. */
  private take(wanted: readonly Choice[]): Choice | undefined {
    const isFull = [...this.used].filter(isCrayon).length >= MOST_CRAYONS;
    const taken = wanted.find((choice) => (this.used.has(choice) || !isFull) && (this.mayBeBare || choice !== BARE));
    if (taken) this.used.add(taken);
    return taken;
  }
}
