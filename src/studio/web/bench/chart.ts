// The chance to win by turn, for each player count: a chart, and a table that is also its key.

import type { Odds } from '../../protocol.js';
import { byId, html, svg } from '../parts/dom.js';
import { say } from '../words/say.js';

const PLOT = { left: 34, right: 274, top: 8, bottom: 104 };
/** Turns shown before any game is won, and after the last budget. */
const [BEFORE, AFTER] = [1, 3];
const MOST_TICKS = 10;

const yOf = (share: number): number => PLOT.bottom - share * (PLOT.bottom - PLOT.top);

function chartShapes(odds: Odds[]): SVGElement[] {
  const rises = odds.map(({ curve, turns }) => Math.min(turns, curve.findLastIndex((share) => share < 0.02) + 1));
  const first = Math.max(0, Math.min(...rises) - BEFORE);
  const last = Math.min(odds[0].curve.length - 1, Math.max(...odds.map(({ turns }) => turns)) + AFTER);
  const turns = Array.from({ length: last - first + 1 }, (_, i) => first + i);
  const xOf = (turn: number): number => PLOT.left + ((turn - first) / (last - first)) * (PLOT.right - PLOT.left);
  const levels = [0, 0.5, 1].flatMap((share) => [
    svg('path', { class: 'rule', d: `M${PLOT.left} ${yOf(share)}H${PLOT.right}` }),
    svg('text', { x: PLOT.left - 5, y: yOf(share) + 3.5, 'text-anchor': 'end' }, `${share * 100}%`),
  ]);
  const ticks = turns
    .filter((turn) => turn % Math.ceil(turns.length / MOST_TICKS) === 0)
    .map((turn) => svg('text', { x: xOf(turn), y: PLOT.bottom + 15, 'text-anchor': 'middle' }, `${turn}`));
  const lines = odds.map(({ players, curve, turns: budget }) =>
    svg(
      'g',
      { class: `series players-${players}` },
      svg('polyline', { points: turns.map((turn) => `${xOf(turn)},${yOf(curve[turn])}`).join(' ') }),
      svg('circle', { cx: xOf(budget), cy: yOf(curve[budget]), r: 4 }),
    ),
  );
  return [...levels, ...ticks, ...lines];
}

function keyFor({ players }: Odds): HTMLElement {
  const line = svg('polyline', { points: '1,3 23,3' });
  const swatch = svg('svg', { class: `series players-${players}`, viewBox: '0 0 24 6', 'aria-hidden': 'true' }, line);
  return html('th', { scope: 'col' }, `${players}`, swatch);
}

export function showOdds(odds: Odds[]): void {
  const row = (name: string, cells: HTMLElement[]): HTMLElement =>
    html('tr', {}, html('th', { scope: 'row' }, name), ...cells);
  const percentOf = ({ percent }: Odds): string => (percent === undefined ? '–' : `${percent}%`);
  const cellsOf = (text: (each: Odds) => string): HTMLElement[] => odds.map((each) => html('td', {}, text(each)));
  byId('chart').replaceChildren(...chartShapes(odds));
  byId('odds-table').replaceChildren(
    row(say('Players'), odds.map(keyFor)),
    row(
      say('Turns'),
      cellsOf(({ turns }) => `${turns}`),
    ),
    row(say('Chance'), cellsOf(percentOf)),
  );
}
