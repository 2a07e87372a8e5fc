// A part of the grid, cut into patches, and the small random changes by which a search moves from cut to cut.
//
// Squares count from 0, row by row. A patch is known by its numbered square.
import { GRID } from '../../../core/mask.js';
import type { Stream } from '../simulator/stream.js';

export const SQUARES = GRID * GRID;
/** For a square that is no part of the cut. */
export const OUTSIDE = 255;

/** For each square: 0 if it is left out, or else a value that it shares with those that it may be joined to. */
export type Zones = Uint8Array;
/** For each square: the numbered square of its patch, or `OUTSIDE`. */
export type Patches = Uint8Array;

export const rowOf = (square: number): number => (square / GRID) | 0;
export const columnOf = (square: number): number => square % GRID;

export const NEIGHBOURS: readonly (readonly number[])[] = Array.from({ length: SQUARES }, (_, square) =>
  [square - GRID, square - 1, square + 1, square + GRID].filter(
    (other) =>
      other >= 0 && other < SQUARES && (rowOf(other) === rowOf(square) || columnOf(other) === columnOf(square)),
  ),
);

/** `cells` is a mask, or its colours. */
export function zonesOf(cells: readonly string[]): Zones {
  return Uint8Array.from(cells.join(''), (cell) => (cell === '.' ? 0 : cell.charCodeAt(0)));
}

export function squaresIn(zones: Zones): number[] {
  return [...zones.keys()].filter((square) => zones[square] !== 0);
}

/** For each square, the neighbours that it may be joined to. */
export function joinable(zones: Zones): number[][] {
  return NEIGHBOURS.map((around, square) => around.filter((other) => zones[other] === zones[square]));
}

export function unjoined(zones: Zones): Patches {
  return zones.map((zone, square) => (zone === 0 ? OUTSIDE : square));
}

/** The squares of each patch, under its numbered square. */
export function membersOf(patches: Patches): Map<number, number[]> {
  const members = new Map<number, number[]>();
  for (const [square, patch] of patches.entries()) {
    if (patch !== OUTSIDE && !members.get(patch)?.push(square)) members.set(patch, [square]);
  }
  return members;
}

/** While a patch is being parted, its squares have this in place of a numbered square. */
const LOOSE = 254;

export class Cut implements Changing {
  readonly squares: Uint8Array;
  readonly patches: Patches;
  private readonly kept: Patches;
  private readonly around: number[][];
  private readonly largest: number;
  private readonly stream: Stream;
  private readonly found = new Uint8Array(SQUARES);
  private readonly parted = new Uint8Array(SQUARES);

  constructor(zones: Zones, start: Patches, largest: number, stream: Stream) {
    this.squares = Uint8Array.from(squaresIn(zones));
    this.patches = start.slice();
    this.kept = start.slice();
    this.around = joinable(zones);
    this.largest = largest;
    this.stream = stream;
  }

  /** Of the patch that a square is in, over all the squares. */
  meanSize(): number {
    const { squares, patches, parted: sizes } = this;
    let total = 0;
    for (let i = 0; i < squares.length; i++) sizes[squares[i]] = 0;
    for (let i = 0; i < squares.length; i++) total += 2 * sizes[patches[squares[i]]]++ + 1;
    return total / squares.length;
  }

  keep(): void {
    this.kept.set(this.patches);
  }

  undo(): void {
    this.patches.set(this.kept);
  }

  /** False if it changed nothing, or broke the limit on a patch's size. */
  change(): boolean {
    const { patches, squares, stream, largest, found } = this;
    const square = squares[stream.below(squares.length)];
    const kind = stream.below(8);
    if (kind < 2) return patches[square] !== square && this.relabel(square, square) > 0;
    if (kind === 2) return this.move(square, square);
    const other = this.strangerTo(square);
    if (other < 0) return false;
    if (kind < 5) {
      this.relabel(square, patches[other]);
      return this.sizeOf(other) <= largest;
    }
    this.move(square, patches[other]);
    const size = this.sizeOf(other);
    if (size <= largest) return true;
    // A full patch passes another of its squares on.
    const spare = found[stream.below(size)];
    const taker = this.strangerTo(spare);
    return taker >= 0 && this.move(spare, patches[taker]) && this.sizeOf(taker) <= largest;
  }

  /** A neighbour in another patch, or -1. */
  private strangerTo(square: number): number {
    const around = this.around[square];
    const first = this.stream.below(around.length);
    for (let i = 0; i < around.length; i++) {
      const other = around[(first + i) % around.length];
      if (this.patches[other] !== this.patches[square]) return other;
    }
    return -1;
  }

  /** Gives the square to a patch. Each piece that is left of its old one becomes a patch. */
  private move(square: number, patch: number): boolean {
    const { patches, parted, found } = this;
    const old = patches[square];
    const size = this.relabel(square, LOOSE);
    for (let i = 0; i < size; i++) parted[i] = found[i];
    patches[square] = patch;
    if (patches[old] === LOOSE) this.relabel(old, old);
    for (let i = 0; i < size; i++) if (patches[parted[i]] === LOOSE) this.relabel(parted[i], parted[i]);
    return size > 1 || patch !== old;
  }

  /** It leaves the patch's squares in `found`. */
  private sizeOf(square: number): number {
    const patch = this.patches[square];
    const size = this.relabel(square, LOOSE);
    for (let i = 0; i < size; i++) this.patches[this.found[i]] = patch;
    return size;
  }

  /** Floods the square's patch with another label, and returns its size. */
  private relabel(square: number, label: number): number {
    const { patches, found } = this;
    const old = patches[square];
    let size = 1;
    found[0] = square;
    patches[square] = label;
    for (let i = 0; i < size; i++) {
      const around = this.around[found[i]];
      for (let j = 0; j < around.length; j++) {
        if (patches[around[j]] !== old) continue;
        patches[around[j]] = label;
        found[size++] = around[j];
      }
    }
    return size;
  }
}

/** What a walk changes: a cut, or headers. */
export interface Changing {
  /** False if it changed nothing, or broke a limit. */
  change(): boolean;
  keep(): void;
  undo(): void;
}

/** A local search. The parts take turns, and a change stays unless it loses more than a threshold that sinks to nothing. */
export function walk(parts: readonly Changing[], steps: number, threshold: number, judge: () => number): void {
  let merit = judge();
  for (let step = parts.length > 0 ? steps : 0; step > 0; step--) {
    const part = parts[step % parts.length];
    const next = part.change() ? judge() : Number.NEGATIVE_INFINITY;
    if (next >= merit - (threshold * step) / steps) {
      merit = next;
      part.keep();
    } else part.undo();
  }
}
