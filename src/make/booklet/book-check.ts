// Goes through a finished book, and says which rules of print on demand it could not meet.
import { type Notice, notice } from '../../core/notice.js';
import { shortened } from '../../core/text.js';
import { isPocketSize, type Layout } from '../../page/imposition.js';
import type { Document, Shape } from '../../page/page.js';
import {
  BOOK_FLOORS,
  BOOK_MARGIN,
  FEWEST_PAGES,
  LEAST_DPI,
  mostPages,
  SPINE,
  TALLEST_PAGE,
} from '../../page/print-on-demand.js';
import { points } from '../../page/text.js';

interface Finest {
  size: number;
  text: string;
  dpi: number;
}

function finestIn(shapes: Shape[], scale: number, found: Finest): Finest {
  for (const shape of shapes) {
    if (shape.kind === 'group') finestIn(shape.shapes, scale * (shape.scale ?? 1), found);
    if (shape.kind === 'image') found.dpi = Math.min(found.dpi, (shape.bitmap.width * 25.4) / (shape.width * scale));
    if (shape.kind === 'text' && shape.text && points(shape.size * scale) < found.size)
      Object.assign(found, { size: points(shape.size * scale), text: shape.text });
  }
  return found;
}

/** Lines and tints are raised as pages are bound, so only type and images can fall short. */
export function printShortfalls(document: Document, what: Notice): Notice[] {
  const pages = Array.from(document.pages(), ({ shapes }, i) => ({
    ...finestIn(shapes, 1, { size: Infinity, text: '', dpi: Infinity }),
    page: i + 1,
  }));
  const small = pages.filter(({ size }) => size < BOOK_FLOORS.type).sort((a, b) => a.size - b.size);
  const coarse = pages.filter(({ dpi }) => Math.round(dpi) < LEAST_DPI).sort((a, b) => a.dpi - b.dpi);
  const type = small.slice(0, 1).map(({ size, text, page }) => {
    const worst = { size: Math.floor(size * 10) / 10, text: shortened(text), page };
    return notice('small-type', {
      ...worst,
      what,
      least: BOOK_FLOORS.type,
      pages: notice('pages', { count: small.length }),
    });
  });
  const image = coarse
    .slice(0, 1)
    .map(({ dpi, page }) => notice('coarse-image', { dpi: Math.round(dpi), page, what, least: LEAST_DPI }));
  return [...type, ...image];
}

function marginShortfalls({ margin, paper }: Layout): Notice[] {
  const least = BOOK_MARGIN;
  if (margin === undefined) return isPocketSize(paper) ? [notice('pocket-margin', { least })] : [];
  return margin < least ? [notice('narrow-margin', { margin, least })] : [];
}

/** A spine that is far from what the pages make would put the cover's folds in the wrong places. */
export function spineShortfalls(spine: number, pageCount: number): Notice[] {
  if (spine >= pageCount * SPINE.thin && spine <= pageCount * SPINE.thick + SPINE.cover) return [];
  const usual = Math.round(pageCount * SPINE.usual * 10) / 10;
  return [notice('unlikely-spine', { spine, usual, pages: notice('pages', { count: pageCount }) })];
}

export function bookShortfalls(document: Document, layout: Layout, forClass: boolean): Notice[] {
  const { pageCount } = document;
  const { kdp, lulu } = FEWEST_PAGES;
  const [pages, most] = [notice('pages', { count: pageCount }), mostPages(layout.paper)];
  return [
    pageCount < kdp && notice(forClass ? 'too-few-pages.class' : 'too-few-pages', { pages, least: kdp }),
    pageCount >= kdp && pageCount < lulu && notice('too-few-pages.lulu', { pages, least: lulu }),
    pageCount > most && notice('too-many-pages', { pages, most }),
    layout.paper.height > TALLEST_PAGE && notice('page-too-tall', { most: TALLEST_PAGE }),
    ...marginShortfalls(layout),
    ...printShortfalls(document, notice('the-book')),
  ].filter((told) => told !== false);
}
