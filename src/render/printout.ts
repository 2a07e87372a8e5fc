// What a run prints, and how it is saved: all of its files, or none.
import { existsSync } from 'node:fs';
import { extname, join } from 'node:path';
import { refuse } from '../core/option-checks.js';
import { OutputFiles } from '../node/files/output-files.js';
import { kindOfPath, numberedPath, portablePath, unusedPath, withSuffix } from '../node/files/paths.js';
import type { Document } from '../page/page.js';
import { addDocument, outputFormatOf } from './render.js';

export const ANSWER_PLACES = ['none', 'end', 'separate'] as const;
export type AnswerPlace = (typeof ANSWER_PLACES)[number];

export interface Printout {
  /** The default file name, without folder and extension. It spoils nothing. */
  name: string;
  /** A document with a suffix is saved beside the main file, as in `NAME-answers.pdf`. */
  documents: { suffix?: string; document: Document }[];
}

export interface SaveOptions {
  /** A `.pdf`, `.svg` or `.png` file, or a folder. Default: a new PDF in `out/`. */
  out?: string;
  /** Files that must not be overwritten. */
  inputs?: readonly string[];
  /** Where the editable form goes: puzzles or masks. */
  save?: string;
  /** Allows `save` to replace a file. */
  force?: boolean;
  onPage?: () => void;
}

const DEFAULT_FOLDER = 'out';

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
  if (save === '') refuse('--save needs the name of a file.');
  files.check(portablePath(save), { replace: force });
  if (/\.(pdf|svg|png)$/i.test(save)) refuse(`${save}: --save writes text to edit; use --out for pages and pictures.`);
}

function pathsFor({ name, documents }: Printout, out = `${DEFAULT_FOLDER}/`): string[] {
  const beside = (path: string): string[] => documents.map(({ suffix }) => (suffix ? withSuffix(path, suffix) : path));
  if (!isFolder(out)) return beside(portablePath(out));
  return beside(unusedPath(join(portablePath(out), `${name}.pdf`), (path) => beside(path).some(existsSync)));
}

/** Writes the pages, and `editable` to `save`, numbered if there are several. Returns the paths of the files. */
export async function savePrintout(
  printout: Printout | undefined,
  options: SaveOptions = {},
  editable: readonly string[] = [],
): Promise<string[]> {
  const { save, force = false } = options;
  const files = new OutputFiles(options.inputs);
  return files.together(async () => {
    for (const [i, path] of (printout ? pathsFor(printout, options.out) : []).entries()) {
      await addDocument(files, path, (printout as Printout).documents[i].document, options.onPage);
    }
    if (save === undefined) return;
    for (const [i, text] of editable.entries()) {
      await files.add(numberedPath(portablePath(save), i, editable.length), text, { replace: force });
    }
  });
}

export function pagesOf({ documents }: Printout): number {
  return documents.reduce((pages, { document }) => pages + document.pageCount, 0);
}
