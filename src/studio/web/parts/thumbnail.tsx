// A mask or its colours as a small picture.
import type { JSX } from 'preact';
import { CRAYONS, isCrayon } from '../../../core/crayons.js';
import type { Cells } from '../state/cell-edits.js';

/** A path for each crayon, with one unit to a cell. */
export function cellShapes(cells: Cells): JSX.Element[] {
  const paths = new Map<string, string>();
  for (const [row, line] of cells.entries()) {
    for (const { index, 0: run, 1: ink } of line.matchAll(/([^.])\1*/g)) {
      paths.set(ink, `${paths.get(ink) ?? ''}M${index} ${row}h${run.length}v1h-${run.length}z`);
    }
  }
  return [...paths].map(([ink, d]) => <path key={ink} d={d} fill={isCrayon(ink) ? CRAYONS[ink].printed : undefined} />);
}

export function Thumbnail({ cells }: { cells: Cells }): JSX.Element {
  return (
    <svg class="thumbnail" viewBox={`0 0 ${cells[0].length} ${cells.length}`} aria-hidden="true">
      {cellShapes(cells)}
    </svg>
  );
}
