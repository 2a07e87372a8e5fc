// A document as a tagged PDF with embedded fonts.
import { type Document, MM_PER_POINT } from '../page/page.js';
import { PdfContent } from './pdf-content.js';
import { PdfFile } from './pdf-file.js';

const CHUNK_BYTES = 128 * 1024;

/** Pages are drawn only as fast as the chunks are taken, so a slow disk does not fill the memory. */
export async function* streamPdf(document: Document, onPage?: () => void): AsyncGenerator<Uint8Array> {
  const file = new PdfFile(document);
  const drawer = new PdfContent(file);
  for (const page of document.pages()) {
    const { content, parts } = drawer.page(page);
    file.addPage([page.width / MM_PER_POINT, page.height / MM_PER_POINT], content, parts, page.bookmarks);
    onPage?.();
    for (const chunk of file.take(CHUNK_BYTES)) yield chunk;
  }
  yield await file.finish();
}
