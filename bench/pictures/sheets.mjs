// Sheets of numbered masks for someone to name who has not seen the pictures, and the key to them.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';

const [COLUMNS, ROWS] = [5, 4];
/** In pixels. A mask is small, as a finished sheet is when seen from across a table. */
const [SLOT, MASK_SIDE] = [200, 144];

/** By the letters of a mask's cells. Any other letter is black. */
const FILLS = {
  R: '#e03131',
  O: '#fd7e14',
  Y: '#fcc419',
  G: '#2f9e44',
  B: '#1c7ed6',
  V: '#7048e8',
  P: '#faa2c1',
  N: '#8b5a2b',
  A: '#9aa0a6',
};

function slotOf(rows, number, place) {
  const [x, y] = [(place % COLUMNS) * SLOT, Math.floor(place / COLUMNS) * SLOT];
  const [width, height] = [rows[0]?.length ?? 1, rows.length || 1];
  // Whole pixels, so that all cells are the same size.
  const cell = Math.max(1, Math.floor(MASK_SIDE / Math.max(width, height)));
  const [left, top] = [x + ((SLOT - cell * width) >> 1), y + ((SLOT - cell * height) >> 1)];
  const square = (letter, column, row) =>
    `<rect x="${left + column * cell}" y="${top + row * cell}" width="${cell}" height="${cell}" fill="${FILLS[letter] ?? '#000'}"/>`;
  const squares = rows.flatMap((line, row) =>
    [...line].flatMap((letter, column) => (letter === '.' ? [] : square(letter, column, row))),
  );
  return `<rect x="${x}" y="${y}" width="${SLOT}" height="${SLOT}" fill="#fff" stroke="#ddd"/>
    <text x="${x + 6}" y="${y + 19}" font-family="sans-serif" font-size="16" fill="#666">${number}</text>${squares.join('')}`;
}

function keyLine({ picture, result }, i) {
  const remark = !result ? 'refused' : result.warnings.length > 0 ? 'warned' : '';
  return `${[i + 1, picture.thing, picture.family, remark].join('\t').trimEnd()}\n`;
}

/** Each entry is a picture and what `preview --json` made of it. A refused one leaves its place empty. */
export async function writeSheets(folder, entries) {
  mkdirSync(folder, { recursive: true });
  // Sheets left from a longer run would not match the new key.
  for (const name of readdirSync(folder)) if (/^naming-\d+\.png$/.test(name)) rmSync(join(folder, name));
  writeFileSync(join(folder, 'key.tsv'), entries.map(keyLine).join(''));
  const perSheet = COLUMNS * ROWS;
  const count = Math.ceil(entries.length / perSheet);
  for (let sheet = 0; sheet < count; sheet++) {
    const slots = entries
      .slice(sheet * perSheet, (sheet + 1) * perSheet)
      .map(({ result }, place) => slotOf(result?.colours ?? result?.mask ?? [], sheet * perSheet + place + 1, place));
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${COLUMNS * SLOT}" height="${ROWS * SLOT}">${slots.join('')}</svg>`;
    await sharp(Buffer.from(svg))
      .flatten({ background: '#fff' })
      .toFile(join(folder, `naming-${sheet + 1}.png`));
  }
  return count;
}
