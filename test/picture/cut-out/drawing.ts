// Draws the pictures that the image tests read.
import sharp from 'sharp';
import { decodeImage } from '../../support/decode.js';

export const [WIDTH, HEIGHT] = [320, 260];

export const svg = (body: string, width = WIDTH, height = HEIGHT) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`);

export const ground = (fill: string) => `<rect width="100%" height="100%" fill="${fill}"/>`;

export const grain = (strength: number, frequency = 0.7) =>
  `<filter id="grain"><feTurbulence type="fractalNoise" baseFrequency="${frequency}" numOctaves="2"/>
   <feColorMatrix type="saturate" values="0.2"/></filter>
   <rect width="100%" height="100%" filter="url(#grain)" opacity="${strength}"/>`;

/** Lopsided, so that a mirrored or turned result shows. It spans x 70 to 250 and y 50 to 200. */
export const DUCK =
  'M70 120Q110 140 160 125Q140 50 195 50Q225 50 226 78L250 88L222 100Q212 112 218 130Q240 200 160 200Q80 200 70 120Z';

export const duck = (fill = '#e8a010') => `<path d="${DUCK}" fill="${fill}"/><circle cx="203" cy="74" r="5"/>`;

/** As a camera would show it: lit from one side, with grain. */
export const photographed = (shape: string) =>
  `<linearGradient id="lit" y2="0.6"><stop stop-color="#f0b060"/><stop offset="1" stop-color="#a04818"/></linearGradient>
   <filter id="fur"><feTurbulence type="fractalNoise" baseFrequency="0.3"/><feColorMatrix type="saturate" values="0.2"/>
   <feComposite in2="SourceGraphic" operator="arithmetic" k1="0.6" k3="0.7"/></filter>
   <g fill="url(#lit)" filter="url(#fur)">${shape}</g>`;

export const png = (body: string) => sharp(svg(body)).png().toBuffer();
export const jpeg = (body: string, quality = 70) => sharp(svg(body)).jpeg({ quality }).toBuffer();
export const rasterOf = async (bytes: Uint8Array | Promise<Uint8Array>) => decodeImage(await bytes, 'test');

/** A PNG of one pixel a cell, in the colour that `palette` gives each character. */
export function sprite(
  rows: readonly string[],
  palette: Record<string, number[]> = { '#': [0, 0, 0, 255], '.': [255, 255, 255, 255] },
) {
  const data = Buffer.from([...rows.join('')].flatMap((cell) => palette[cell]));
  return sharp(data, { raw: { width: rows[0].length, height: rows.length, channels: 4 } })
    .png()
    .toBuffer();
}

/** It reaches all four sides of the grid. */
export const TEAPOT = [
  '.....#......',
  '....###.....',
  '...#...#....',
  '#..#####.##.',
  '#.#.....#..#',
  '###.#.#.#..#',
  '.##.....#..#',
  '..#.###.###.',
  '..#.....#...',
  '...#####....',
  '............',
  '.########.#.',
];
