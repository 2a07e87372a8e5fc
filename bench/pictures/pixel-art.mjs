// The gallery's pictures as pixel art that has been through what the web does to it. One passes if every cell is back.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import sharp from 'sharp';
import { inSet, jpegOn } from './sample.mjs';

const GALLERY = new URL('../../images/', import.meta.url);
const CELLS = 12;
const MARGINS = { top: 30, left: 70, bottom: 50, right: 20, background: '#fff' };

const enlarged = (png, side, kernel = 'nearest') => sharp(png).resize(side, side, { kernel }).png().toBuffer();
const inMargin = async (png) =>
  sharp(await png)
    .extend(MARGINS)
    .png()
    .toBuffer();

async function underGridLines(png) {
  const cell = 20;
  const side = CELLS * cell;
  const lines = Array.from({ length: CELLS + 1 }, (_, i) => `M${i * cell} 0v${side}M0 ${i * cell}h${side}`).join('');
  const input = Buffer.from(
    `<svg width="${side}" height="${side}"><path d="${lines}" stroke="#999" stroke-width="2"/></svg>`,
  );
  return inMargin(
    sharp(await enlarged(png, side))
      .composite([{ input }])
      .png()
      .toBuffer(),
  );
}

/** Where its painted cells are, from the first. */
function patternOf(rows) {
  const cells = rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === '.' ? [] : [[x, y]])));
  return cells.map(([x, y]) => [x - cells[0][0], y - cells[0][1]]).join(' ');
}

async function pictureOf(file) {
  const rows = readFileSync(new URL(file, GALLERY), 'utf8').trim().split('\n');
  const levels = Uint8Array.from(rows.join(''), (cell) => (cell === '.' ? 255 : 0));
  const bytes = await sharp(levels, { raw: { width: CELLS, height: CELLS, channels: 1 } })
    .png()
    .toBuffer();
  const thing = basename(file, '.txt');
  return { thing, family: 'gallery', name: thing, bytes, rows };
}

export const PIXEL_ART = {
  measure: 'Share of pixel art that is kept cell for cell',
  flags: {},
  trials: [
    { title: 'At its own size' },
    {
      title: 'Enlarged, in a margin, as JPEG',
      change: async (png) => jpegOn(await inMargin(enlarged(png, 230)), '#fff'),
    },
    { title: 'Enlarged smoothly', change: (png) => enlarged(png, 192, 'linear') },
    { title: 'Under grid lines', change: underGridLines },
  ],
  pictures(choice) {
    const files = readdirSync(GALLERY, { recursive: true });
    const masks = files.filter((file) => file.endsWith('.colour.txt')).map((file) => file.replace('.colour', ''));
    return Promise.all(inSet(masks, choice).map(pictureOf));
  },
  score: ({ rows }, { mask }) => Number(patternOf(mask) === patternOf(rows)),
};
