// The sheet's numbers by owner, where a click gives one to the next side.
import type { JSX } from 'preact';
import { type Cell, SIDES, type Side } from '../../../games/paint/puzzle.js';
import type { SheetFacts } from '../../calls.js';
import type { Owners } from '../../request.js';
import { Button, ButtonList, CheckBox } from '../parts/controls.js';
import { step } from '../state/history.js';
import { work } from '../state/work.js';
import { say } from '../words.js';

type Dealt = NonNullable<SheetFacts['owners']>;
type Space = Dealt['spaces'][number];

/** From the top, clockwise, as CSS lists borders. */
const NEIGHBOURS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

const isAt = (row: number, column: number) => (other: Cell) => other.row === row && other.column === column;
const areaOf = ({ row, column }: Cell): string => `${row + 1} / ${column + 1}`;

export function OwnersView({ owners: { sheet, spaces } }: { owners: Dealt }): JSX.Element {
  // Changes that were made to another sheet do not count.
  const owners: Owners =
    work.owners?.sheet === sheet ? work.owners : { sheet, changes: [], refit: work.owners?.refit ?? false };
  const set = (changed: Partial<Owners>): void => step({ owners: { ...owners, ...changed } });
  const names: Record<Side, string> = { B: say('bottom'), L: say('left'), T: say('top'), R: say('right') };
  const sideOf = ({ row, column, side }: Space): Side => owners.changes.find(isAt(row, column))?.side ?? side;

  /** A patch has a border wherever the next square is not its own. */
  const squaresOf = (space: Space): JSX.Element[] =>
    space.squares.map((square) => {
      const borders = NEIGHBOURS.map(([down, right]) =>
        space.squares.some(isAt(square.row + down, square.column + right)) ? '0' : '1px',
      );
      return (
        <div class={`side-${sideOf(space)}`} style={{ gridArea: areaOf(square), borderWidth: borders.join(' ') }} />
      );
    });

  const numberOf = (space: Space): JSX.Element => {
    const [{ row, column }, side, digits] = [space, sideOf(space), `${space.number}`.padStart(2, '0')];
    const next = { row, column, side: SIDES[(SIDES.indexOf(side) + 1) % SIDES.length] };
    const passOn = (): void => set({ changes: [...owners.changes.filter((other) => !isAt(row, column)(other)), next] });
    const label = `${digits}. ${say('row-row', { row: row + 1, column: column + 1 })}: ${names[side]}`;
    return (
      <Button class={`side-${side}`} style={{ gridArea: areaOf(space) }} aria-label={label} onClick={passOn}>
        <span>{digits}</span>
      </Button>
    );
  };

  const isAsDealt = owners.changes.length === 0;
  return (
    <div id="owners">
      <p class="hint">{say('a-number-belongs-to-the')}</p>
      <div id="table-top">
        <ButtonList id="owned" aria-label={say('owners')}>
          {spaces.flatMap(squaresOf)}
          {spaces.map(numberOf)}
        </ButtonList>
        {SIDES.map((side) => (
          <b class={`tally side-${side}`} style={{ gridArea: side }}>
            {names[side]} · {spaces.filter((space) => sideOf(space) === side).length}
          </b>
        ))}
      </div>
      <div class="between">
        <CheckBox
          label={say('fit-the-turns-again')}
          bound={{ get: () => owners.refit, set: (refit) => set({ refit }) }}
        />
        <Button
          class="small"
          aria-disabled={isAsDealt}
          onClick={() => isAsDealt || set({ changes: [] })}
          text="as-dealt"
        />
      </div>
    </div>
  );
}
