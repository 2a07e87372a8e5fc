// The sheet's numbers by owner, where a click gives one to the next.
import type { JSX } from 'preact';
import { FACES } from '../../../games/paint/dice.js';
import { type Cell, isSameCell, type PlayerCount, SIDES, type Side } from '../../../games/paint/puzzle.js';
import { sharedSide, sidesOf } from '../../../games/paint/seating.js';
import type { SheetFacts } from '../../calls.js';
import type { Owners } from '../../request.js';
import { Button, ButtonList, CheckBox } from '../parts/controls.js';
import { patchBorders } from '../parts/patch-borders.js';
import { step } from '../state/history.js';
import { work } from '../state/work.js';
import { say } from '../words.js';

type Dealt = NonNullable<SheetFacts['owners']>;
type Space = Dealt['spaces'][number];

const areaOf = ({ row, column }: Cell): string => `${row + 1} / ${column + 1}`;

interface Owner {
  name: string;
  /** The first is the one that it is given numbers at. */
  sides: Side[];
  /** The largest sum that its dice make. */
  most: number;
}

/** The players of a sheet for two to four, whose `dice` are given, and otherwise the sides. */
function ownersAt(dice: number[]): Owner[] {
  const names = { B: say('bottom'), L: say('left'), T: say('top'), R: say('right') };
  if (dice.length < 2) return SIDES.map((side) => ({ name: names[side], sides: [side], most: Infinity }));
  const players = dice.length as PlayerCount;
  const shared = sharedSide(players);
  const own = dice.map((count, seat) => ({
    name: say('player', { number: seat + 1 }),
    sides: sidesOf(players, seat),
    most: FACES * count,
  }));
  return shared ? [...own, { name: say('everyone'), sides: [shared], most: Infinity }] : own;
}

export function OwnersView({ owners: { sheet, spaces }, dice }: { owners: Dealt; dice: number[] }): JSX.Element {
  // Changes that were made to another sheet do not count.
  const owners: Owners =
    work.owners?.sheet === sheet ? work.owners : { sheet, changes: [], refit: work.owners?.refit ?? false };
  const set = (changed: Partial<Owners>): void => step({ owners: { ...owners, ...changed } });
  const all = ownersAt(dice);
  const sideOf = (space: Space): Side => (owners.changes.find((other) => isSameCell(other, space)) ?? space).side;
  const ownerOf = (space: Space): Owner => all.find(({ sides }) => sides.includes(sideOf(space))) ?? all[0];

  const squaresOf = (space: Space): JSX.Element[] =>
    space.squares.map((square) => (
      <div
        class={`side-${ownerOf(space).sides[0]}`}
        style={{ gridArea: areaOf(square), borderWidth: patchBorders(space.squares, square, '1px') }}
      />
    ));

  const numberOf = (space: Space): JSX.Element => {
    const [{ row, column }, owner, digits] = [space, ownerOf(space), `${space.number}`.padStart(2, '0')];
    const inTurn = [...all, ...all].slice(all.indexOf(owner) + 1);
    const next = { row, column, side: (inTurn.find(({ most }) => most >= space.number) ?? owner).sides[0] };
    const passOn = (): void => set({ changes: [...owners.changes.filter((other) => !isSameCell(other, space)), next] });
    const label = `${digits}. ${say('row-row', { row: row + 1, column: column + 1 })}: ${owner.name}`;
    return (
      <Button class={`side-${owner.sides[0]}`} style={{ gridArea: areaOf(space) }} aria-label={label} onClick={passOn}>
        <span>{digits}</span>
      </Button>
    );
  };

  const isAsDealt = owners.changes.length === 0;
  return (
    <div id="owners">
      <p class="hint">{say(dice.length < 2 ? 'a-number-belongs-to-the' : 'pass-to-player')}</p>
      <div id="table-top">
        <ButtonList id="owned" aria-label={say('owners')}>
          {spaces.flatMap(squaresOf)}
          {spaces.map(numberOf)}
        </ButtonList>
        {all.map((owner) => (
          <b class={`tally side-${owner.sides[0]}`} style={{ gridArea: owner.sides[0] }}>
            {owner.name} · {spaces.filter((space) => ownerOf(space) === owner).length}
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
