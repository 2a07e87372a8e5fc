// Where things go on the paper: margins, the gutter of a book, and the slots of 1, 2 or 4 to a page.
import type { Box, Size } from '../raster/box.js';
import { smallestType } from './fit.js';
import type { Look } from './look/look.js';
import { PAPERS } from './look/paper.js';
import { MM_PER_POINT, type Shape } from './page.js';
import { BOOK_MARGIN, leastInnerMargin } from './print-on-demand.js';
import { lines, range } from './shapes.js';

export const PER_PAGE = [1, 2, 4] as const;
export type PerPage = (typeof PER_PAGE)[number];

export interface Layout {
  paper: Size;
  look: Look;
  /** Left out, sheets print one to a page and scorecards two. */
  perPage?: PerPage;
  /** Laid out for binding, by the rules of print on demand. */
  book: boolean;
  pageNumbers: boolean;
  /** No ink comes nearer to any edge, in millimetres. Left out, the margins suit the paper. */
  margin?: number;
  /** Pages that are written on have blank backs. */
  duplex?: boolean;
  /** How many pages a book's gutter allows for. */
  thickness?: number;
}

/** Many printers cannot print this near to an edge, and many inkjets not this near to the one that leaves them last. */
const [UNPRINTABLE, UNPRINTABLE_FOOT] = [6.5, 14.5];
const HOME_PAPERS = [PAPERS.a4, PAPERS.letter, PAPERS.legal];
/** Outlines and the tails of letters reach this far out of what is laid out. */
const OVERHANG = 0.5;
/** A book's inner margin has this much over the least, for the hand that writes beside the binding. */
const [HAND_ROOM, POCKET_HAND_ROOM] = [8, 4.5];
/** On paper with a shorter side or less area than this, about A6, a book's margins would leave no room for a game. */
const POCKET = { side: 107, area: 16_000 };
/** Between a slot and its cut line. */
const CUT_CLEARANCE = 4.5;
const [FOOTER_HEIGHT, LOGO_HEIGHT, FOOTER_GAP] = [3, 8, 1.5];

type Margins = Record<'top' | 'bottom' | 'outer' | 'inner', number>;

function isHomePaper(width: number, height: number): boolean {
  return HOME_PAPERS.some((paper) => Math.abs(paper.width - width) < 1 && Math.abs(paper.height - height) < 1);
}

export function isPocketSize({ width, height }: Size): boolean {
  return Math.min(width, height) < POCKET.side || width * height < POCKET.area;
}

/** Where there is no ink. On its side, a page may go through a printer with either short edge last. */
export function clearMargins({ paper, book, margin, thickness = 0 }: Layout): Margins {
  const pocket = isPocketSize(paper);
  const least = margin ?? (book && !pocket ? BOOK_MARGIN : UNPRINTABLE);
  const fedLast = (isSo: boolean): number => (isSo && margin === undefined ? UNPRINTABLE_FOOT : least);
  const outer = fedLast(isHomePaper(paper.height, paper.width));
  const inner = book ? Math.max(outer, leastInnerMargin(thickness) + (pocket ? POCKET_HAND_ROOM : HAND_ROOM)) : outer;
  return { top: least, bottom: fedLast(isHomePaper(paper.width, paper.height)), outer, inner };
}

/** The least size of the type in the footer, in points. */
export function smallestInFooter({ look, paper }: Layout): number {
  return smallestType(look, { width: paper.width - 24, height: paper.height - 30 });
}

/** The strip for the logo, the template's footer and the page number. It has no height if there are none. */
export function footerStrip(layout: Layout): Pick<Box, 'y' | 'height'> {
  const { logo, footer } = layout.look.template;
  const words =
    layout.pageNumbers || footer ? Math.max(FOOTER_HEIGHT, smallestInFooter(layout) * MM_PER_POINT * 1.15) : 0;
  const height = logo ? LOGO_HEIGHT : words;
  return { y: layout.paper.height - clearMargins(layout).bottom - OVERHANG - height, height };
}

/** The part of a page that is drawn on. In a book, it is that of a left-hand page. */
export function printArea(layout: Layout, perPage: PerPage = 1): Box {
  const { width, height } = layout.paper;
  const clear = clearMargins(layout);
  const roomy = perPage === 1 && layout.margin === undefined ? Math.min(12, (Math.min(width, height) - 100) / 9) : 0;
  const [x, y] = [Math.max(clear.outer + OVERHANG, roomy), Math.max(clear.top + OVERHANG, roomy - 1)];
  const footer = footerStrip(layout);
  const bottom = Math.min(height - y, footer.y - (footer.height && FOOTER_GAP));
  return { x, y, width: width - x - Math.max(x, clear.inner + OVERHANG), height: bottom - y };
}

/** How far the print area moves right on a page, counted from 0. A book starts on a right-hand page. */
export function gutterShift(layout: Layout, pageIndex: number): number {
  const { inner, outer } = clearMargins(layout);
  return pageIndex % 2 === 0 ? inner - outer : 0;
}

function rowsAndColumns({ paper }: Layout, perPage: PerPage): [number, number] {
  if (perPage !== 2) return perPage === 1 ? [1, 1] : [2, 2];
  return paper.height >= paper.width ? [2, 1] : [1, 2];
}

/** In reading order. All have the same size. */
export function slotsOf(layout: Layout, perPage: PerPage): Box[] {
  const area = printArea(layout, perPage);
  const [rows, columns] = rowsAndColumns(layout, perPage);
  const gap = 2 * CUT_CLEARANCE;
  const [width, height] = [(area.width + gap) / columns - gap, (area.height + gap) / rows - gap];
  return range(perPage).map((i) => ({
    x: area.x + (i % columns) * (width + gap),
    y: area.y + Math.floor(i / columns) * (height + gap),
    width,
    height,
  }));
}

/** Dashed lines to cut along. */
export function cutMarks(layout: Layout, perPage: PerPage): Shape[] {
  const { x, y, width, height } = printArea(layout, perPage);
  const [rows, columns] = rowsAndColumns(layout, perPage);
  const dashes = (start: number, length: number): number[][] => {
    const count = Math.round(length / 4);
    const dash = length / (2 * count - 1);
    return range(count).map((i) => [start + 2 * i * dash, start + (2 * i + 1) * dash]);
  };
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  const across = rows > 1 ? dashes(x, width).flatMap(([from, to]) => [from, middleY, to, middleY]) : [];
  const down = columns > 1 ? dashes(y, height).flatMap(([from, to]) => [middleX, from, middleX, to]) : [];
  return perPage === 1 ? [] : [lines([...across, ...down], layout.look.colours.line, 0.2)];
}
