// Puts every drawing that is edited by hand on a shelf, so that neither another picture nor another tab costs it.
import { countSpaces } from '../../../core/mask.js';
import { type Cells, cellsOf, sameCells } from './cell-edits.js';
import type { KeptDrawing, Source } from './parts.js';
import { drawingOf, isEdited } from './recipe.js';
import { change, watch, work } from './work.js';

const MOST_DRAWINGS = 30;

export function keepDrawings(): void {
  // Only what this tab put there is replaced as the drawing goes on.
  let mine: { source: Source; cells: Cells } | undefined;
  watch(['source', 'mask', 'colours', 'words'], () => {
    const { source, mask, colours, words, drawings } = work;
    const cells = cellsOf(work);
    if (mine?.source !== source || countSpaces(mask) === 0) mine = undefined;
    if (countSpaces(mask) === 0 || !isEdited(work)) return;
    const holds = (other: Cells | undefined) => (kept: KeptDrawing) => other && sameCells(cellsOf(kept), other);
    const { name, credit } = drawingOf(work);
    const there = drawings.find(holds(cells));
    if (there && there.words.title === words.title && there.words.answer === words.answer) return;
    const others = drawings.filter((kept) => kept !== there && !holds(mine?.cells)(kept));
    if (!there) mine = { source, cells };
    change({ drawings: [{ mask, colours, name, credit, words }, ...others].slice(0, MOST_DRAWINGS) });
  });
}
