// Binds sections into a document: slots filled, cut marks, page numbers and the template's footer.

import { notice } from '../core/notice.js';
import type { Size } from '../raster/box.js';
import { inkRaiser } from './floors.js';
import {
  cutMarks,
  footerStrip,
  gutterShift,
  type Layout,
  type PerPage,
  printArea,
  slotsOf,
  smallestInFooter,
} from './imposition.js';
import type { Look } from './look/look.js';
import { type Bookmark, type Document, type Page, type Shape, WHITE } from './page.js';
import { type Block, fittedSize, inset, moved, rect, recurring } from './shapes.js';
import { label } from './text.js';

/** Panels of one kind and size, which start on a new page. A panel is a sheet, a card or a page of text. */
export interface Section {
  perPage: PerPage;
  /** The panels lie on their side. */
  turned: boolean;
  panelCount: number;
  draw(panel: number): Shape[];
  bookmarks?(panel: number): Bookmark[];
  /** Without page number and footer, as on a cover. */
  bare?: boolean;
  /** Players write on it, and pens show through. */
  writtenOn?: boolean;
  /** It starts on a right-hand page. */
  onRight?: boolean;
}

export type Panels = Pick<Section, 'panelCount' | 'draw' | 'writtenOn'>;

/** Something short that may end another's last page. */
export type Foot = (look: Look, width: number) => Block;

export interface Footed {
  /** Whether there was room for the foot. */
  footed: boolean;
}

/** `upright` panels are turned to fit a slot that is wider than high; others are told the slot as it is. */
export function panelArea(layout: Layout, perPage: PerPage, upright: boolean): { area: Size; turned: boolean } {
  const [{ width, height }] = slotsOf(layout, perPage);
  const turned = upright && perPage > 1 && width > height;
  return { area: turned ? { width: height, height: width } : { width, height }, turned };
}

export function section<Laid extends Panels>(
  layout: Layout,
  perPage: PerPage,
  upright: boolean,
  lay: (area: Size) => Laid,
): Section & Laid {
  const { area, turned } = panelArea(layout, perPage, upright);
  return { perPage, turned, ...lay(area) };
}

export interface Pagination {
  /** Without the blank pages that end a book. */
  pageCount: number;
  /** The index of the page that a panel is on, in the section with that index. */
  pageOf(part: number, panel: number): number;
}

/** On both sides of the paper, a page that is written on is the front of a leaf of its own. */
export function paginate({ duplex }: Layout, sections: readonly Section[]): Pagination {
  const stepOf = ({ writtenOn }: Section): number => (duplex && writtenOn ? 2 : 1);
  let pageCount = 0;
  const starts = sections.map((part) => {
    const start = pageCount + (pageCount % (part.onRight ? 2 : stepOf(part)));
    pageCount = start + stepOf(part) * Math.ceil(part.panelCount / part.perPage);
    return start;
  });
  const pageOf = (part: number, panel: number): number =>
    starts[part] + stepOf(sections[part]) * Math.floor(panel / sections[part].perPage);
  return { pageCount, pageOf };
}

export function bookmarked(part: Section, title: string, at = 0): Section {
  return { ...part, bookmarks: (panel) => [...(panel === at ? [{ title }] : []), ...(part.bookmarks?.(panel) ?? [])] };
}

const PAGE_NUMBER_WIDTH = 14;

/** The logo at the left, the footer beside it, and the page number at the outer edge. */
function footerOf(layout: Layout, pageIndex: number): Shape[] {
  const look = layout.look.withSmallestType(smallestInFooter(layout));
  const { logo, footer } = look.template;
  const area = printArea(layout);
  const strip = footerStrip(layout);
  const y = strip.y + strip.height / 2;
  let [left, right] = [area.x, area.x + area.width];
  const shapes: Shape[] = [];
  if (layout.pageNumbers) {
    const align = (layout.book || layout.duplex) && pageIndex % 2 === 1 ? 'left' : 'right';
    const style = { size: 9, weight: 'heavy', colour: look.colours.accent, align } as const;
    shapes.push(label(look, pageIndex + 1, align === 'left' ? left : right, y, style));
    if (align === 'left') left += PAGE_NUMBER_WIDTH;
    else right -= PAGE_NUMBER_WIDTH;
  }
  if (logo) {
    const size = fittedSize(logo, { width: area.width / 4, height: strip.height });
    shapes.push({ kind: 'image', bitmap: logo, x: left, y: y - size.height / 2, ...size });
    left += size.width + 3;
  }
  if (footer) {
    const style = { size: 7.5, weight: 'bold', colour: look.colours.muted, maxWidth: right - left } as const;
    shapes.push(label(look, footer, left, y - 0.2, { ...style, align: 'left' }));
  }
  return shapes;
}

/** How far the white panel of a page reaches out over a background. */
const PANEL_MARGIN = 3.5;

/** The image covers the paper, and is cut off at its edges. */
function backgroundOf(layout: Layout, perPage: PerPage): Shape[] {
  const { paper, look, book } = layout;
  const bitmap = look.template.background;
  if (!bitmap || book) return [];
  const scale = Math.max(paper.width / bitmap.width, paper.height / bitmap.height);
  const [width, height] = [bitmap.width * scale, bitmap.height * scale];
  const [area, footer] = [printArea(layout, perPage), footerStrip(layout)];
  const used = footer.height ? { ...area, height: footer.y + footer.height - area.y } : area;
  return [
    { kind: 'image', bitmap, x: (paper.width - width) / 2, y: (paper.height - height) / 2, width, height },
    rect(inset(used, -PANEL_MARGIN), { fill: WHITE }, PANEL_MARGIN),
  ];
}

function* pagesOf(layout: Layout, sections: Section[], pageCount: number): Generator<Page> {
  const { pageOf } = paginate(layout, sections);
  const raised = inkRaiser(layout.look.floors);
  const { width, height } = layout.paper;
  const hasFooter = footerStrip(layout).height > 0;
  const blank: Page = { width, height, shapes: [], bookmarks: [] };
  let pageIndex = 0;
  for (const [index, part] of sections.entries()) {
    const slots = slotsOf(layout, part.perPage);
    const marks = part.perPage > 1 && !layout.book ? [recurring(cutMarks(layout, part.perPage))] : [];
    const background = backgroundOf(layout, part.perPage);
    for (let first = 0; first < part.panelCount; first += part.perPage) {
      for (; pageIndex < pageOf(index, first); pageIndex++) yield blank;
      const filled = slots.slice(0, part.panelCount - first);
      const panels = filled.map((slot, i): Shape => {
        const shapes = part.draw(first + i);
        return part.turned
          ? { ...moved(slot.x + slot.width, slot.y, shapes), turn: 90 }
          : moved(slot.x, slot.y, shapes);
      });
      const shapes = raised([...panels, ...marks, ...(part.bare || !hasFooter ? [] : footerOf(layout, pageIndex))]);
      const bookmarks = layout.book ? [] : filled.flatMap((_, i) => part.bookmarks?.(first + i) ?? []);
      yield { width, height, shapes: [...background, moved(gutterShift(layout, pageIndex++), 0, shapes)], bookmarks };
    }
  }
  for (; pageIndex < pageCount; pageIndex++) yield blank;
}

export function bind(layout: Layout, title: string, id: string, sections: Section[]): Document {
  const filled = paginate(layout, sections).pageCount;
  const pageCount = layout.book ? filled + (filled % 2) : filled;
  const { language, fonts, template } = layout.look;
  const leftOut = layout.book && template.background ? [notice('background-in-book')] : [];
  const pages = (): Iterable<Page> => pagesOf(layout, sections, pageCount);
  return { title, id, language, pageCount, pages, advice: () => [...fonts.untold(), ...leftOut.splice(0)] };
}
