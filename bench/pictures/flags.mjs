// Real flags, which fill their frame. One passes if every colour that covers a tenth of it is kept.
import { readdirSync, readFileSync } from 'node:fs';
import sharp from 'sharp';
import { inSet } from './sample.mjs';

const FOLDER = new URL('flags/4x3/', import.meta.resolve('flag-icons/package.json'));
const LEAST_SHARE = 0.1;
/** Of the share that it has in the flag. */
const LEAST_KEPT = 1 / 3;
/** Up to each hue, in degrees, the crayons that would pass for it. */
const HUES = { 15: 'R', 42: 'ORY', 65: 'YO', 170: 'G', 195: 'GB', 255: 'B', 300: 'V', 345: 'RVP', 360: 'R' };

/** It shares no code with what it judges. White is the paper, or is tinted grey. */
export function crayonsFor(red, green, blue) {
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  if (most - least < 40) return most < 80 ? 'K#' : most > 215 ? '.A' : 'A';
  const hue = ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
  return Object.entries(HUES).find(([upTo]) => hue < upTo)[1];
}

export async function keepsItsColours(png, rows) {
  const pixels = await sharp(png).flatten({ background: '#fff' }).raw().toBuffer();
  const shares = new Map();
  for (let at = 0; at < pixels.length; at += 3) {
    const crayons = crayonsFor(...pixels.subarray(at, at + 3));
    shares.set(crayons, (shares.get(crayons) ?? 0) + 3 / pixels.length);
  }
  const cells = [...rows.join('')];
  const shareOf = (crayons) => cells.filter((cell) => crayons.includes(cell)).length / cells.length;
  return [...shares].every(([crayons, share]) => share < LEAST_SHARE || shareOf(crayons) >= LEAST_KEPT * share);
}

export const FLAGS = {
  measure: 'Share of flags that keep every colour that covers a tenth',
  flags: { '--colour': [] },
  trials: [{ title: 'Flags' }],
  pictures: (choice) =>
    Promise.all(
      inSet(readdirSync(FOLDER), choice).map(async (file) => {
        const thing = file.replace('.svg', '');
        const png = await sharp(readFileSync(new URL(file, FOLDER)))
          .resize(400, 300)
          .png()
          .toBuffer();
        return { thing, family: 'flag-icons', name: thing, bytes: png };
      }),
    ),
  score: async ({ bytes }, { mask, colours }) => Number(await keepsItsColours(bytes, colours ?? mask)),
};
