// Redraws a picture with the crayons that somebody has.
import { type Colours, type Crayon, crayonAt, crayonsIn, inOneCrayon } from '../../core/crayons.js';
import type { Mask } from '../../core/mask.js';
import { lookOf, mismatch } from './swatches.js';

/** What it costs to lose all of a part's border, in gaps between tones: more than any crayon is unlike another. */
const LOST_BORDER = 150;
/** A crayon weighs its squares to this power, so an eye counts for more than its area. */
const SMALL_PARTS = 0.5;

/** For each two crayons, as `RK`, how many sides of squares they share. */
function bordersIn(colours: Colours): Map<string, number> {
  const borders = new Map<string, number>();
  colours.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      for (const next of [crayonAt(colours, y, x + 1), crayonAt(colours, y + 1, x)]) {
        if (!next || next === row[x]) continue;
        for (const pair of [row[x] + next, next + row[x]]) borders.set(pair, (borders.get(pair) ?? 0) + 1);
      }
    }
  });
  return borders;
}

/** Each crayon that is missing gives way to one like it, unless its part would then vanish into the next. */
export function inBox({ mask, colours }: { mask: Mask; colours?: Colours }, box: readonly Crayon[]): Colours {
  if (!colours) return inOneCrayon(mask, box[0]);
  const used = crayonsIn(colours);
  if (used.every((crayon) => box.includes(crayon))) return colours;
  const [all, borders] = [colours.join(''), bordersIn(colours)];
  const weights = used.map((crayon) => (all.split(crayon).length - 1) ** SMALL_PARTS);
  const costOf = (picks: Crayon[]): number =>
    used.reduce((cost, crayon, i) => {
      const lengths = used.map((other) => borders.get(crayon + other) ?? 0);
      const lost = lengths.reduce(
        (sum, length, j) => sum + (picks[j] === picks[i] ? length * Math.min(weights[i], weights[j]) : 0),
        0,
      );
      const whole = lengths.reduce((sum, length) => sum + length, 1);
      return cost + weights[i] * mismatch(lookOf(crayon), picks[i]) + (LOST_BORDER / 2) * (lost / whole);
    }, 0);
  // A picture has five crayons at most, so there are at most 5 to the power of 5 ways.
  const ways = used.reduce<Crayon[][]>(
    (begun, crayon) =>
      begun.flatMap((picks) => (box.includes(crayon) ? [crayon] : box).map((pick) => [...picks, pick])),
    [[]],
  );
  const costs = ways.map(costOf);
  const best = ways[costs.indexOf(Math.min(...costs))];
  return colours.map((row) => row.replace(/[^.]/g, (crayon) => best[used.indexOf(crayon as Crayon)]));
}
