// The first screen's illustrations, which are made of the gallery's pictures and the games' own parts.

import type { JSX } from 'preact';
import { CRAYONS, isCrayon } from '../../../core/crayons.js';
import { GRID } from '../../../core/mask.js';
import { PIPS } from '../../../page/dice.js';
import { cellShapes } from '../parts/thumbnail.js';
import { BLANK, type Cells, cellsOf } from '../state/cell-edits.js';
import { choices } from '../state/work.js';

type Shape = JSX.Element;

/** The cells of the large sheet that are still to be painted lie beyond this diagonal. */
const PAINTED_SO_FAR = 14;
const { R, O, Y, G, B, V } = CRAYONS;

const at = (x: number, y: number, turn: number, ...parts: Shape[]): Shape => (
  <g transform={`translate(${x} ${y}) rotate(${turn})`}>{parts}</g>
);
const paper = (width: number, height: number, fill = 'white', kind = 'leaf'): Shape => (
  <rect class={kind} x={-width / 2} y={-height / 2} width={width} height={height} fill={fill} />
);
const word = (text: string, size: number, fill: string, y = 0): Shape => (
  <text y={y + size * 0.36} font-size={size} fill={fill}>
    {text}
  </text>
);
const lines = (x: number, width: number, ys: number[]): Shape => (
  <path class="lines" d={ys.map((y) => `M${x} ${y}h${width}`).join('')} />
);
const cellsNamed = (wanted: string): Cells =>
  cellsOf(choices.gallery.find(({ name }) => name === wanted) ?? { mask: BLANK });

function picture(name: string, side: number, down = 0): Shape {
  return (
    <g transform={`translate(${-side / 2} ${down - side / 2}) scale(${side / GRID})`}>{cellShapes(cellsNamed(name))}</g>
  );
}

function die(face: number, side: number): Shape {
  const offset = (step: number): number => (step - 1) * side * 0.26;
  return (
    <g class="die">
      <rect x={-side / 2} y={-side / 2} width={side} height={side} rx={side / 5} />
      {PIPS[face - 1].map((place) => (
        <circle cx={offset(place % 3)} cy={offset(Math.floor(place / 3))} r={side * 0.09} />
      ))}
    </g>
  );
}

/** Each on a ground of 160 by 100. */
export const ART = {
  surprise: () => [at(72, 50, -5, paper(62, 78), word('?', 58, V.printed)), at(112, 72, 14, die(5, 26))],
  young: () => [at(80, 50, 4, paper(70, 78), picture('duck', 56)), at(40, 74, -14, die(3, 24))],
  picture() {
    const [sky, sun] = [at(0, -4, 0, paper(46, 44, '#bfe0fa', '')), <circle cx={10} cy={-14} r={6} fill={Y.printed} />];
    const hills = <path d="M-23 18V8l14-18L5 8l7-7 11 11v6z" fill={G.printed} />;
    return [at(54, 50, -8, paper(54, 62), sky, sun, hills), at(103, 52, 6, paper(62, 72), picture('cat', 50))];
  },
  mural: () => [
    <path class="lines" d="M4 26q76 26 152 0" fill="none" />,
    ...[R, O, G, B].map(({ printed }, i) =>
      at(26 + 36 * i, i % 3 ? 57 : 51, (1.5 - i) * 7, paper(32, 42), word('MAYA'[i], 28, printed)),
    ),
  ],
  cards: () => [
    at(80, 42, 0, paper(88, 60), word('10', 40, R.printed, -4)),
    at(52, 74, -12, die(4, 28)),
    at(108, 74, 10, die(6, 28)),
  ],
  rules() {
    const text = [lines(-4, 28, [-28, -20]), lines(-23, 47, [-4, 5, 14, 23, 32])];
    return [at(80, 50, -3, paper(64, 80), ...text, at(-16, -24, 0, die(5, 16)))];
  },
  booklet: () => [
    at(92, 51, 9, paper(58, 76)),
    at(84, 50, 2, paper(58, 76)),
    at(72, 50, -6, paper(60, 78, Y.printed), picture('rocket', 44, -8), lines(-18, 36, [26])),
  ],
  class: () =>
    ['fish', 'owl', 'apple'].map((name, i) =>
      at(33 + 47 * i, i === 1 ? 47 : 52, (i - 1) * 7, paper(44, 62), picture(name, 34, -7), lines(-14, 28, [21])),
    ),
} satisfies Record<string, () => Shape[]>;

/** A game under way: each number of the picture is its row plus its column. */
export function SheetInPlay(): Shape {
  const squares = cellsNamed('butterfly').flatMap((line, row) =>
    [...line].map((ink, column) => {
      const number = ink === '.' ? 31 + ((row * 29 + column * column * 7 + column * 11) % 68) : row + column + 2;
      const parts =
        isCrayon(ink) && row + column < PAINTED_SO_FAR
          ? [paper(10, 10, CRAYONS[ink].printed, 'cell')]
          : [paper(10, 10, 'white', 'cell'), word(`${number}`.padStart(2, '0'), 5, '#55606e')];
      return at(column * 10 - 55, row * 10 - 55, 0, ...parts);
    }),
  );
  return (
    <svg id="hero-art" class="art" viewBox="0 0 200 148" aria-hidden="true">
      {at(106, 74, 4, paper(132, 132), ...squares)}
      {[at(16, 108, -16, die(5, 22)), at(40, 128, 12, die(3, 22)), at(184, 38, 20, die(6, 22))]}
    </svg>
  );
}
