// The grid: painting and erasing cells by pointer or keyboard, over a faint copy of the source.
// biome-ignore-all lint/a11y/useSemanticElements: a table would not keep its cells square.
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, and not their rows.
import type { DOMAttributes, JSX, TargetedKeyboardEvent, TargetedPointerEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { clamp } from '../../../core/arithmetic.js';
import { CRAYONS, isCrayon } from '../../../core/crayons.js';
import { GRID } from '../../../core/mask.js';
import { crayonInHand, redrawn } from '../state/bench.js';
import { type Cell, type Cells, cellsBetween, cellsOf, EMPTY, sameCells, withInk } from '../state/cell-edits.js';
import { retract, step } from '../state/history.js';
import { change, work } from '../state/work.js';
import { say, sayName } from '../words.js';

/** In screen pixels: how far a finger moves sideways before it draws. */
const SWIPE = 10;

const onGrid = (cell: Cell): Cell => cell.map((place) => clamp(place, 0, GRID - 1)) as Cell;
const inkAt = ([row, column]: Cell): string => cellsOf(work)[row][column];
const inked = (touched: Cell[], ink: string): Cells => withInk(cellsOf(work), touched, ink, work.aids.mirror);
const paint = (touched: Cell[], ink: string): void => step(redrawn(inked(touched, ink)));

/** What is painted with the pen in hand is erased by it. */
function inkFor(cell: Cell): string {
  const ink = work.colours ? crayonInHand() : '#';
  return inkAt(cell) === ink ? EMPTY : ink;
}

function cellUnder({ clientX, clientY, currentTarget }: TargetedPointerEvent<HTMLElement>): Cell {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return [Math.floor(((clientY - top) / height) * GRID), Math.floor(((clientX - left) / width) * GRID)];
}

/**
 * A stroke does to every cell what it did to its first, and is undone as one. A finger may mean to scroll, so it
 * paints only once it is lifted or moves sideways.
 */
function useStroke(): DOMAttributes<HTMLDivElement> {
  const current = useRef<{ press: PointerEvent; last: Cell; ink: string; hasBegun?: boolean } | undefined>(undefined);
  const strokeOf = ({ pointerId }: PointerEvent) =>
    current.current?.press.pointerId === pointerId ? current.current : undefined;
  const begin = (event: PointerEvent): void => {
    const stroke = strokeOf(event);
    if (!stroke || stroke.hasBegun) return;
    stroke.hasBegun = true;
    paint([stroke.last], stroke.ink);
  };
  return {
    onPointerDown(press) {
      if (press.button !== 0 || !press.isPrimary) return;
      const last = onGrid(cellUnder(press));
      current.current = { press, last, ink: inkFor(last) };
      press.currentTarget.setPointerCapture(press.pointerId);
      if (press.pointerType === 'mouse') begin(press);
    },
    onPointerMove(event) {
      const stroke = strokeOf(event);
      if (!stroke) return;
      const [across, down] = [event.clientX - stroke.press.clientX, event.clientY - stroke.press.clientY].map(Math.abs);
      if (across > Math.max(SWIPE, down)) begin(event);
      if (!stroke.hasBegun) return;
      const after = inked(cellsBetween(stroke.last, cellUnder(event)), stroke.ink);
      stroke.last = cellUnder(event);
      if (!sameCells(after, cellsOf(work))) change(redrawn(after));
    },
    onPointerUp: begin,
    onPointerCancel: (event) => strokeOf(event)?.hasBegun && retract(),
    onLostPointerCapture(event) {
      if (event.target === event.currentTarget && strokeOf(event)) current.current = undefined;
    },
  };
}

function pressKey(event: TargetedKeyboardEvent<HTMLElement>, from: Cell): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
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
    const to = onGrid(moves[event.key]);
    document.querySelectorAll<HTMLElement>('#grid [role=gridcell]')[to[0] * GRID + to[1]].focus();
    if (event.shiftKey) paint(cellsBetween(from, to), inkAt(from));
  } else if (event.key === ' ' || event.key === 'Enter') paint([from], inkFor(from));
  else if (event.key === 'Delete' || event.key === 'Backspace') paint([from], EMPTY);
  else return;
  event.preventDefault();
}

/** The source is stretched so that its subject covers the cells that were drawn from it. */
function Underlay(): JSX.Element | null {
  const { source, placement: place, aids } = work;
  const { original, subject } = 'picture' in source ? source.picture : {};
  if (!original || !subject || !aids.trace) return null;
  const scale = `scale(${place.width / (subject.width || 1)} ${place.height / (subject.height || 1)})`;
  const transform = `translate(${place.x} ${place.y}) ${scale} translate(${-subject.x} ${-subject.y})`;
  return (
    <svg viewBox={`0 0 ${GRID} ${GRID}`} aria-hidden="true">
      <image id="underlay" href={original} width="1" height="1" preserveAspectRatio="none" transform={transform} />
    </svg>
  );
}

export function Editor(): JSX.Element {
  const [cursor, setCursor] = useState<Cell>([0, 0]);
  const cell = (ink: string, row: number, column: number): JSX.Element => {
    const crayon = isCrayon(ink) ? CRAYONS[ink] : undefined;
    const place = say('row-row', { row: row + 1, column: column + 1 });
    return (
      <div
        role="gridcell"
        tabIndex={row === cursor[0] && column === cursor[1] ? 0 : -1}
        aria-selected={ink !== EMPTY}
        aria-label={crayon ? `${place}: ${sayName(crayon.name)}` : place}
        style={{ '--crayon': crayon?.printed }}
        onFocus={() => setCursor([row, column])}
        onKeyDown={(event) => pressKey(event, [row, column])}
      />
    );
  };
  return (
    <div id="board" class={work.aids.mirror ? 'mirrored' : undefined}>
      <Underlay />
      <div
        id="grid"
        role="grid"
        aria-multiselectable
        aria-label={say('the-pictures-squares')}
        aria-describedby="grid-help"
        {...useStroke()}
      >
        {cellsOf(work).map((line, row) => (
          <div role="row">{[...line].map((ink, column) => cell(ink, row, column))}</div>
        ))}
      </div>
    </div>
  );
}
