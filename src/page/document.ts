// Binds sections into a document: slots filled, cut marks, page numbers and the template's footer.

import type { Size } from '../raster/box.js';
import {
  cutMarks,
  FOOTER_HEIGHT,
  gutterShift,
  type Layout,
  LOGO_HEIGHT,
  type PerPage,
  printArea,
  SAFE_MARGIN,
  slotsOf,
} from './imposition.js';
import type { Bookmark, Document, Page, Shape } from './page.js';
import { fittedSize, moved, recurring } from './shapes.js';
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
}

export type Panels = Pick<Section, 'panelCount' | 'draw'>;

/** `upright` panels are turned to fit a slot that is wider than high; others are told the slot as it is. */
export function section(layout: Layout, perPage: PerPage, upright: boolean, lay: (area: Size) => Panels): Section {
  const [{ width, height }] = slotsOf(layout, perPage);
  const turned = upright && perPage > 1 && width > height;
  return { perPage, turned, ...lay(turned ? { width: height, height: width } : { width, height }) };
}

export function pagesIn({ panelCount, perPage }: Section): number {
  return Math.ceil(panelCount / perPage);
}

export function bookmarked(part: Section, title: string): Section {
  return { ...part, bookmarks: (panel) => [...(panel === 0 ? [{ title }] : []), ...(part.bookmarks?.(panel) ?? [])] };
}

const PAGE_NUMBER_WIDTH = 14;

/** The logo at the left, the footer beside it, and the page number at the outer edge. */
function footerOf(layout: Layout, pageIndex: number): Shape[] {
  const { look, paper } = layout;
  const { logo, footer } = look.template;
  const area = printArea(layout);
  const y = paper.height - SAFE_MARGIN - (logo ? LOGO_HEIGHT : FOOTER_HEIGHT) / 2;
  let [left, right] = [area.x, area.x + area.width];
  const shapes: Shape[] = [];
  if (layout.pageNumbers) {
    const align = layout.book && pageIndex % 2 === 1 ? 'left' : 'right';
    const style = { size: 9, weight: 'heavy', colour: look.colours.accent, align } as const;
    shapes.push(label(look, pageIndex + 1, align === 'left' ? left : right, y, style));
    if (align === 'left') left += PAGE_NUMBER_WIDTH;
    else right -= PAGE_NUMBER_WIDTH;
  }
  if (logo) {
    const size = fittedSize(logo, { width: area.width / 4, height: LOGO_HEIGHT });
    shapes.push({ kind: 'image', bitmap: logo, x: left, y: y - size.height / 2, ...size });
    left += size.width + 3;
  }
  if (footer) {
    const style = { size: 7.5, weight: 'bold', colour: look.colours.muted, maxWidth: right - left } as const;
    shapes.push(label(look, footer, left, y - 0.2, { ...style, align: 'left' }));
  }
  return shapes;
}

function* pagesOf(layout: Layout, sections: Section[], pageCount: number): Generator<Page> {
  let pageIndex = 0;
  for (const part of sections) {
    const slots = slotsOf(layout, part.perPage);
    const marks = part.perPage > 1 ? [recurring(cutMarks(layout, part.perPage))] : [];
    for (let first = 0; first < part.panelCount; first += part.perPage) {
      const filled = slots.slice(0, part.panelCount - first);
      const panels = filled.map((slot, i): Shape => {
        const shapes = part.draw(first + i);
        return part.turned
          ? { ...moved(slot.x + slot.width, slot.y, shapes), turn: 90 }
          : moved(slot.x, slot.y, shapes);
      });
      const shapes = [...panels, ...marks, ...(part.bare ? [] : footerOf(layout, pageIndex))];
      const bookmarks = filled.flatMap((_, i) => part.bookmarks?.(first + i) ?? []);
      yield { ...layout.paper, shapes: [moved(gutterShift(layout, pageIndex++), 0, shapes)], bookmarks };
    }
  }
  if (pageIndex < pageCount) yield { ...layout.paper, shapes: [], bookmarks: [] };
}

export function bind(layout: Layout, title: string, id: string, sections: Section[]): Document {
  const filled = sections.reduce((sum, part) => sum + pagesIn(part), 0);
  const pageCount = layout.book ? filled + (filled % 2) : filled;
  return { title, id, language: layout.look.language, pageCount, pages: () => pagesOf(layout, sections, pageCount) };
}
