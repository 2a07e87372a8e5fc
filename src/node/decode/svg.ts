// Draws an SVG at working size, whatever size it declares.

import { gunzipSync } from 'node:zlib';
import { LIMITS } from '../../core/limits.js';
import { decodeText } from '../../formats/text.js';
import type { ImageSource } from '../../picture/1-source/image-source.js';
import { isGzip, rootElementOf } from '../../picture/1-source/sniff.js';
import type { Crop } from '../../picture/types.js';
import { scaledTo } from '../../raster/box.js';
import type { Raster } from '../../raster/raster.js';
import { sharp } from '../sharp.js';
import { toRaster } from './source.js';

interface Svg {
  /** The DOCTYPE, where it declares entities. */
  prolog: string;
  tag: string;
  /** Each value with its quotes. */
  attributes: Map<string, string>;
  /** From the `>` of the root element on. */
  body: string;
}

const PIXELS_PER_UNIT: Record<string, number> = {
  px: 1,
  pt: 4 / 3,
  pc: 16,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  em: 16,
};
// A declared size outside this range is of no use for counting a crop in.
const [LEAST_SIDE, USUAL_SIDE, MOST_SIDE] = [8, 512, 20_000];
const PROBE_SIDE = 256;
// Unless told otherwise, the XML parser refuses a value longer than this, such as an embedded photo.
const LONGEST_USUAL_VALUE = 10_000_000;

function parseSvg(text: string): Svg {
  const root = rootElementOf(text);
  if (!root) throw new SyntaxError('There is no root element.');
  const attributes = new Map([
    ['xmlns', '"http://www.w3.org/2000/svg"'],
    ['xmlns:xlink', '"http://www.w3.org/1999/xlink"'],
  ]);
  const attribute = /\s+([^\s=>]+)\s*=\s*("[^"]*"|'[^']*')/y;
  let end = root.start + 1 + root.name.length;
  attribute.lastIndex = end;
  for (let found = attribute.exec(text); found; found = attribute.exec(text)) {
    attributes.set(found[1], found[2]);
    end = attribute.lastIndex;
  }
  const opening = text.slice(0, root.start);
  const prolog = opening.includes('<!ENTITY') ? opening.slice(opening.indexOf('<!DOCTYPE')) : '';
  return { prolog, tag: root.name, attributes, body: text.slice(end) };
}

const attributeOf = (svg: Svg, name: string): string => svg.attributes.get(name)?.slice(1, -1).trim() ?? '';
const isLength = (value: number): boolean => value > 0 && Number.isFinite(value);

/** In pixels; NaN for a percentage or none. */
function lengthOf(svg: Svg, name: string): number {
  const value = attributeOf(svg, name);
  return value.endsWith('%') ? Number.NaN : Number.parseFloat(value) * (PIXELS_PER_UNIT[value.slice(-2)] ?? 1);
}

function viewBoxOf(svg: Svg): Crop | undefined {
  const [x, y, width, height] = attributeOf(svg, 'viewBox')
    .split(/[\s,]+/, 4)
    .map(Number.parseFloat);
  return Number.isFinite(x + y) && isLength(width) && isLength(height) ? { x, y, width, height } : undefined;
}

/** Draws `region` of a page of that size which shows `view`. As it goes in as bytes, it can refer to no other file. */
function draw(svg: Svg, view: Crop, page: [number, number], region: Crop, longestSide: number): Promise<Raster> {
  const sized = new Map(svg.attributes);
  sized.set('viewBox', `"${view.x} ${view.y} ${view.width} ${view.height}"`);
  sized.set('width', `"${page[0]}"`).set('height', `"${page[1]}"`).set('x', '"0"').set('y', '"0"');
  const style = sized.get('style')?.replace(/(?<![\w-])(width|height)\s*:[^;"']*;?/g, '');
  if (style) sized.set('style', style);
  const [width, height] = scaledTo(region, longestSide);
  const attributes = [...sized].map(([name, value]) => ` ${name}=${value}`).join('');
  const markup =
    `${svg.prolog}<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
    `viewBox="${region.x} ${region.y} ${region.width} ${region.height}" preserveAspectRatio="none">` +
    `<${svg.tag}${attributes}${svg.body}</svg>`;
  const unlimited = markup.length > LONGEST_USUAL_VALUE && !svg.prolog;
  return toRaster(sharp(Buffer.from(markup), { unlimited }));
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

export async function openSvg(bytes: Uint8Array, name: string): Promise<ImageSource> {
  const plain = isGzip(bytes) ? gunzipSync(bytes, { maxOutputLength: LIMITS.imageBytes }) : bytes;
  const svg = parseSvg(decodeText(plain, name));
  const declared = { x: 0, y: 0, width: lengthOf(svg, 'width'), height: lengthOf(svg, 'height') };
  const isSized = isLength(declared.width) && isLength(declared.height);
  const view = viewBoxOf(svg) ?? (isSized ? declared : await findDrawing(svg));
  const size = isSized ? declared : view;
  const side = Math.max(size.width, size.height);
  const page = scaledTo(size, side >= LEAST_SIDE && side <= MOST_SIDE ? side : USUAL_SIDE);
  return {
    width: page[0],
    height: page[1],
    scalable: true,
    render: (region, longestSide) => draw(svg, view, page, region, longestSide),
  };
}
