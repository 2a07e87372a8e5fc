// Puts every drawing that is edited by hand on a shelf, so that neither another picture nor another tab costs it.
import { effect, untracked } from '@preact/signals';
import { countSpaces } from '../../../core/mask.js';
import { type Cells, cellsOf, sameCells } from './cell-edits.js';
import type { Source } from './parts.js';
import { benchDrawing, styleOnBench } from './requests.js';
import { change, work } from './work.js';

const MOST_DRAWINGS = 30;
const WORDS = ['title', 'answer', 'clue'] as const;

export function keepDrawings(): () => void {
  /** What this tab put there last. Only a further edit of that very drawing replaces it. */
  let last: { source: Source; cells: Cells; inColour: boolean } | undefined;
  return effect(() => {
    const { source, mask, colours, words } = work;
    const now = { source, cells: cellsOf(work), inColour: colours !== null };
    const replaced = last?.source === source && last.inColour === now.inColour ? last.cells : undefined;
    last = undefined;
    if (countSpaces(mask) === 0 || styleOnBench()) return;
    const [drawings, { name, credit }] = untracked(() => [work.drawings, benchDrawing()] as const);
    const there = drawings.find((kept) => sameCells(cellsOf(kept), now.cells));
    if (!there || (replaced && sameCells(replaced, now.cells))) last = now;
    if (there && WORDS.every((name) => there.words[name] === words[name])) return;
    const others = drawings.filter((kept) =>
      there ? kept !== there : !(replaced && sameCells(cellsOf(kept), replaced)),
    );
    change({ drawings: [{ mask, colours, name, credit, words }, ...others].slice(0, MOST_DRAWINGS) });
  });
}
