// The outline of a patch whose squares are elements of their own.
import { type Cell, isSameCell } from '../../../games/paint/puzzle.js';
import { BESIDE } from '../../../raster/morphology.js';

/** The `border-width` of one of a patch's squares: `width` wherever the next square is not the patch's own. */
export function patchBorders(patch: readonly Cell[], { row, column }: Cell, width: string): string {
  const isOwn = (next: Cell): boolean => patch.some((square) => isSameCell(square, next));
  return BESIDE.map(([right, down]) => (isOwn({ row: row + down, column: column + right }) ? '0' : width)).join(' ');
}
