// Headers that a search is free to move, for a picture that no evenly rising ones suit.
//
// Only the lines (rows and columns) that cross the picture matter. A change raises or lowers a run of them by one, or
// does that twice in opposite directions.
import { GRID } from '../../../core/mask.js';
import { type Changing, columnOf, rowOf } from '../patches/cut.js';
import type { Stream } from '../simulator/stream.js';
import type { Headers } from './plan.js';

/** Lines without paint spaces carry on the slope of the others, so that a flat end does not mark the margin. */
function fillEdge(used: readonly number[], headers: readonly number[]): number[] {
  const last = used.length - 1;
  const slope = last > 0 ? Math.min(1, (headers[last] - headers[0]) / (used[last] - used[0])) : 1;
  return Array.from({ length: GRID }, (_, line) => {
    const next = used.findIndex((other) => other >= line);
    if (next < 0) return headers[last] + Math.round((line - used[last]) * slope);
    if (next === 0) return Math.max(0, headers[0] - Math.round((used[0] - line) * slope));
    const along = (line - used[next - 1]) / (used[next] - used[next - 1]);
    return headers[next - 1] + Math.round(along * (headers[next] - headers[next - 1]));
  });
}

export class TunedHeaders implements Changing {
  /** The headers of the rows in use, then those of the columns in use. */
  readonly lines: Int32Array;
  /** For each of the picture's squares, where its row and its column stand in `lines`. */
  readonly rowLines: Uint8Array;
  readonly columnLines: Uint8Array;
  private readonly kept: Int32Array;
  private readonly rows: number[];
  private readonly columns: number[];
  private readonly stream: Stream;

  constructor(squares: Uint8Array, { rowHeaders, columnHeaders }: Headers, stream: Stream) {
    const inUse = (lineOf: (square: number) => number): number[] => [...new Set(squares.map(lineOf).sort())];
    this.rows = inUse(rowOf);
    this.columns = inUse(columnOf);
    this.rowLines = squares.map((square) => this.rows.indexOf(rowOf(square)));
    this.columnLines = squares.map((square) => this.rows.length + this.columns.indexOf(columnOf(square)));
    this.lines = Int32Array.of(...this.rows.map((i) => rowHeaders[i]), ...this.columns.map((i) => columnHeaders[i]));
    this.kept = this.lines.slice();
    this.stream = stream;
  }

  /** False if no shift between rows and columns could keep every header at 0 or more. */
  change(): boolean {
    const by = this.stream.below(2) * 2 - 1;
    this.shiftRun(by);
    if (this.stream.below(2) === 0) this.shiftRun(-by);
    return this.lines[0] + this.lines[this.rows.length] >= 0;
  }

  keep(): void {
    this.kept.set(this.lines);
  }

  undo(): void {
    this.lines.set(this.kept);
  }

  /** How far the headers are from rising by one a line, as the sum of the squared differences. */
  roughness(): number {
    const { lines, rows, columns } = this;
    let roughness = 0;
    for (let i = 1; i < rows.length; i++) roughness += (lines[i] - lines[i - 1] - rows[i] + rows[i - 1]) ** 2;
    for (let i = 1, at = rows.length + 1; i < columns.length; i++, at++) {
      roughness += (lines[at] - lines[at - 1] - columns[i] + columns[i - 1]) ** 2;
    }
    return roughness;
  }

  /** Adding to every row what is taken from every column changes no sum, so the two edges are made to start alike. */
  headers(): Headers {
    const { lines, rows, columns } = this;
    const shift = Math.floor((lines[0] + lines[rows.length]) / 2) - lines[0];
    const shifted = Array.from(lines, (header, i) => (i < rows.length ? header + shift : header - shift));
    return {
      rowHeaders: fillEdge(rows, shifted.slice(0, rows.length)),
      columnHeaders: fillEdge(columns, shifted.slice(rows.length)),
    };
  }

  /** The run takes along any level neighbours that it would otherwise pass, so headers never fall along an edge. */
  private shiftRun(by: number): void {
    const { lines, stream } = this;
    const rowCount = this.rows.length;
    let first = stream.below(lines.length);
    const start = first < rowCount ? 0 : rowCount;
    const end = first < rowCount ? rowCount - 1 : lines.length - 1;
    let last = first;
    const reach = stream.below(4);
    if (reach === 0) first = start;
    if (reach === 1) last = end;
    if (by > 0) while (last < end && lines[last + 1] === lines[last]) last++;
    else while (first > start && lines[first - 1] === lines[first]) first--;
    for (let line = first; line <= last; line++) lines[line] += by;
  }
}
