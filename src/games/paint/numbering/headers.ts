// Full edges of twelve headers.
import { GRID } from '../../../core/mask.js';
import type { Headers } from '../deal.js';

export function classicHeaders(): Headers {
  const edge = (): number[] => Array.from({ length: GRID }, (_, i) => i + 1);
  return { rowHeaders: edge(), columnHeaders: edge() };
}

export function areClassic({ rowHeaders, columnHeaders }: Headers): boolean {
  return [rowHeaders, columnHeaders].every((edge) => edge.every((header, i) => header === i + 1));
}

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

/**
 * `lines` holds the headers of the rows in use, then those of the columns. Adding to every row what is taken from
 * every column changes no sum, so the two edges are made to start alike.
 */
export function spreadHeaders(rows: readonly number[], columns: readonly number[], lines: readonly number[]): Headers {
  const shift = Math.floor((lines[0] + lines[rows.length]) / 2) - lines[0];
  const shifted = lines.map((header, i) => (i < rows.length ? header + shift : header - shift));
  return {
    rowHeaders: fillEdge(rows, shifted.slice(0, rows.length)),
    columnHeaders: fillEdge(columns, shifted.slice(rows.length)),
  };
}
