// Where things go on the paper: margins, the gutter of a book, and the slots of 1, 2 or 4 to a page.
import type { Box, Size } from '../raster/box.js';
import type { Look } from './look/look.js';
import type { Shape } from './page.js';
import { lines, range } from './shapes.js';

export const PER_PAGE = [1, 2, 4] as const;
export type PerPage = (typeof PER_PAGE)[number];

export interface Layout {
  paper: Size;
  look: Look;
  /** Left out, sheets print one to a page and scorecards two. */
  perPage?: PerPage;
  /** A mirrored gutter and an even page count, for binding. */
  book: boolean;
  pageNumbers: boolean;
}

/** No ink comes nearer to an edge than 6.5 mm, where many printers cannot print. */
export const SAFE_MARGIN = 7;
const GUTTER = 7;
/** Between a slot and its cut line. */
const CUT_CLEARANCE = 4.5;
export const [FOOTER_HEIGHT, LOGO_HEIGHT] = [3, 8];

function footerHeight({ look, pageNumbers }: Layout): number {
  if (look.template.logo) return LOGO_HEIGHT + 1.5;
  return pageNumbers || look.template.footer ? FOOTER_HEIGHT + 1.5 : 0;
}

/** The part of a page that is drawn on. In a book, it is that of a left-hand page. */
export function printArea(layout: Layout, perPage: PerPage = 1): Box {
  const { width, height } = layout.paper;
  const roomy = Math.min(12, Math.max(SAFE_MARGIN, (Math.min(width, height) - 100) / 9));
  const [side, top] = perPage === 1 ? [roomy, Math.max(SAFE_MARGIN, roomy - 1)] : [SAFE_MARGIN, SAFE_MARGIN];
  const bottom = Math.max(top, SAFE_MARGIN + footerHeight(layout));
  return { x: side, y: top, width: width - 2 * side - (layout.book ? GUTTER : 0), height: height - top - bottom };
}

/** How far the print area moves right on a page, counted from 0. A book starts on a right-hand page. */
export function gutterShift(layout: Layout, pageIndex: number): number {
  return layout.book && pageIndex % 2 === 0 ? GUTTER : 0;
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
