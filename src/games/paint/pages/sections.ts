// Sheets and their answer pages, as sections of a document.
import { type Section, section } from '../../../page/document.js';
import type { Layout } from '../../../page/imposition.js';
import type { Puzzle } from '../puzzle.js';
import { answerDrawer } from './answer.js';
import { sheetDrawer } from './sheet.js';

/** With `firstNumber`, the sheets are numbered from it, as in a pack. */
export function sheetSection(layout: Layout, puzzles: readonly Puzzle[], firstNumber?: number): Section {
  return section(layout, layout.perPage ?? 1, true, (area) => {
    const draw = sheetDrawer(layout.look, area);
    return { panelCount: puzzles.length, draw: (i) => draw(puzzles[i], firstNumber && firstNumber + i) };
  });
}

export function answerSection(layout: Layout, puzzles: readonly Puzzle[]): Section {
  return section(layout, layout.perPage ?? 1, true, (area) => {
    const draw = answerDrawer(layout.look, area);
    return { panelCount: puzzles.length, draw: (i) => draw(puzzles[i]) };
  });
}
