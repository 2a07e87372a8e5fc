// Page settings from a request, and a page as the browser shows it.
import { DicepressError } from '../../core/errors.js';
import { listOf } from '../../core/suggest.js';
import { loadLayout } from '../../make/layout.js';
import type { Layout } from '../../page/imposition.js';
import { templatesAtHand } from '../../page/look/template.js';
import type { Document } from '../../page/page.js';
import { renderSvg } from '../../render/svg.js';
import type { PageSettings } from '../protocol.js';

export async function layoutFor(page: PageSettings): Promise<Layout> {
  // The API would take any other name for a path.
  if (templatesAtHand().includes(page.template)) return loadLayout(page);
  throw new DicepressError(`The studio has no such template; use ${listOf(templatesAtHand())}.`, 'usage');
}

/** `count` pages from the one at `first`, which counts from 0. */
export function pageSvgs(document: Document, first = 0, count = 1): string[] {
  const svgs: string[] = [];
  let index = 0;
  for (const page of document.pages()) {
    if (index++ >= first) svgs.push(renderSvg(page, { outlinesOnly: true }));
    if (svgs.length === count) break;
  }
  return svgs;
}
