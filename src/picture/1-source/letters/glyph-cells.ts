// One character of the embedded fonts as cells: its body, with its accents and dots set clear of it.

import { notice } from '../../../core/notice.js';
import { type BuiltInFamily, builtInFont, type Font } from '../../../page/look/font.js';
import type { Box } from '../../../raster/box.js';
import { boundsOf, cropped, isSet, pixelsOf, type Stencil, stencilFrom } from '../../../raster/stencil.js';
import { type CentreLine, centreLineOf, fitToCells } from './centre-line.js';
import { renderInk } from './ink.js';
import { NARROW_COLUMNS, narrowLetter } from './narrow-letters.js';

/** A part of a character. Its box is in cap heights, from the pen's place on the baseline, with y down. */
interface Part extends Box {
  line: CentreLine;
}

export interface Letter {
  body: Part;
  /** The character that the body is: E for É, but Ę for Ę, whose hook is joined on. */
  base: string;
  /** Accents and dots, the nearest to the body first. */
  marks: Part[];
  /** A second accent above, as in Vietnamese. There is no room to stack them, so it stands beside the first. */
  secondAccent?: Part;
}

export interface LetterSize {
  /** The height of a capital. */
  capRows: number;
  pen: 1 | 2;
  mostColumns: number;
}

/** Rows count down from the baseline, so most are negative. */
export interface Cell {
  row: number;
  column: number;
}

export interface LetterCells {
  cells: Cell[];
  width: number;
  faithful: boolean;
}

/** For letters that are not `faithful`. */
export const RUN_TOGETHER = notice('strokes-run-together');

const CAP_PIXELS = 90;
/** The room given to a glyph, in cap heights. */
const GLYPH_ROOM = { left: -0.6, top: -1.8, width: 3, height: 2.4 };
/** In cap heights: no thicker than this is one stroke, and no taller than this is a mark. */
const STROKE = 0.21;
const MARK = 0.36;
// Nunito's I is a bare bar, the tail of its Q hangs like a q's, and its few Greek letters are mathematical signs.
const BETTER_IN_NOTO = /^[IІQ\p{Script=Greek}]/u;

/** Nunito comes first: its strokes are even and round-ended, so their centre lines do not fork. It has no Greek. */
export function fontFor(character: string): Font | undefined {
  const plain = character.normalize('NFD');
  const families: BuiltInFamily[] = BETTER_IN_NOTO.test(plain) ? ['noto-sans'] : ['nunito', 'noto-sans'];
  for (const family of families) {
    const font = builtInFont(family, 'regular');
    if (font.covers(character)) return font;
  }
  return undefined;
}

/** The runs of rows that have ink. */
function bandsOf(ink: Stencil): { top: number; bottom: number }[] {
  const bands: { top: number; bottom: number }[] = [];
  for (let y = 0; y < ink.height; y++) {
    if (!ink.bits.subarray(y * ink.width, (y + 1) * ink.width).includes(1)) continue;
    const last = bands.at(-1);
    if (last?.bottom === y) last.bottom++;
    else bands.push({ top: y, bottom: y + 1 });
  }
  return bands;
}

function partOf(ink: Stencil, top: number, bottom: number): Part {
  const band = cropped(ink, { x: 0, y: top, width: ink.width, height: bottom - top });
  const box = boundsOf(band);
  return {
    line: centreLineOf(cropped(band, box)),
    x: box.x / CAP_PIXELS + GLYPH_ROOM.left,
    y: top / CAP_PIXELS + GLYPH_ROOM.top,
    width: box.width / CAP_PIXELS,
    height: box.height / CAP_PIXELS,
  };
}

/** Nothing for a character that leaves no ink. */
export async function readLetter(character: string, font: Font): Promise<Letter | undefined> {
  const [, base, first, second] = /^(.)(\p{M})([\u0300-\u0314])$/u.exec(character.normalize('NFD')) ?? [];
  if (second && first <= '\u0314') {
    const [one, other] = await Promise.all([first, second].map((mark) => readLetter((base + mark).normalize(), font)));
    return one && { ...one, secondAccent: other?.marks[0] };
  }
  const { left, top, width, height } = GLYPH_ROOM;
  const ink = await renderInk(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width * CAP_PIXELS}" height="${height * CAP_PIXELS}" viewBox="${left} ${top} ${width} ${height}">` +
      `<path transform="scale(${1 / (1000 * font.capHeight)})" d="${font.outline(character).path}"/></svg>`,
  );
  const bands = bandsOf(ink);
  if (bands.length === 0) return undefined;
  const tall = bands.filter((band) => band.bottom - band.top > MARK * CAP_PIXELS);
  // A sign such as = or : is all small parts, and is drawn as one.
  const inBody = tall.length > 0 ? tall : bands;
  const [highest, last] = [inBody[0], inBody[inBody.length - 1]];
  const marks = [...bands.slice(0, bands.indexOf(highest)).reverse(), ...bands.slice(bands.indexOf(last) + 1)];
  const body = partOf(ink, highest.top, last.bottom);
  return {
    body,
    base: marks.length > 0 ? character.normalize('NFD')[0] : character,
    marks: marks.map((band) => partOf(ink, band.top, band.bottom)),
  };
}

function cellsOf(ink: Stencil, top: number, left: number): Cell[] {
  return pixelsOf(ink).map((i) => ({ row: top + Math.floor(i / ink.width), column: left + (i % ink.width) }));
}

// In columns: a lopsided letter narrower than this needs no middle column.
const NARROW_SPAN = 1.8;
// Rounds a width up a little sooner than down.
const LEAN_TO_WIDER = 0.1;

/** The columns that the body would take with room to spare. Its centre lines span an odd number, so it has a middle. */
export function naturalColumns({ body }: Letter, { capRows, pen }: Omit<LetterSize, 'mostColumns'>): number {
  if (body.width <= STROKE) return pen;
  const span = ((body.width - STROKE / 2) * (capRows - pen)) / (1 - STROKE / 2);
  return (
    (span < NARROW_SPAN && !body.line.mirrorsAcross ? 1 : Math.max(2, 2 * Math.round(span / 2 + LEAN_TO_WIDER))) + pen
  );
}

// In strokes.
const WIDEST_DOT = 1.3;
const FLAT_MARK = 0.7;
// Its width over its height.
const TILDE_PROPORTION = 1.8;

/** Marks are too small for their true size, so each kind has one that reads: dots by the pen, the rest thin. */
function markCells({ line, width, height }: Part, pen: 1 | 2): Stencil {
  const { pieces, counters } = line.shape;
  if (height <= STROKE && width <= pieces * STROKE * WIDEST_DOT) {
    return stencilFrom(pieces * (pen + 1) - 1 + (pieces > 1 ? pen - 1 : 0), pen, (x) => x % (2 * pen) < pen);
  }
  if (counters > 0) return fitToCells(line, 3, 3, 1).cells;
  const rows = height <= STROKE * FLAT_MARK ? 1 : 2;
  const columns = pieces > 1 ? 5 : line.mirrorsAcross ? 3 : width > TILDE_PROPORTION * height ? 4 : 2;
  // A tilde's waves are finer than cells, so it is the least that waves.
  if (columns === 4) return stencilFrom(columns, 2, (x, y) => x % 2 !== y);
  const { cells } = fitToCells(line, columns, rows, 1);
  if (pen === 1 || columns > 3) return cells;
  // Over a bold letter a mirrored mark doubles its middle column, to stay centred, and a slanted one its stroke.
  return stencilFrom(columns + 1, rows, (x, y) =>
    line.mirrorsAcross ? isSet(cells, x > 1 ? x - 1 : x, y) : isSet(cells, x, y) || isSet(cells, x - 1, y),
  );
}

function sideBySide(one: Stencil, other: Stencil): Stencil {
  const height = Math.max(one.height, other.height);
  return stencilFrom(
    one.width + 1 + other.width,
    height,
    (x, y) => isSet(one, x, y) || isSet(other, x - one.width - 1, y),
  );
}

// In cap heights.
const CAP_OVERSHOOT = 0.1;
const BASELINE_OVERSHOOT = 0.05;
// As a share of the body's width.
const NEARLY_CENTRED = 0.2;

export function drawLetter(letter: Letter, size: LetterSize): LetterCells {
  const { body, marks, secondAccent } = letter;
  const { capRows, pen, mostColumns } = size;
  // Round letters overshoot, and ascenders top the capitals, by less than is worth a row.
  const rowAt = (y: number): number =>
    Math.round((Math.abs(y + 1) < CAP_OVERSHOOT ? -1 : Math.abs(y) < BASELINE_OVERSHOOT ? 0 : y) * capRows);
  let top = rowAt(body.y);
  const rows = body.height <= STROKE ? pen : Math.max(pen, rowAt(body.y + body.height) - top);
  let columns = Math.min(mostColumns, naturalColumns(letter, size));
  if (body.line.mirrorsAcross && (columns - pen) % 2 === 1) columns--;
  const hinted = pen === 1 && columns <= NARROW_COLUMNS + 1 ? narrowLetter(letter.base, rows) : undefined;
  const fit = hinted ? { cells: hinted, faithful: true } : fitToCells(body.line, columns, rows, pen);
  columns = fit.cells.width;
  const cells = cellsOf(fit.cells, top, 0);
  let bottom = top + rows;
  for (const mark of marks) {
    const own = markCells(mark, pen);
    const ink = secondAccent ? sideBySide(own, markCells(secondAccent, pen)) : own;
    const middle = body.width <= STROKE ? 0.5 : (mark.x + mark.width / 2 - body.x) / body.width;
    const centred = Math.abs(middle - 0.5) < NEARLY_CENTRED ? 0.5 : middle;
    const wanted = Math.round(centred * columns - ink.width / 2);
    const left = ink.width > columns ? wanted : Math.max(0, Math.min(columns - ink.width, wanted));
    if (mark.y < body.y) {
      top -= ink.height + 1;
      cells.push(...cellsOf(ink, top, left));
    } else {
      cells.push(...cellsOf(ink, bottom + 1, left));
      bottom += ink.height + 1;
    }
  }
  const left = Math.min(...cells.map(({ column }) => column));
  const width = Math.max(...cells.map(({ column }) => column)) - left + 1;
  return { cells: cells.map(({ row, column }) => ({ row, column: column - left })), width, faithful: fit.faithful };
}
