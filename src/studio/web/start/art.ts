// The first screen's illustrations, which are made of the gallery's pictures and the games' own parts.
import { CRAYONS, type Crayon, isCrayon } from '../../../core/crayons.js';
import { GRID } from '../../../core/mask.js';
import type { Listed } from '../../protocol.js';
import { type Child, svg } from '../parts/dom.js';
import { cellShapes } from '../parts/thumbnail.js';
import { BLANK, type Cells } from '../state/cell-edits.js';

const PIPS: Record<number, number[]> = { 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };
/** The cells of the large sheet that are still to be painted lie beyond this diagonal. */
const PAINTED_SO_FAR = 14;

const scene = (...parts: Child[]): SVGElement =>
  svg('svg', { class: 'art', viewBox: '0 0 160 100', 'aria-hidden': 'true' }, ...parts);
const at = (x: number, y: number, turn: number, ...parts: Child[]): SVGElement =>
  svg('g', { transform: `translate(${x} ${y}) rotate(${turn})` }, ...parts);
const paper = (width: number, height: number, fill = 'white'): SVGElement =>
  svg('rect', { class: 'leaf', x: -width / 2, y: -height / 2, width, height, rx: 3, fill });
const word = (text: string, size: number, fill: string, y = 0): SVGElement =>
  svg('text', { y: y + size * 0.36, 'font-size': size, fill }, text);
const lines = (x: number, width: number, ys: number[]): SVGElement =>
  svg('path', { class: 'lines', d: ys.map((y) => `M${x} ${y}h${width}`).join('') });
const crayon = (letter: Crayon): string => CRAYONS[letter].printed;

function cellsNamed(gallery: Listed[], wanted: string): Cells {
  const found = gallery.find(({ name }) => name === wanted);
  return found?.colours ?? found?.mask ?? BLANK;
}

function picture(gallery: Listed[], name: string, side: number, down = 0): SVGElement {
  const transform = `translate(${-side / 2} ${down - side / 2}) scale(${side / GRID})`;
  return svg('g', { transform }, ...cellShapes(cellsNamed(gallery, name)));
}

function die(face: number, side: number): SVGElement {
  const pip = (place: number): SVGElement =>
    svg('circle', {
      cx: ((place % 3) - 1) * side * 0.26,
      cy: (Math.floor(place / 3) - 1) * side * 0.26,
      r: side * 0.09,
    });
  const body = svg('rect', { x: -side / 2, y: -side / 2, width: side, height: side, rx: side / 5 });
  return svg('g', { class: 'die' }, body, ...PIPS[face].map(pip));
}

export const ART = {
  surprise: () => scene(at(72, 50, -5, paper(62, 78), word('?', 58, crayon('V'))), at(112, 72, 14, die(5, 26))),
  young: (gallery) => scene(at(80, 50, 4, paper(70, 78), picture(gallery, 'duck', 56)), at(40, 74, -14, die(3, 24))),
  picture(gallery) {
    const view = [
      svg('rect', { x: -23, y: -26, width: 46, height: 44, fill: '#bfe0fa' }),
      svg('circle', { cx: 10, cy: -14, r: 6, fill: crayon('Y') }),
      svg('path', { d: 'M-23 18V8l14-18L5 8l7-7 11 11v6z', fill: crayon('G') }),
    ];
    return scene(at(54, 50, -8, paper(54, 62), ...view), at(103, 52, 6, paper(62, 72), picture(gallery, 'cat', 50)));
  },
  mural: () =>
    scene(
      svg('path', { class: 'lines', d: 'M4 26q76 26 152 0', fill: 'none' }),
      ...(
        [
          ['M', 'R'],
          ['A', 'O'],
          ['Y', 'G'],
          ['A', 'B'],
        ] as const
      ).map(([letter, ink], i) =>
        at(26 + 36 * i, i % 3 ? 57 : 51, (1.5 - i) * 7, paper(32, 42), word(letter, 28, crayon(ink))),
      ),
    ),
  cards: () =>
    scene(
      at(80, 42, 0, paper(88, 60), word('10', 40, crayon('R'), -4)),
      at(52, 74, -12, die(4, 28)),
      at(108, 74, 10, die(6, 28)),
    ),
  rules: () =>
    scene(
      at(
        80,
        50,
        -3,
        paper(64, 80),
        lines(-4, 28, [-28, -20]),
        lines(-23, 47, [-4, 5, 14, 23, 32]),
        at(-16, -24, 0, die(5, 16)),
      ),
    ),
  booklet: (gallery) =>
    scene(
      at(92, 51, 9, paper(58, 76)),
      at(84, 50, 2, paper(58, 76)),
      at(72, 50, -6, paper(60, 78, crayon('Y')), picture(gallery, 'rocket', 44, -8), lines(-18, 36, [26])),
    ),
  class: (gallery) =>
    scene(
      ...['fish', 'owl', 'apple'].map((name, i) =>
        at(
          33 + 47 * i,
          i === 1 ? 47 : 52,
          (i - 1) * 7,
          paper(44, 62),
          picture(gallery, name, 34, -7),
          lines(-14, 28, [21]),
        ),
      ),
    ),
} satisfies Record<string, (gallery: Listed[]) => Element>;

/** A game under way: each number of the picture is its row plus its column. */
export function sheetInPlay(gallery: Listed[]): SVGElement {
  const squares = cellsNamed(gallery, 'butterfly').flatMap((line, row) =>
    [...line].map((ink, column) => {
      const isPainted = isCrayon(ink) && row + column < PAINTED_SO_FAR;
      const number = ink === '.' ? 31 + ((row * 29 + column * column * 7 + column * 11) % 68) : row + column + 2;
      const square = svg('rect', {
        class: 'cell',
        x: -5,
        y: -5,
        width: 10,
        height: 10,
        fill: isPainted ? crayon(ink) : 'white',
      });
      return at(
        column * 10 - 55,
        row * 10 - 55,
        0,
        square,
        ...(isPainted ? [] : [word(`${number}`.padStart(2, '0'), 5, '#55606e')]),
      );
    }),
  );
  const dice = [at(16, 108, -16, die(5, 22)), at(40, 128, 12, die(3, 22)), at(184, 38, 20, die(6, 22))];
  return svg('svg', { class: 'art', viewBox: '0 0 200 148' }, at(106, 74, 4, paper(132, 132), ...squares), ...dice);
}
