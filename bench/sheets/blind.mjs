// node bench/sheets/blind.mjs FOLDER [SEED]: unplayed sheets with their numbers masked, for someone to guess.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { countSpaces, loadLayout, makePuzzle, puzzlePrintout, renderPng } from '../../dist/index.js';
import { galleryPictures, imagePictures, inSeededOrder } from './pictures.mjs';

const [folder, seed = '1'] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: node bench/sheets/blind.mjs FOLDER [SEED]');
  process.exit(2);
}
const [FROM_EACH_SET, COLUMNS, ROWS, DOTS_PER_INCH] = [18, 3, 2, 72];
/** A smaller picture has no joins, and so no lines to guess from. */
const LEAST_SQUARES = 25;

/** Every number is made the same, so that only the lines and the places of the numbers can tell. */
const masked = (puzzle) => ({ ...puzzle, numbers: puzzle.numbers.map((row) => row.map((number) => number && 55)) });

const sets = [await galleryPictures(), await imagePictures(undefined, seed)];
const chosen = sets.flatMap((pictures) =>
  inSeededOrder(pictures, `${seed} lines`)
    .filter(({ mask }) => countSpaces(mask) >= LEAST_SQUARES)
    .slice(0, FROM_EACH_SET),
);
const layout = await loadLayout({ paper: 'a4', lang: 'en' });
const entries = [];
for (const [i, picture] of inSeededOrder(chosen, 'mixed').entries()) {
  const { puzzle } = makePuzzle(picture, { patches: true, seed: `${seed} ${i}`, title: `Number ${i + 1}` });
  const [page] = puzzlePrintout([masked(puzzle)], layout, { answers: 'none' }).documents[0].document.pages();
  const input = await renderPng(page, DOTS_PER_INCH);
  entries.push({ input, key: [i + 1, picture.name, picture.source].join('\t') });
}

mkdirSync(folder, { recursive: true });
const { width, height } = await sharp(entries[0].input).metadata();
for (let first = 0; first < entries.length; first += COLUMNS * ROWS) {
  const placed = entries
    .slice(first, first + COLUMNS * ROWS)
    .map(({ input }, i) => ({ input, left: (i % COLUMNS) * width, top: Math.floor(i / COLUMNS) * height }));
  await sharp({ create: { width: COLUMNS * width, height: ROWS * height, channels: 3, background: '#fff' } })
    .composite(placed)
    .toFile(join(folder, `guess-${first / (COLUMNS * ROWS) + 1}.png`));
}
writeFileSync(join(folder, 'key.tsv'), entries.map(({ key }) => `${key}\n`).join(''));
console.log(`Wrote ${entries.length} sheets to ${folder}. Keep key.tsv from whoever guesses.`);
