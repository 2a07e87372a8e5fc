// Page settings from a request, and a page as the browser shows it.
import { DicepressError, type Document, type Layout, listOf, loadLayout, renderSvg, TEMPLATES } from '../index.js';
import type { PageSettings } from './protocol.js';

export async function layoutFor(page: PageSettings): Promise<Layout> {
  // The API would take any other name for a path.
  if (TEMPLATES.includes(page.template)) return loadLayout(page);
  throw new DicepressError(`The studio has no such template; use ${listOf(TEMPLATES)}.`, 'usage');
}

export function firstPageSvg(document: Document): string {
  const [page] = document.pages();
  return renderSvg(page, { outlinesOnly: true });
}
