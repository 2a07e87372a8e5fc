// Cuts the background into decoy patches that cannot be told from the picture's.
//
// Three things could give the picture away. Its patches have their own mix of sizes and shapes. Its edge is a line that
// is never broken, and often long and straight. And the search puts its numbers where the sums suit. So the background
// is searched for the same mix and as many long lines, and each decoy copies its number's place from a paint space.
import { GRID } from '../../../core/mask.js';
import type { Random } from '../../../core/random.js';
import { LARGEST_PATCH } from '../puzzle.js';
import { Stream } from '../simulator/stream.js';
import { Cut, columnOf, membersOf, OUTSIDE, type Patches, rowOf, SQUARES, squaresIn, unjoined, walk } from './cut.js';
import { coarsestCut } from './fewest.js';

const STEPS_PER_SQUARE = 12;
const FIRST_THRESHOLD = 3;
/** Against one patch too many of a size: one too many of a shape, and one long line too few. */
const SHAPE_WEIGHT = 0.6;
const LINE_WEIGHT = 0.5;
const OVER_THE_LIMIT = 1000;
/** A decoy copies one of the paint spaces that lie nearest to its own diagonal. */
const MODELS = 4;

const BITS = Uint8Array.from({ length: 1 << GRID }, (_, bits) => bits.toString(2).replaceAll('0', '').length);
/** A shape is a patch's size and the shorter and longer side of its box, each less one, in 4, 3 and 4 bits. */
const SHAPES = LARGEST_PATCH.junior << 7;
const SIZES = LARGEST_PATCH.junior + 1;

/** Counts patches by size and by shape, against the counts that are wanted. */
class Mix {
  readonly sizes = new Float64Array(SIZES);
  readonly shapes = new Float64Array(SHAPES);
  private readonly size = new Uint8Array(SQUARES);
  private readonly rows = new Uint16Array(SQUARES);
  private readonly columns = new Uint16Array(SQUARES);
  private readonly seen = new Uint8Array(SHAPES);
  private readonly seenSizes = new Uint8Array(SIZES);
  private readonly found = new Uint16Array(SQUARES);

  constructor(model: Patches, share: number) {
    const count = this.read(
      model,
      Uint8Array.from(model.keys()).filter((square) => model[square] !== OUTSIDE),
    );
    for (const shape of this.found.subarray(0, count)) {
      this.shapes[shape] += share;
      this.sizes[(shape >> 7) + 1] += share;
    }
  }

  /** The sum of the squared differences, less a constant, and far more for each patch over the `most`. */
  distance(patches: Patches, squares: Uint8Array, most: number): number {
    const { found, seen, seenSizes, sizes, shapes } = this;
    const count = this.read(patches, squares);
    let distance = 0;
    for (let i = 0; i < count; i++) {
      const size = (found[i] >> 7) + 1;
      distance += 2 * (seenSizes[size]++ - sizes[size]) + 1;
      distance += SHAPE_WEIGHT * (2 * (seen[found[i]]++ - shapes[found[i]]) + 1);
    }
    for (let i = 0; i < count; i++) seen[found[i]] = seenSizes[(found[i] >> 7) + 1] = 0;
    return distance / 2 + OVER_THE_LIMIT * Math.max(0, count - most);
  }

  /** Puts each patch's shape in `found`, and returns how many there are. */
  private read(patches: Patches, squares: Uint8Array): number {
    const { size, rows, columns, found } = this;
    for (let i = 0; i < squares.length; i++) {
      const patch = patches[squares[i]];
      size[patch]++;
      rows[patch] |= 1 << rowOf(squares[i]);
      columns[patch] |= 1 << columnOf(squares[i]);
    }
    let count = 0;
    for (let i = 0; i < squares.length; i++) {
      const patch = squares[i];
      if (size[patch] === 0) continue;
      const height = BITS[rows[patch]] - 1;
      const width = BITS[columns[patch]] - 1;
      found[count++] = ((size[patch] - 1) << 7) | (Math.min(height, width) << 4) | Math.max(height, width);
      size[patch] = rows[patch] = columns[patch] = 0;
    }
    return count;
  }
}

/** The stretches of four sides of squares, in a straight line, along which the labels differ. */
function longLines(labels: Uint8Array): number {
  let stretches = 0;
  for (let line = 1; line < GRID; line++) {
    let across = 0;
    let down = 0;
    for (let i = 0; i < GRID; i++) {
      if (labels[line * GRID + i] !== labels[line * GRID + i - GRID]) across |= 1 << i;
      if (labels[i * GRID + line] !== labels[i * GRID + line - 1]) down |= 1 << i;
    }
    across &= across >> 1;
    down &= down >> 1;
    stretches += BITS[across & (across >> 2)] + BITS[down & (down >> 2)];
  }
  return stretches;
}

const diagonalOf = (square: number): number => rowOf(square) + columnOf(square);

/** Numbers each decoy patch as far along its diagonal as a paint space near that diagonal is. */
function renumbered(decoys: Patches, picture: Patches, random: Random): Patches {
  const inOrder = (squares: number[]): number[] =>
    random.shuffled(squares).sort((a, b) => diagonalOf(a) - diagonalOf(b));
  const middleOf = (squares: number[]): number => squares.reduce((sum, at) => sum + diagonalOf(at), 0) / squares.length;
  const models = [...membersOf(picture)]
    .filter(([, squares]) => squares.length > 1)
    .map(([patch, squares]) => ({
      middle: middleOf(squares),
      along: (inOrder(squares).indexOf(patch) + random.next()) / squares.length,
    }));
  const patches = decoys.slice();
  for (const squares of membersOf(decoys).values()) {
    const middle = middleOf(squares);
    const near = models.toSorted((a, b) => Math.abs(a.middle - middle) - Math.abs(b.middle - middle)).slice(0, MODELS);
    const numbered = inOrder(squares)[Math.floor((random.pick(near)?.along ?? 0) * squares.length)];
    for (const square of squares) patches[square] = numbered;
  }
  return patches;
}

/** The whole grid in patches: those of the picture, and decoys around them, which grow larger if `mostNumbers` needs it. */
export function withDecoys(picture: Patches, random: Random, mostNumbers = SQUARES): Patches {
  const background = picture.map((patch) => Number(patch === OUTSIDE));
  const squares = squaresIn(background).length;
  const sizes = [...membersOf(picture).values()].map(({ length }) => length);
  const most = mostNumbers - sizes.length;
  const share = squares / (SQUARES - squares);
  const alike = Math.max(...sizes);
  const fitsAlike =
    mostNumbers === SQUARES || (share * sizes.length <= most && membersOf(coarsestCut(background, alike)).size <= most);
  const largest = fitsAlike ? alike : LARGEST_PATCH.junior;
  let decoys = unjoined(background);
  if (largest > 1 && squares > 0) {
    const mix = new Mix(picture, share);
    const onEdge = longLines(background);
    const wantedLines = onEdge + share * longLines(picture);
    const cut = new Cut(background, coarsestCut(background, largest), largest, new Stream(random));
    walk(
      [cut],
      STEPS_PER_SQUARE * squares,
      FIRST_THRESHOLD,
      () =>
        -mix.distance(cut.patches, cut.squares, most) - LINE_WEIGHT * Math.abs(longLines(cut.patches) - wantedLines),
    );
    decoys = renumbered(cut.patches, picture, random);
  }
  return picture.map((patch, square) => (patch === OUTSIDE ? decoys[square] : patch));
}
