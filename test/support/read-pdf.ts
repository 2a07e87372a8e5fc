// Reads a finished PDF back with pdf.js, which shares no code with the writer.
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

const MM = 25.4 / 72;
const FACING = { '1,0': 'B', '0,-1': 'L', '-1,0': 'T', '0,1': 'R' };

/** Each item has its middle in millimetres from the top left, its size in points, and the side it reads from. */
async function readPage(page) {
  const [, , width, height] = page.view;
  const content = await page.getTextContent();
  const items = content.items
    .filter((item) => item.str.trim())
    .flatMap(({ str, transform: [a, b, , , x, y], width: length }) => {
      const size = Math.hypot(a, b);
      const [cos, sin] = [Math.round(a / size) + 0, Math.round(b / size) + 0];
      // Large numbers stand so close that pdf.js joins neighbours which face the same way.
      const parts = /^\d\d( \d\d)+$/.test(str) && size > 19 ? str.split(' ') : [str.trim()];
      const partLength = parts.length > 1 ? 1.2 * size : length;
      return parts.map((text, i) => {
        const along = partLength / 2 + (i && (i * (length - partLength)) / (parts.length - 1));
        const up = size * 0.27;
        const middle = { x: (x + along * cos - up * sin) * MM, y: (height - (y + along * sin + up * cos)) * MM };
        return { text, size, facing: FACING[`${cos},${sin}`], ...middle };
      });
    });
  return { width: width * MM, height: height * MM, items, text: items.map(({ text }) => text).join(' ') };
}

export async function readPdf(bytes) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) pages.push(await readPage(await pdf.getPage(number)));
  const listed = async (items, depth) => {
    const entries = [];
    for (const { title, dest, items: inner } of items ?? []) {
      entries.push({ title, depth, page: (await pdf.getPageIndex(dest[0])) + 1 }, ...(await listed(inner, depth + 1)));
    }
    return entries;
  };
  const result = {
    pages,
    info: (await pdf.getMetadata()).info,
    bookmarks: await listed(await pdf.getOutline(), 0),
    tags: (await (await pdf.getPage(1)).getStructTree()).children[0].children,
  };
  await pdf.destroy();
  return result;
}

/** The 12×12 grid of a sheet, from where its numbers stand: the 144 two-digit items that share a size. */
export function gridOf(page) {
  const bySize = new Map();
  for (const item of page.items.filter(({ text }) => /^\d\d$/.test(text))) {
    bySize.set(item.size.toFixed(2), [...(bySize.get(item.size.toFixed(2)) ?? []), item]);
  }
  const items = [...bySize.values()].find((group) => group.length === 144);
  if (!items) throw new Error('The page has no grid of 144 numbers.');
  const [left, top] = ['x', 'y'].map((axis) => Math.min(...items.map((item) => item[axis])));
  const cell = (Math.max(...items.map(({ x }) => x)) - left) / 11;
  const rows = Array.from({ length: 12 }, () => []);
  for (const item of items) rows[Math.round((item.y - top) / cell)][Math.round((item.x - left) / cell)] = item;
  return {
    cell,
    left,
    top,
    size: items[0].size,
    numbers: rows.map((row) => row.map(({ text }) => Number(text))),
    facing: rows.map((row) => row.map(({ facing }) => facing).join('')),
  };
}
