// Saves a printout in the format that its file name asks for: all of its files, or none.

import { extname, join } from 'node:path';
import { DicepressError, refuse } from '../../core/errors.js';
import { type Notice, notice, placed } from '../../core/notice.js';
import type { OptionsOf } from '../../core/options.js';
import { singleLine } from '../../core/text.js';
import type { OUT_OPTIONS, SAVE_OPTIONS } from '../../make/print-options.js';
import type { Document } from '../../page/page.js';
import { renderPng } from '../../render/png.js';
import type { Printout } from '../../render/printout.js';
import { renderSvg } from '../../render/svg.js';
import { leftoverNotice } from './ours.js';
import { OutputFiles } from './output-files.js';
import { kindOfPath, numberedPath, portablePath, withSuffix } from './paths.js';

export interface SaveOptions extends OptionsOf<typeof OUT_OPTIONS & typeof SAVE_OPTIONS> {
  /** Files that must not be overwritten. */
  inputs?: readonly string[];
  onPage?: () => void;
  /** Hears of what the pages go without, and of files that were kept aside or are left from an earlier run. */
  onNotice?: (notice: Notice) => void;
}

const DEFAULT_FOLDER = 'out';
const FORMATS = ['pdf', 'svg', 'png'] as const;
const PAGES = { keepOthers: true };

function outputFormatOf(path: string): (typeof FORMATS)[number] {
  const format = FORMATS.find((known) => extname(path).toLowerCase() === `.${known}`);
  if (format) return format;
  throw new DicepressError(placed(path, notice('unknown-format')), 'usage');
}

function isFolder(out: string): boolean {
  return /[/\\]$/.test(out) || (extname(out) === '' && kindOfPath(out) === 'folder');
}

/** Refuses at once what would otherwise be refused after the work is done. */
export function checkSaveOptions({ out, inputs, save, force = false }: SaveOptions): void {
  const files = new OutputFiles(inputs);
  if (out !== undefined && !isFolder(out)) {
    const path = portablePath(out);
    files.check(path);
    outputFormatOf(path);
  }
  if (save === undefined) return;
  if (save === '') refuse(notice('no-file-name', {}, { option: 'save' }));
  files.check(portablePath(save), { replace: force });
  if (/\.(pdf|svg|png)$/i.test(save)) {
    refuse(placed(save, notice('not-editable', {}, { option: 'save' })));
  }
}

function pathsFor(files: OutputFiles, { name, documents }: Printout, out = `${DEFAULT_FOLDER}/`): string[] {
  const beside = (path: string): string[] => documents.map(({ suffix }) => (suffix ? withSuffix(path, suffix) : path));
  if (!isFolder(out)) return beside(portablePath(out));
  return beside(files.reserve(join(portablePath(out), `${name}.pdf`), beside));
}

/** A PDF is one file. SVG and PNG take a file a page, numbered when there are several. */
async function addDocument(files: OutputFiles, path: string, document: Document, onPage?: () => void): Promise<void> {
  const format = outputFormatOf(path);
  if (format === 'pdf')
    return files.add(path, (await import('../../render/pdf.js')).streamPdf(document, onPage), PAGES);
  let index = 0;
  for (const page of document.pages()) {
    const content = format === 'svg' ? renderSvg(page, { title: singleLine(document.title) }) : await renderPng(page);
    await files.add(numberedPath(path, index++, document.pageCount), content, PAGES);
    onPage?.();
  }
}

/** Writes the pages, and `editable` to `save`, numbered if there are several. Returns the paths of the files. */
export async function savePrintout(
  printout: Printout | undefined,
  options: SaveOptions = {},
  editable: readonly string[] = [],
): Promise<string[]> {
  const { out, save, force = false, onNotice } = options;
  const files = new OutputFiles(options.inputs);
  const writing = files.together(async () => {
    for (const [i, path] of (printout ? pathsFor(files, printout, out) : []).entries()) {
      await addDocument(files, path, (printout as Printout).documents[i].document, options.onPage);
    }
    if (save === undefined) return;
    for (const [i, text] of editable.entries()) {
      await files.add(numberedPath(portablePath(save), i, editable.length), text, { replace: force });
    }
  });
  const paths = await writing.finally(() => {
    for (const told of files.notices) onNotice?.(told);
  });
  for (const told of printout?.documents.flatMap(({ document }) => document.advice?.() ?? []) ?? []) onNotice?.(told);
  const isNamed = printout && out !== undefined && !isFolder(out);
  const leftovers = isNamed && onNotice && leftoverNotice(portablePath(out), paths);
  if (leftovers) onNotice(leftovers);
  return paths;
}
