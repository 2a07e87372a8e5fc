// Draws an SVG at working size, whatever size it declares.

import { joinBytes } from '../../../core/bytes.js';
import { DicepressError } from '../../../core/errors.js';
import { host } from '../../../core/host.js';
import type { ImageSource } from '../../../core/images.js';
import { LIMITS } from '../../../core/limits.js';
import { roughText, tooLarge } from '../../../formats/text.js';
import { scaledTo } from '../../../raster/box.js';
import type { Raster } from '../../../raster/raster.js';
import type { Crop } from '../../types.js';
import { isGzip } from '../sniff.js';
import { type Markup, parseMarkup, type SvgElement, writeMarkup } from './svg-markup.js';
import { type EmbeddedOpener, settleParts } from './svg-parts.js';
import { type BareStroke, numbersIn, pixelsIn, settleStyles } from './svg-style.js';

interface Svg extends Markup {
  strokes: BareStroke[];
  /** What is left of its time, which all drawings of it share. */
  milliseconds: number;
}

// A declared size outside this range is of no use for counting a crop in.
const [LEAST_SIDE, USUAL_SIDE, MOST_SIDE] = [8, 512, 20_000];
const PROBE_SIDE = 256;
// In pixels: a line thinner than the first, such as a laser cutter's, is drawn as wide as the second.
const [HAIRLINE, VISIBLE_LINE] = [0.75, 2];
// Deflate grows at most a thousandfold, so a piece of this size stays small.
const GZIP_PIECE = 16_384;
// A drawing may have waited its turn, so a later one is never left with no time at all.
const LEAST_MILLISECONDS = 1000;

const isLength = (value: number): boolean => value > 0 && Number.isFinite(value);

async function gunzipped(bytes: Uint8Array): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  let length = 0;
  const stream = new (await import('fflate')).Gunzip((piece) => {
    pieces.push(piece);
    length += piece.length;
  });
  for (let at = 0; at < bytes.length; at += GZIP_PIECE) {
    stream.push(bytes.subarray(at, at + GZIP_PIECE), at + GZIP_PIECE >= bytes.length);
    if (length > LIMITS.textBytes) throw tooLarge('SVG', LIMITS.textBytes);
  }
  return joinBytes(pieces);
}

function viewBoxOf({ root }: Svg): Crop | undefined {
  const [x, y, width, height] = numbersIn(root.attributes.get('viewBox'));
  return Number.isFinite(x + y) && isLength(width) && isLength(height) ? { x, y, width, height } : undefined;
}

/** Draws `region` of a page of that size which shows `view`. */
async function draw(svg: Svg, view: Crop, page: [number, number], region: Crop, longestSide: number): Promise<Raster> {
  const [width, height] = scaledTo(region, longestSide);
  const changed = new Map<SvgElement, Record<string, string>>();
  const pixelsPerUnit = (Math.min(page[0] / view.width, page[1] / view.height) * width) / region.width;
  for (const { element, width: stroke, scale } of svg.strokes) {
    const zoom = scale === undefined ? 1 : scale * pixelsPerUnit;
    if (!(stroke * zoom > 0 && stroke * zoom < HAIRLINE)) continue;
    const style = `${element.attributes.get('style') ?? ''};stroke-width:${VISIBLE_LINE / zoom}!important`;
    changed.set(element, { style });
  }
  changed.set(svg.root, {
    viewBox: `${view.x} ${view.y} ${view.width} ${view.height}`,
    x: '0',
    y: '0',
    width: `${page[0]}`,
    height: `${page[1]}`,
    style: svg.root.attributes.get('style')?.replace(/(?<![\w-])(width|height)\s*:[^;]*;?/g, '') ?? '',
  });
  const markup =
    `${svg.prolog}<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
    `viewBox="${region.x} ${region.y} ${region.width} ${region.height}" preserveAspectRatio="none">` +
    `${writeMarkup(svg.root, changed)}</svg>`;
  const start = performance.now();
  const raster = await (await host().images()).drawSvg(markup, Math.max(svg.milliseconds, LEAST_MILLISECONDS));
  svg.milliseconds -= performance.now() - start;
  return raster;
}

/** The part of a square `view` that holds anything but transparency and the backdrop in its far corner. */
async function inkedPart(svg: Svg, view: Crop): Promise<Crop | undefined> {
  const whole = { x: 0, y: 0, width: PROBE_SIDE, height: PROBE_SIDE };
  const { data } = await draw(svg, view, [PROBE_SIDE, PROBE_SIDE], whole, PROBE_SIDE);
  const backdrop = data.subarray(-4);
  let [left, top, right, bottom] = [PROBE_SIDE, PROBE_SIDE, -1, -1];
  for (let i = 0; i < PROBE_SIDE ** 2; i++) {
    const isBackdrop = backdrop[3] > 0 && [0, 1, 2].every((c) => Math.abs(data[4 * i + c] - backdrop[c]) < 3);
    if (data[4 * i + 3] === 0 || isBackdrop) continue;
    const [x, y] = [i % PROBE_SIDE, Math.floor(i / PROBE_SIDE)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  if (right < 0) return undefined;
  const unit = view.width / PROBE_SIDE;
  const side = (Math.max(right - left, bottom - top) + 5) * unit;
  return { x: view.x + (left - 2) * unit, y: view.y + (top - 2) * unit, width: side, height: side };
}

/** With neither a size nor a viewBox, the drawing is looked for around the origin: from afar first, then closer. */
async function findDrawing(svg: Svg): Promise<Crop> {
  for (const reach of [262_144, 8192, 256, 8]) {
    let view = await inkedPart(svg, { x: -reach, y: -reach, width: 2 * reach, height: 2 * reach });
    if (!view) continue;
    for (let closer = 0; closer < 2; closer++) view = (await inkedPart(svg, view)) ?? view;
    return view;
  }
  return { x: 0, y: 0, width: USUAL_SIDE, height: USUAL_SIDE };
}

export async function openSvg(bytes: Uint8Array, open: EmbeddedOpener): Promise<ImageSource> {
  const deadline = performance.now() + LIMITS.svgSeconds * 1000;
  if (bytes.length > LIMITS.textBytes) throw tooLarge('SVG', LIMITS.textBytes);
  const markup = parseMarkup(await roughText(isGzip(bytes) ? await gunzipped(bytes) : bytes));
  const strokes = settleStyles(markup);
  const advice = await settleParts(markup, deadline, open);
  const svg = { ...markup, strokes, milliseconds: deadline - performance.now() };
  const [width, height] = ['width', 'height'].map((side) => pixelsIn(svg.root.attributes.get(side)));
  const declared = { x: 0, y: 0, width, height };
  const isSized = isLength(declared.width) && isLength(declared.height);
  const view = viewBoxOf(svg) ?? (isSized ? declared : await findDrawing(svg));
  const size = isSized ? declared : view;
  const side = Math.max(size.width, size.height);
  const page = scaledTo(size, side >= LEAST_SIDE && side <= MOST_SIDE ? side : USUAL_SIDE);
  return {
    width: page[0],
    height: page[1],
    scalable: true,
    advice,
    async render(region, longestSide) {
      const raster = await draw(svg, view, page, region, longestSide);
      // What is missing says more than that the picture is blank.
      const isBlank = (): boolean => raster.data.every((level, i) => level === raster.data[i % 4]);
      if (advice.length > 0 && isBlank()) throw new DicepressError(advice[0]);
      return raster;
    },
  };
}
