// Random whole numbers for the inner loops, where a `Random` would allocate a float for each draw.
import type { Random } from '../../../core/random.js';

const RANGE = 4_294_967_296;

/** A counter passed through MurmurHash3's final mix. Its period of 2³² is thousands of times what one stream draws. */
export class Stream {
  private state = 0;

  constructor(random: Random) {
    this.state = random.below(RANGE) | 0;
  }

  /** A whole number from 0 up to but not including `bound`, which is at most 65,536. */
  below(bound: number): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    bits ^= bits >>> 16;
    // The high word of bits × bound, taken by halves, which is exact and quicker than a float.
    return (Math.imul(bits >>> 16, bound) + (Math.imul(bits & 0xffff, bound) >>> 16)) >>> 16;
  }
}
