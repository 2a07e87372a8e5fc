// From page options to a layout.
import { host } from '../core/host.js';
import { checkChoice } from '../core/option-checks.js';
import { type Layout, PER_PAGE, type PerPage } from '../page/imposition.js';
import { Look, loadTemplate } from '../page/look/look.js';
import { parsePaper } from '../page/look/paper.js';
import { DEFAULT_TEMPLATE } from '../page/look/template.js';

export interface PageOptions {
  /** `a4`, `letter`, `a5`, `legal`, or a size such as `6x9in`. Default: the locale's, else A4. */
  paper?: string;
  perPage?: PerPage;
  /** A built-in template's name, or the path of a template file. */
  template?: string;
  /** Default: the locale's, else English. */
  lang?: string;
  /** A mirrored gutter and an even page count. */
  book?: boolean;
}

export async function loadLayout(options: PageOptions = {}): Promise<Layout> {
  const { perPage, book = false } = options;
  checkChoice('--per-page', perPage, PER_PAGE);
  const paper = parsePaper(options.paper ?? host().locale.paper());
  const look = new Look(
    await loadTemplate(options.template ?? DEFAULT_TEMPLATE),
    options.lang ?? host().locale.language(),
  );
  return { paper, look, perPage, book, pageNumbers: false };
}
