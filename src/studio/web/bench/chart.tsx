// The chance to win by turn, for each player count: a chart, and a table that is also its key.
import type { JSX } from 'preact';
import { REFERENCE_PLAYERS } from '../../../games/paint/puzzle.js';
import type { Odds, SheetFacts } from '../../calls.js';
import { say } from '../words.js';

const PLOT = { left: 34, right: 274, top: 6, bottom: 76 };
/** Turns shown before any game is won, and after the last budget. */
const [BEFORE, AFTER] = [1, 3];
const MOST_TICKS = 10;

const yOf = (share: number): number => PLOT.bottom - share * (PLOT.bottom - PLOT.top);

function Chart({ odds }: { odds: Odds[] }): JSX.Element {
  const rises = odds.map(({ curve, turns }) => Math.min(turns, curve.findLastIndex((share) => share < 0.02) + 1));
  const first = Math.max(0, Math.min(...rises) - BEFORE);
  const last = Math.min(odds[0].curve.length - 1, Math.max(...odds.map(({ turns }) => turns)) + AFTER);
  const turns = Array.from({ length: last - first + 1 }, (_, i) => first + i);
  const ticks = turns.filter((turn) => turn % Math.ceil(turns.length / MOST_TICKS) === 0);
  const xOf = (turn: number): number => PLOT.left + ((turn - first) / (last - first)) * (PLOT.right - PLOT.left);
  return (
    <svg id="chart" viewBox="0 0 282 94" role="img" aria-label={say('chance-to-win')}>
      {[0, 0.5, 1].map((share) => [
        <path class="rule" d={`M${PLOT.left} ${yOf(share)}H${PLOT.right}`} />,
        <text x={PLOT.left - 5} y={yOf(share) + 3.5} text-anchor="end">
          {share * 100}%
        </text>,
      ])}
      {ticks.map((turn) => (
        <text x={xOf(turn)} y={PLOT.bottom + 15} text-anchor="middle">
          {turn}
        </text>
      ))}
      {odds.map(({ players, curve, turns: budget }) => (
        <g class={`series players-${players}`}>
          <polyline points={turns.map((turn) => `${xOf(turn)},${yOf(curve[turn])}`).join(' ')} />
          <circle cx={xOf(budget)} cy={yOf(curve[budget])} r={4} />
        </g>
      ))}
    </svg>
  );
}

function OddsTable({ odds }: { odds: Odds[] }): JSX.Element {
  const row = (name: string, cell: (each: Odds) => JSX.Element): JSX.Element => (
    <tr>
      <th scope="row">{name}</th>
      {odds.map(cell)}
    </tr>
  );
  const key = ({ players }: Odds): JSX.Element => (
    <th scope="col">
      {players}
      <svg class={`series players-${players}`} viewBox="0 0 24 6" aria-hidden="true">
        <polyline points="1,3 23,3" />
      </svg>
    </th>
  );
  return (
    <table id="odds-table">
      <tbody>
        {row(say('option.players'), key)}
        {row(say('turns'), ({ turns }) => (
          <td>{turns}</td>
        ))}
        {REFERENCE_PLAYERS.toSorted().map(
          (player) =>
            odds[0].percents[player] !== undefined &&
            row(say(`player.${player}`), ({ percents }) => <td>{percents[player]}%</td>),
        )}
      </tbody>
    </table>
  );
}

function summaryOf({ spaces, sums, numbering, dice }: SheetFacts): string {
  const numberings = {
    classic: say('classic-numbering'),
    tuned: say('tuned-numbering'),
    saved: say('numbers-as-saved'),
  };
  return [
    say('count.numbers', { count: spaces }),
    say('sums-least-most', sums),
    say('count.dice', { dice: new Set(dice).size > 1 ? dice.join(' / ') : dice[0] }),
    numberings[numbering],
  ].join(' · ');
}

export function Measured({ facts, busy }: { facts?: SheetFacts; busy: boolean }): JSX.Element {
  return (
    <div id="measured" aria-busy={busy}>
      <h3>{say('chance-to-win')}</h3>
      <p id="facts" class="hint" role="status">
        {facts ? summaryOf(facts) : say('no-sheet-yet')}
      </p>
      {facts && (
        <div>
          <Chart odds={facts.odds} />
          <OddsTable odds={facts.odds} />
          {facts.stars && <p id="stars">{say('stars', { two: facts.stars[0], three: facts.stars[1] })}</p>}
          <p class="hint">{say(`simulated.${facts.player}`)}</p>
        </div>
      )}
    </div>
  );
}
