// How badly each 2×2 block of cells draws a trait that lies between their centres.
import { DIRECTIONS, type Trait } from '../3-traits.js';

/** A block is a pattern of four bits: top left 1, top right 2, bottom left 4, bottom right 8. */
export const PATTERNS = 16;
const PLACES = 5;
const KINDS = ['part', 'gap', 'edge'] as const;
const TABLE = PLACES * PLACES * PATTERNS;

/** Each miss runs from 0, drawn well, to 1, lost. A table is filled when it is first asked for. */
export const MISSES = new Float32Array(KINDS.length * DIRECTIONS * TABLE);
const tabulated = new Set<number>();

/** Where a trait's table starts in `MISSES`. */
export function tableOf({ kind, direction }: Trait): number {
  const start = (KINDS.indexOf(kind) * DIRECTIONS + direction) * TABLE;
  if (tabulated.has(start)) return start;
  tabulated.add(start);
  const angle = (2 * Math.PI * direction) / DIRECTIONS;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  for (let i = 0; i < TABLE; i++) {
    const pattern = i % PATTERNS;
    const x = (((i >> 4) % PLACES) + 0.5) / PLACES;
    const y = (Math.floor((i >> 4) / PLACES) + 0.5) / PLACES;
    MISSES[start + i] =
      kind === 'edge'
        ? edgeMiss(pattern, cos, sin)
        : lineMiss(kind === 'part' ? pattern : 15 - pattern, x, y, cos, sin);
  }
  return start;
}

/** Where in a table the patterns stand for a trait at this position, counted in cells. */
export function placeOf(x: number, y: number): number {
  return ((((y * PLACES) | 0) % PLACES) * PLACES + (((x * PLACES) | 0) % PLACES)) * PATTERNS;
}

// Misses grow with the square of the distance from the line, and of the sine of the angle to it.
const LONE_CELL_MISS = 0.3;
const LONE_CELL_DISTANCE_MISS = 0.9;
const ASIDE_MISS = 0.6;
const ASKEW_MISS = 0.4;

/** Two cells that run along a line draw it well, a single cell poorly. */
function lineMiss(pattern: number, x: number, y: number, cos: number, sin: number): number {
  let least = 1;
  for (let a = 0; a < 4; a++) {
    if (!((pattern >> a) & 1)) continue;
    const u = x - (a & 1);
    const v = y - (a >> 1);
    least = Math.min(least, LONE_CELL_MISS + LONE_CELL_DISTANCE_MISS * (u * u + v * v));
    for (let b = a + 1; b < 4; b++) {
      if (!((pattern >> b) & 1)) continue;
      const dx = (b & 1) - (a & 1);
      const dy = (b >> 1) - (a >> 1);
      const aside = (u * dy - v * dx) ** 2;
      const askew = (dx * sin - dy * cos) ** 2;
      least = Math.min(least, (ASIDE_MISS * aside + ASKEW_MISS * askew) / (dx * dx + dy * dy));
    }
  }
  return least;
}

// For each unit by which the cosine of the angle to the true slope falls short of 1.
const SLOPE_MISS = 2.2;

/** A straight edge is best drawn straight and a slope as steps, which is what keeps round things round. */
function edgeMiss(pattern: number, cos: number, sin: number): number {
  const bit = (k: number): number => (pattern >> k) & 1;
  const dx = bit(1) + bit(3) - bit(0) - bit(2);
  const dy = bit(2) + bit(3) - bit(0) - bit(1);
  if (dx === 0 && dy === 0)
    return bit(0) === bit(1) ? 1 : Math.min(1, 2 - 2 * Math.abs(cos + (bit(0) ? -sin : sin)) * Math.SQRT1_2);
  return Math.min(1, SLOPE_MISS * (1 - (dx * cos + dy * sin) / Math.hypot(dx, dy)));
}
