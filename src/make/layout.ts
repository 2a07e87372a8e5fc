// From page options to a layout.

import { host } from '../core/host.js';
import { LIMITS, LONGEST_PATH } from '../core/limits.js';
import { millimetres, oneOf, onOrOff, text } from '../core/option-kinds.js';
import { checkOptions, declareOptions, type OptionsOf } from '../core/options.js';
import { listOf } from '../core/suggest.js';
import { type Layout, PER_PAGE } from '../page/imposition.js';
import { Look, loadTemplate, NO_FLOORS } from '../page/look/look.js';
import { PAPERS, parsePaper } from '../page/look/paper.js';
import { DEFAULT_TEMPLATE, templatesAtHand } from '../page/look/template.js';
import { LANGUAGES, languagesAtHand } from '../page/look/wording.js';
import { BOOK_FLOORS } from '../page/print-on-demand.js';

export const PAGE_OPTIONS = declareOptions('Pages', {
  paper: {
    kind: text(LIMITS.titleCharacters, 'SIZE'),
    help: `${Object.keys(PAPERS).join(', ')}, or WxH such as 6x9in`,
    otherwise: "the locale's, else a4",
    suggestions: () => Object.keys(PAPERS),
    common: true,
  },
  perPage: { kind: oneOf(PER_PAGE), help: 'Sheets or cards on a page', otherwise: '1 sheet, or 2 cards' },
  margin: {
    kind: millimetres(3, 40),
    help: 'The least margin at every edge',
    otherwise: '14.5 at the foot of A4 and Letter, else 6.5',
  },
  duplex: { kind: onOrOff, help: 'For printing on both sides: blank backs behind pages that are written on' },
  template: {
    kind: text(LONGEST_PATH, 'NAME|FILE'),
    help: 'A built-in look, such as large-print, or your own file',
    suggestions: templatesAtHand,
  },
  lang: {
    kind: text(LIMITS.titleCharacters, 'CODE'),
    help: `The printed language: ${listOf(LANGUAGES)}`,
    otherwise: "the locale's, else en",
    suggestions: languagesAtHand,
  },
});

const BINDING_OPTIONS = declareOptions('Pack', {
  book: { kind: onOrOff, help: 'Lay out for binding, by the rules of print on demand' },
});

export const LAYOUT_OPTIONS = { ...PAGE_OPTIONS, ...BINDING_OPTIONS };
export interface PageOptions extends OptionsOf<typeof LAYOUT_OPTIONS> {}

export async function loadLayout(options: PageOptions = {}): Promise<Layout> {
  const { perPage, margin, duplex, book = false } = options;
  checkOptions(LAYOUT_OPTIONS, options);
  const paper = parsePaper(options.paper ?? host().locale.paper());
  const look = new Look(
    await loadTemplate(options.template ?? DEFAULT_TEMPLATE),
    options.lang ?? host().locale.language(),
    book ? BOOK_FLOORS : NO_FLOORS,
  );
  return { paper, look, perPage, book, margin, duplex, pageNumbers: false };
}
