// A whole document as PDF. pdfkit loads only when it is needed.
import { joinBytes } from '../core/bytes.js';
import type { Document } from '../page/page.js';

export async function renderPdf(document: Document): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of (await import('./pdf.js')).streamPdf(document)) chunks.push(chunk);
  return joinBytes(chunks);
}
