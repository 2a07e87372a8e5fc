// What a run prints: one document, or several that belong together.

import { joinBytes } from '../core/bytes.js';
import type { Document } from '../page/page.js';

export const ANSWER_PLACES = ['none', 'end', 'separate'] as const;
export type AnswerPlace = (typeof ANSWER_PLACES)[number];

export interface Printout {
  /** The default file name, without folder and extension. It spoils nothing. */
  name: string;
  /** A document with a suffix is saved beside the main file, as in `NAME-answers.pdf`. */
  documents: { suffix?: string; document: Document }[];
}

export function pagesOf({ documents }: Printout): number {
  return documents.reduce((pages, { document }) => pages + document.pageCount, 0);
}

/** pdfkit loads only when it is needed. */
export async function renderPdf(document: Document): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of (await import('./pdf.js')).streamPdf(document)) chunks.push(chunk);
  return joinBytes(chunks);
}
