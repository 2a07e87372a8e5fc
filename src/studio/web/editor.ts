// The grid: painting and erasing cells by pointer or keyboard.
import { GRID, isPainted } from '../../core/mask.js';
import { byId, html, setAttributes } from './dom.js';
import { step } from './history.js';
import { type Cell, cellsBetween, sameMask, withCells } from './mask-edits.js';
import { change, watch, work } from './work.js';

const grid = byId('grid');
const cells = Array.from({ length: GRID }, (_, row) =>
  Array.from({ length: GRID }, (_, column) =>
    html('div', { role: 'gridcell', tabindex: -1, 'aria-label': `Row ${row + 1}, column ${column + 1}` }),
  ),
);
let cursor: Cell = [0, 0];

const onGrid = (place: number): number => Math.min(Math.max(place, 0), GRID - 1);
const elementAt = ([row, column]: Cell): HTMLElement => cells[row][column];

function moveCursor(to: Cell): void {
  elementAt(cursor).tabIndex = -1;
  cursor = to;
  elementAt(cursor).tabIndex = 0;
}

function cellUnder({ clientX, clientY }: PointerEvent): Cell {
  const { left, top, width, height } = grid.getBoundingClientRect();
  return [Math.floor(((clientY - top) / height) * GRID), Math.floor(((clientX - left) / width) * GRID)];
}

/** A stroke does to every cell what it did to its first, and is undone as one. */
function stroke(press: PointerEvent): void {
  if (press.button !== 0 || !press.isPrimary) return;
  let last = cellUnder(press).map(onGrid) as Cell;
  const paints = !isPainted(work.mask, ...last);
  moveCursor(last);
  step({ mask: withCells(work.mask, [last], paints, work.aids.mirror) });
  grid.setPointerCapture(press.pointerId);
  grid.onpointermove = (event) => {
    if (event.pointerId !== press.pointerId) return;
    const next = cellUnder(event);
    const mask = withCells(work.mask, cellsBetween(last, next), paints, work.aids.mirror);
    last = next;
    if (!sameMask(mask, work.mask)) change({ mask });
  };
  grid.onlostpointercapture = () => {
    grid.onpointermove = null;
  };
}

function pressKey(event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const [row, column] = cursor;
  const painted = isPainted(work.mask, row, column);
  const moves: Record<string, Cell> = {
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    Home: [row, 0],
    End: [row, GRID - 1],
  };
  const paint = (touched: Cell[], paints: boolean): void =>
    step({ mask: withCells(work.mask, touched, paints, work.aids.mirror) });
  if (event.key in moves) {
    moveCursor(moves[event.key].map(onGrid) as Cell);
    elementAt(cursor).focus();
    if (event.shiftKey) paint(cellsBetween([row, column], cursor), painted);
  } else if (event.key === ' ' || event.key === 'Enter') paint([cursor], !painted);
  else if (event.key === 'Delete' || event.key === 'Backspace') paint([cursor], false);
  else return;
  event.preventDefault();
}

export function setUpEditor(): void {
  setAttributes(grid, {
    role: 'grid',
    'aria-label': 'The picture’s squares',
    'aria-multiselectable': 'true',
    'aria-describedby': 'grid-help',
  });
  grid.append(...cells.map((row) => html('div', { role: 'row' }, ...row)));
  moveCursor(cursor);
  grid.addEventListener('pointerdown', stroke);
  grid.addEventListener('keydown', pressKey);
  for (const [row, elements] of cells.entries()) {
    for (const [column, cell] of elements.entries()) {
      cell.addEventListener('focus', () => moveCursor([row, column]));
      watch(['mask'], () => cell.setAttribute('aria-selected', `${isPainted(work.mask, row, column)}`));
    }
  }
}
