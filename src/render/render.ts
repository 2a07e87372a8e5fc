// A document in the format that a file name asks for. The PDF and PNG libraries load only when they are needed.
import { extname } from 'node:path';
import { DicepressError } from '../core/errors.js';
import { singleLine } from '../core/text.js';
import type { OutputFiles } from '../node/files/output-files.js';
import { numberedPath } from '../node/files/paths.js';
import type { Document, Page } from '../page/page.js';
import { renderSvg } from './svg.js';

const FORMATS = ['pdf', 'svg', 'png'] as const;

export function outputFormatOf(path: string): (typeof FORMATS)[number] {
  const format = FORMATS.find((known) => extname(path).toLowerCase() === `.${known}`);
  if (format) return format;
  throw new DicepressError(`${path}: the name does not say what to write; end it in .pdf, .svg or .png.`, 'usage');
}

export async function renderPdf(document: Document): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of (await import('./pdf.js')).streamPdf(document)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

export async function renderPng(page: Page, dotsPerInch?: number): Promise<Uint8Array> {
  return (await import('../node/png.js')).renderPng(page, dotsPerInch);
}

/** A PDF is one file. SVG and PNG take a file a page, numbered when there are several. */
export async function addDocument(
  files: OutputFiles,
  path: string,
  document: Document,
  onPage?: () => void,
): Promise<void> {
  const format = outputFormatOf(path);
  if (format === 'pdf') return files.add(path, (await import('./pdf.js')).streamPdf(document, onPage));
  let index = 0;
  for (const page of document.pages()) {
    const content = format === 'svg' ? renderSvg(page, { title: singleLine(document.title) }) : await renderPng(page);
    await files.add(numberedPath(path, index++, document.pageCount), content);
    onPage?.();
  }
}
