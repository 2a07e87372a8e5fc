// The exports that lay out pages, write them, and word what is said about them.

import { z } from 'zod';
import { isNotice, type Notice, type Terms } from '../core/notice.js';
import { API_TERMS, sentenceIn } from '../core/terms.js';
import type { Puzzle } from '../games/paint/puzzle.js';
import * as layouts from '../make/layout.js';
import { BOOKLET_OPTIONS, type BookletOptions, PACK_OPTIONS, type PackOptions } from '../make/pack/options.js';
import * as packs from '../make/pack/pack.js';
import { OUT_OPTIONS, SAVE_OPTIONS } from '../make/print-options.js';
import * as printable from '../make/printable.js';
import * as printouts from '../make/printouts.js';
import * as saving from '../node/files/save.js';
import type { Layout } from '../page/imposition.js';
import * as png from '../render/png.js';
import * as counting from '../render/printout.js';
import * as pdf from '../render/printout.js';
import * as svg from '../render/svg.js';
import { checked, checkedAsync, optional, options, record } from './checked.js';
import { type WithAnySeed, type Worded, worded } from './types.js';
import {
  anything,
  callback,
  challenges,
  document,
  layout,
  look,
  mask,
  page,
  path,
  printout,
  puzzle,
  puzzles,
  scorecards,
  sourceName,
  text,
} from './values.js';

export type Pack = Worded<packs.Pack>;

const MOST_DOTS_PER_INCH = 2400;

// A roster is a path or `{ name, text }`, which `makePack` tells apart.
const { roster: _, ...PACK_OPTIONS_BUT_ROSTER } = PACK_OPTIONS;
const paths = z.array(path);
const saveOptions = options(
  { ...OUT_OPTIONS, ...SAVE_OPTIONS },
  { inputs: paths, onPage: callback, onNotice: callback },
);

/** Paper, template and language together. */
export const loadLayout = checkedAsync('loadLayout', layouts.loadLayout, { options: options(layouts.LAYOUT_OPTIONS) });

/** Throws if the font lacks a character of the puzzle's title, answer, seed or credit. */
export const checkPrintable = checked('checkPrintable', printable.checkPrintable, { look, puzzle, source: sourceName });

/** Mystery Picture sheets, and their answers. */
export const puzzlePrintout = checked('puzzlePrintout', printouts.puzzlePrintout, {
  puzzles,
  layout,
  options: options(printouts.PRINTOUT_OPTIONS),
});
export const scorecardPrintout = checked('scorecardPrintout', printouts.scorecardPrintout, {
  cards: scorecards,
  layout,
});
export const challengePrintout = checked('challengePrintout', printouts.challengePrintout, {
  cards: challenges,
  layout,
  answers: anything,
});

/** The rules of one game, or of all. */
export const rulesPrintout = checked('rulesPrintout', printouts.rulesPrintout, { layout, game: anything });
export const cataloguePrintout = checked('cataloguePrintout', printouts.cataloguePrintout, {
  pictures: z.array(record('a picture with a name', { mask, name: text })),
  layout,
});
export const comparisonPrintout = checked('comparisonPrintout', printouts.comparisonPrintout, {
  comparisons: z.array(
    record('what compareStyles gives', {
      drawings: z.array(record('a drawing', { mask, style: text })),
    }),
  ),
  layout,
});

/** Sources are folders, pictures, saved puzzles and at most one manifest, whose settings the options replace. */
export const makePack = checkedAsync(
  'makePack',
  (...given: Parameters<typeof packs.makePack>) => packs.makePack(...given).then(worded),
  {
    sources: optional(paths),
    options: options(PACK_OPTIONS_BUT_ROSTER, { onProgress: callback, roster: anything }),
  },
) as (sources?: readonly string[], options?: WithAnySeed<PackOptions>) => Promise<Pack>;

/** Binds puzzles that exist already, with cards, rules and the other parts. */
export const makeBooklet = checkedAsync('makeBooklet', packs.makeBooklet, {
  puzzles,
  layout,
  options: options(BOOKLET_OPTIONS),
}) as (puzzles: readonly Puzzle[], layout: Layout, options?: WithAnySeed<BookletOptions>) => Promise<packs.Booklet>;

export const pagesOf = checked('pagesOf', counting.pagesOf, { printout });

/** Refuses at once what `savePrintout` would refuse after the work is done. */
export const checkSaveOptions = checked('checkSaveOptions', saving.checkSaveOptions, {
  options: saveOptions,
});

/** Writes the pages, and `editable` to `save`, numbered if there are several. Returns the paths of the files. */
export const savePrintout = checkedAsync('savePrintout', saving.savePrintout, {
  printout: optional(printout),
  options: saveOptions,
  editable: optional(z.array(text)),
});

/** Programs rely on getting a Buffer, whose `toString` takes an encoding. */
async function pdfAsBuffer(whole: Parameters<typeof pdf.renderPdf>[0]): Promise<Uint8Array> {
  const { buffer, byteOffset, length } = await pdf.renderPdf(whole);
  return Buffer.from(buffer, byteOffset, length);
}

export const renderPdf = checkedAsync('renderPdf', pdfAsBuffer, { document });
export const renderPng = checkedAsync('renderPng', png.renderPng, {
  page,
  dotsPerInch: optional(z.number().min(1).max(MOST_DOTS_PER_INCH)),
});
export const renderSvg = checked('renderSvg', svg.renderSvg, {
  page,
  options: options({}, { title: text, outlinesOnly: z.boolean() }),
});

/** A notice as a sentence, with options under their names in the API unless you give terms of your own. */
export const describeNotice = checked(
  'describeNotice',
  (notice: Notice, terms: Terms = API_TERMS): string => sentenceIn(terms, notice),
  {
    notice: z.custom(isNotice, "a notice, such as an error's notice"),
    terms: optional(record('terms', { option: callback, setting: callback, advice: callback })),
  },
);
