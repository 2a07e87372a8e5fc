// The sheet's grid. Each patch is one button, which stands on its number and reaches over its other squares.
import type { JSX } from 'preact';
import { CRAYONS, crayonAt } from '../../../core/crayons.js';
import { ownerShape } from '../../../games/paint/pages/ownership.js';
import {
  type Cell,
  isForJuniors,
  isSameCell,
  type NumberedSquare,
  numberedSquares,
  patchAt,
  squaresByPatch,
} from '../../../games/paint/puzzle.js';
import { ButtonList } from '../parts/controls.js';
import { patchBorders } from '../parts/patch-borders.js';
import { say } from '../words.js';
import type { Match } from './match.js';

const MS_A_SQUARE = 70;

/** The shape that marks a player's numbers on paper too. */
export function OwnerMark({ seat }: { seat: number }): JSX.Element {
  const shape = ownerShape(seat, 0, 0, 1, {});
  return (
    <svg class="mark" viewBox="-0.56 -0.56 1.12 1.12" aria-hidden="true">
      {shape.kind === 'rect' && (
        <rect x={shape.x} y={shape.y} width={shape.width} height={shape.height} rx={shape.radius} />
      )}
      {shape.kind === 'polygon' && <polygon points={`${shape.points}`} />}
    </svg>
  );
}

export function Board({ match, pointedAt }: { match: Match; pointedAt?: Cell }): JSX.Element {
  const { puzzle, game } = match;
  const [numbered, patches] = [numberedSquares(puzzle), squaresByPatch(puzzle)];
  const edge = isForJuniors(puzzle) ? 0 : 1;

  const patchOf = (space: NumberedSquare): JSX.Element => {
    const { row, column, number } = space;
    const squares = patches.get(patchAt(puzzle, row, column)) ?? [];
    const [owner, isPainted] = [match.ownerOf(space), match.isPainted(space)];
    const crayon = puzzle.colours && crayonAt(puzzle.colours, row, column);
    const label = [
      number,
      say('row-row', { row: row + 1, column: column + 1 }),
      isPainted ? say('play.is-painted') : game.players > 1 && match.nameOf(owner),
    ];
    const classes = [
      game.players > 1 && `seat-${owner}`,
      game.isFree(space) && 'mine',
      isPainted && 'painted',
      pointedAt && isSameCell(pointedAt, space) && 'pointed',
    ];
    const squareOf = (square: Cell): JSX.Element => {
      const [down, right] = [square.row - row, square.column - column];
      const style = {
        translate: `${right * 100}% ${down * 100}%`,
        borderWidth: puzzle.patches ? patchBorders(squares, square, 'max(1px, 0.06em)') : 0,
        transitionDelay: isPainted ? `${MS_A_SQUARE * (Math.abs(down) + Math.abs(right))}ms` : '0s',
      };
      return <i style={style} />;
    };
    return (
      <button
        type="button"
        class={classes.filter(Boolean).join(' ')}
        style={{ gridArea: `${row + 1 + edge} / ${column + 1 + edge}`, '--paint': crayon && CRAYONS[crayon].printed }}
        aria-label={label.filter(Boolean).join('. ')}
        onClick={() => match.paint(space)}
      >
        {squares.map(squareOf)}
        {game.players > 1 && owner !== undefined && <OwnerMark seat={owner} />}
        <span>{number}</span>
      </button>
    );
  };

  const header = (number: number, gridArea: string, isLit: boolean): JSX.Element => (
    <b class={isLit ? 'lit' : undefined} style={{ gridArea }} aria-hidden="true">
      {number}
    </b>
  );
  return (
    <div class="sheet">
      <ButtonList
        id="play-board"
        aria-label={say('sheet')}
        disabled={game.finished}
        style={{ '--side': puzzle.numbers.length + edge }}
      >
        {edge > 0 && puzzle.rowHeaders.map((number, i) => header(number, `${i + 2} / 1`, pointedAt?.row === i))}
        {edge > 0 && puzzle.columnHeaders.map((number, i) => header(number, `1 / ${i + 2}`, pointedAt?.column === i))}
        {numbered.map(patchOf)}
      </ButtonList>
    </div>
  );
}
