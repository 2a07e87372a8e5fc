// Gives each cell of a shape its crayon, in flat regions, and closes the edge where it would be bare paper.
import { type Colours, type Crayon, crayonsIn, MOST_CRAYONS } from '../../core/crayons.js';
import { BESIDE, COMPASS } from '../../raster/morphology.js';
import { regionsOf } from '../../raster/regions.js';
import { commonest } from '../../raster/statistics.js';
import { isSet, pixelsOf, type Stencil, stencilOf } from '../../raster/stencil.js';
import type { Votes } from './4-votes.js';
import { BARE, type Choice, lookOf } from './swatches.js';

/** A neighbour across a corner counts for this share of one across a side. */
const CORNER_SHARE = 0.35;
const CALM = 0.1;
const ROUNDS = 5;

/**
 * Each cell in turn takes the crayon with most votes, counting `calm` for each neighbour that has it, until none
 * changes (Besag's iterated conditional modes).
 */
export function cellsOf(votes: Votes, shape: Stencil, calm = CALM): Colours {
  const { width, height } = shape;
  const cells = pixelsOf(shape);
  const picks = new Map<number, Choice>();
  const pickFor = (cell: number, sway: number): Choice => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const scores = new Map([...votes].map(([choice, vote]) => [choice, vote[cell]]));
    for (const [dx, dy] of COMPASS) {
      const near = isSet(shape, x + dx, y + dy) && picks.get(cell + dy * width + dx);
      if (near) scores.set(near, (scores.get(near) ?? 0) + sway * (dx && dy ? CORNER_SHARE : 1));
    }
    return [...scores].reduce((a, b) => (b[1] > a[1] ? b : a))[0];
  };
  for (let round = 0, changed = true; round < ROUNDS && changed; round++) {
    changed = false;
    for (const cell of cells) {
      const pick = pickFor(cell, round && calm);
      changed ||= pick !== picks.get(cell);
      picks.set(cell, pick);
    }
  }
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => picks.get(y * width + x) ?? BARE).join(''),
  );
}

/** A cell that is alone in its crayon takes the one that most borders it, unless it is `meant`. */
export function withoutSpecks(colours: Colours, shape: Stencil, meant: Stencil): Colours {
  const { width } = shape;
  const cells = [...colours.join('')];
  for (const choice of new Set(cells)) {
    const layer = stencilOf(shape, (cell) => shape.bits[cell] && cells[cell] === choice);
    for (const {
      area,
      box,
      runs: [[cell]],
    } of regionsOf(layer)) {
      if (area > 1 || meant.bits[cell]) continue;
      const around = BESIDE.filter(([dx, dy]) => isSet(shape, box.x + dx, box.y + dy));
      cells[cell] = commonest(around.map(([dx, dy]) => cells[cell + dy * width + dx])) ?? choice;
    }
  }
  return colours.map((_, y) => cells.slice(y * width, (y + 1) * width).join(''));
}

/** With no room for the one that is wanted, the palest crayon that is in use. */
function tintFor(colours: Colours, wanted: Crayon): Crayon {
  const used = crayonsIn(colours);
  if (used.length < MOST_CRAYONS || used.includes(wanted)) return wanted;
  return used.reduce((a, b) => (lookOf(b)[0] > lookOf(a)[0] ? b : a));
}

/** Bare cells on the edge of the shape are tinted, so that a white part keeps an outline. */
export function withEdgeClosed(colours: Colours, shape: Stencil, wanted: Crayon): Colours {
  const tint = tintFor(colours, wanted);
  const isOnEdge = (x: number, y: number): boolean =>
    isSet(shape, x, y) && BESIDE.some(([dx, dy]) => !isSet(shape, x + dx, y + dy));
  return colours.map((row, y) => row.replace(/\./g, (bare, x) => (isOnEdge(x, y) ? tint : bare)));
}
