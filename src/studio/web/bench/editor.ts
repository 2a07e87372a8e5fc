// The grid: painting and erasing cells by pointer or keyboard.
import { CRAYONS, isCrayon } from '../../../core/crayons.js';
import { GRID } from '../../../core/mask.js';
import { byId, html, setAttributes } from '../parts/dom.js';
import { type Cell, cellsBetween, cellsOf, EMPTY, redrawn, sameCells, withInk } from '../state/cell-edits.js';
import { retract, step } from '../state/history.js';
import { change, watch, work } from '../state/work.js';
import { say, sayName } from '../words/say.js';
import { ink } from './crayons.js';

/** In screen pixels: how far a finger moves sideways before it draws. */
const SWIPE = 10;

const grid = byId('grid');
const cells = Array.from({ length: GRID }, () =>
  Array.from({ length: GRID }, () => html('div', { role: 'gridcell', tabindex: -1 })),
);
let cursor: Cell = [0, 0];

const onGrid = (place: number): number => Math.min(Math.max(place, 0), GRID - 1);
const elementAt = ([row, column]: Cell): HTMLElement => cells[row][column];
const inkAt = ([row, column]: Cell): string => cellsOf(work)[row][column];
/** What is painted with the pen in hand is erased by it. */
const inkFor = (cell: Cell): string => (inkAt(cell) === ink() ? EMPTY : ink());
const inked = (touched: Cell[], used: string): readonly string[] =>
  withInk(cellsOf(work), touched, used, work.aids.mirror);
const paint = (touched: Cell[], used: string): void => step(redrawn(work, inked(touched, used)));

function moveCursor(to: Cell): void {
  elementAt(cursor).tabIndex = -1;
  cursor = to;
  elementAt(cursor).tabIndex = 0;
}

function cellUnder({ clientX, clientY }: PointerEvent): Cell {
  const { left, top, width, height } = grid.getBoundingClientRect();
  return [Math.floor(((clientY - top) / height) * GRID), Math.floor(((clientX - left) / width) * GRID)];
}

/**
 * A stroke does to every cell what it did to its first, and is undone as one. A finger may mean to scroll, so it
 * paints only once it is lifted or moves sideways.
 */
function stroke(press: PointerEvent): void {
  if (press.button !== 0 || !press.isPrimary) return;
  let last = cellUnder(press).map(onGrid) as Cell;
  const used = inkFor(last);
  let hasBegun = false;
  const begin = (): void => {
    if (hasBegun) return;
    hasBegun = true;
    moveCursor(last);
    paint([last], used);
  };
  if (press.pointerType === 'mouse') begin();
  const over = new AbortController();
  const on = (
    type: `pointer${'move' | 'up' | 'cancel'}` | 'lostpointercapture',
    act: (event: PointerEvent) => void,
  ): void =>
    grid.addEventListener(type, (event) => event.pointerId === press.pointerId && act(event), { signal: over.signal });
  grid.setPointerCapture(press.pointerId);
  on('pointermove', (event) => {
    if (Math.abs(event.clientX - press.clientX) > Math.max(SWIPE, Math.abs(event.clientY - press.clientY))) begin();
    if (!hasBegun) return;
    const next = cellUnder(event);
    const after = inked(cellsBetween(last, next), used);
    last = next;
    if (!sameCells(after, cellsOf(work))) change(redrawn(work, after));
  });
  on('pointerup', begin);
  on('pointercancel', () => hasBegun && retract());
  on('lostpointercapture', ({ target }) => target === grid && over.abort());
}

function pressKey(event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const from = cursor;
  const [row, column] = from;
  const moves: Record<string, Cell> = {
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    Home: [row, 0],
    End: [row, GRID - 1],
  };
  if (event.key in moves) {
    moveCursor(moves[event.key].map(onGrid) as Cell);
    elementAt(cursor).focus();
    if (event.shiftKey) paint(cellsBetween(from, cursor), inkAt(from));
  } else if (event.key === ' ' || event.key === 'Enter') paint([cursor], inkFor(cursor));
  else if (event.key === 'Delete' || event.key === 'Backspace') paint([cursor], EMPTY);
  else return;
  event.preventDefault();
}

function showCell([row, column]: Cell): void {
  const [cell, used] = [cells[row][column], inkAt([row, column])];
  const crayon = isCrayon(used) ? CRAYONS[used] : undefined;
  const place = say('Row {row}, column {column}', { row: row + 1, column: column + 1 });
  cell.ariaSelected = `${used !== EMPTY}`;
  cell.ariaLabel = crayon ? `${place}: ${sayName(crayon.name)}` : place;
  cell.style.setProperty('--crayon', crayon?.printed ?? '');
}

export function setUpEditor(): void {
  setAttributes(grid, { role: 'grid', 'aria-multiselectable': 'true', 'aria-describedby': 'grid-help' });
  grid.append(...cells.map((row) => html('div', { role: 'row' }, ...row)));
  watch(['page'], () => grid.setAttribute('aria-label', say('The picture’s squares')));
  moveCursor(cursor);
  grid.addEventListener('pointerdown', stroke);
  grid.addEventListener('keydown', pressKey);
  for (const [row, elements] of cells.entries()) {
    for (const [column, cell] of elements.entries()) {
      cell.addEventListener('focus', () => moveCursor([row, column]));
      watch(['mask', 'colours', 'page'], () => showCell([row, column]));
    }
  }
}
