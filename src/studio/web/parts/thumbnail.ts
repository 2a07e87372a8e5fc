// A mask or its colours as a small picture.
import { CRAYONS, isCrayon } from '../../../core/crayons.js';
import { GRID } from '../../../core/mask.js';
import type { Cells } from '../state/cell-edits.js';
import { svg } from './dom.js';

/** A path for each crayon, with one unit to a cell. */
export function cellShapes(cells: Cells): SVGElement[] {
  const paths = new Map<string, string>();
  for (const [row, line] of cells.entries()) {
    for (const { index, 0: run, 1: ink } of line.matchAll(/([^.])\1*/g)) {
      paths.set(ink, `${paths.get(ink) ?? ''}M${index} ${row}h${run.length}v1h-${run.length}z`);
    }
  }
  return [...paths].map(([ink, d]) => svg('path', { d, ...(isCrayon(ink) && { fill: CRAYONS[ink].printed }) }));
}

export function thumbnail(cells: Cells): SVGElement {
  return svg(
    'svg',
    { class: 'thumbnail', viewBox: `0 0 ${GRID} ${GRID}`, 'aria-hidden': 'true' },
    ...cellShapes(cells),
  );
}
