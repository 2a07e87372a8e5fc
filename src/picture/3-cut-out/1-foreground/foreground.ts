// What the ways of telling a subject from its background hand on.
import type { Stencil } from '../../../raster/stencil.js';

/** All that stands out from the background, specks and captions included. */
export interface Foreground extends Stencil {
  /**
   * What it stands out from, which decides what an enclosed patch of background means: a hole through to
   * transparency or a colour, perhaps a white part on white, and on paper the inside of a figure.
   */
  ground: 'transparent' | 'white' | 'colour' | 'paper' | 'scene';
  /** Set where the background could hardly be told from the subject. */
  doubtful?: boolean;
}
