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

/** A mural shows the lines between its sheets. */
export function thumbnail(cells: Cells): SVGElement {
  const [width, height] = [cells[0].length, cells.length];
  const cuts = (length: number, line: (at: number) => string): string =>
    Array.from({ length: length / GRID + 1 }, (_, i) => line(i * GRID)).join('');
  const d = cuts(width, (x) => `M${x} 0v${height}`) + cuts(height, (y) => `M0 ${y}h${width}`);
  const lines = width + height > 2 * GRID ? [svg('path', { class: 'cuts', d })] : [];
  const attributes = { class: 'thumbnail', viewBox: `0 0 ${width} ${height}`, 'aria-hidden': 'true' };
  return svg('svg', attributes, ...cellShapes(cells), ...lines);
}
