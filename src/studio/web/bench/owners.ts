// The sheet's numbers by owner, where a click gives one to the next side.
import { SIDES, type Side } from '../../../games/paint/puzzle.js';
import type { Owners, OwnersReply } from '../../protocol.js';
import { checkBox } from '../parts/controls.js';
import { button, byId, html, onClick, setText } from '../parts/dom.js';
import { makeStop, rove } from '../parts/roving.js';
import { step } from '../state/history.js';
import { watch, work } from '../state/work.js';
import { type Phrase, say } from '../words/say.js';

type Space = OwnersReply['spaces'][number];

/** In the order of `SIDES`. */
const SIDE_NAMES: Phrase[] = ['Bottom', 'Left', 'Top', 'Right'];

const board = byId('owned');
const tallies = SIDES.map((side) => html('b', { class: `tally side-${side}` }));
let shown: OwnersReply | undefined;
let drawn: { space: Space; number: HTMLElement; squares: HTMLElement[] }[] = [];

/** Changes that were made to another sheet do not count. */
function current(): Owners {
  const sheet = shown?.sheet ?? '';
  return work.owners?.sheet === sheet ? work.owners : { sheet, changes: [], refit: work.owners?.refit ?? false };
}

const isAt = (space: Space) => (other: { row: number; column: number }) =>
  other.row === space.row && other.column === space.column;
const sideOf = (space: Space): Side => current().changes.find(isAt(space))?.side ?? space.side;

function passOn(space: Space): void {
  const side = SIDES[(SIDES.indexOf(sideOf(space)) + 1) % SIDES.length];
  const others = current().changes.filter((other) => !isAt(space)(other));
  step({ owners: { ...current(), changes: [...others, { row: space.row, column: space.column, side }] } });
}

function placed<Part extends HTMLElement>(element: Part, row: number, column: number): Part {
  element.style.gridArea = `${row + 1} / ${column + 1}`;
  return element;
}

/** A patch has a border wherever the next square is not its own. */
function squaresOf({ squares }: Space): HTMLElement[] {
  const border = (row: number, column: number): string =>
    squares.some((other) => other.row === row && other.column === column) ? '0' : '1px';
  return squares.map(({ row, column }) => {
    const square = placed(html('div'), row, column);
    square.style.borderWidth = [
      border(row - 1, column),
      border(row, column + 1),
      border(row + 1, column),
      border(row, column - 1),
    ].join(' ');
    return square;
  });
}

function showSides(): void {
  for (const { space, number, squares } of drawn) {
    const side = sideOf(space);
    for (const part of [number, ...squares]) part.className = `side-${side}`;
    const place = say('Row {row}, column {column}', { row: space.row + 1, column: space.column + 1 });
    number.ariaLabel = `${number.textContent}. ${place}: ${say(SIDE_NAMES[SIDES.indexOf(side)])}`;
  }
  for (const [i, side] of SIDES.entries()) {
    setText(tallies[i], `${say(SIDE_NAMES[i])} · ${drawn.filter(({ space }) => sideOf(space) === side).length}`);
  }
  byId('owners-back').ariaDisabled = `${current().changes.length === 0}`;
}

/** The buttons stay while the sheet does, so that they keep the focus. */
export function showOwners(owners: OwnersReply | undefined): void {
  const isSame = JSON.stringify(owners) === JSON.stringify(shown);
  shown = owners;
  if (!isSame) {
    drawn = (owners?.spaces ?? []).map((space) => {
      const number = button({}, () => passOn(space), html('span', {}, `${space.number}`.padStart(2, '0')));
      return { space, number: placed(number, space.row, space.column), squares: squaresOf(space) };
    });
    board.replaceChildren(...drawn.flatMap(({ squares }) => squares), ...drawn.map(({ number }) => number));
    makeStop(board);
  }
  showSides();
}

export function setUpOwners(): void {
  const refit = { get: () => current().refit, set: (isOn = false) => step({ owners: { ...current(), refit: isOn } }) };
  byId('table-top').append(...tallies);
  byId('owner-tools').prepend(checkBox('Fit the turns again', refit));
  onClick('owners-back', () => current().changes.length > 0 && step({ owners: { ...current(), changes: [] } }));
  rove(board);
  watch(['owners', 'page'], showSides);
}
