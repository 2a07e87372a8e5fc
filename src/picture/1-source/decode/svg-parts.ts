// The parts of an SVG that come from elsewhere: images within it are made readable, and links to files are named.

import { base64 } from '../../../core/bytes.js';
import { DicepressError } from '../../../core/errors.js';
import { host } from '../../../core/host.js';
import type { ImageSource } from '../../../core/images.js';
import { type Clause, clauses, type Notice, notice } from '../../../core/notice.js';
import { shortened } from '../../../core/text.js';
import { wholeOf } from '../../../raster/box.js';
import { imageFormatOf } from '../sniff.js';
import { localName, type Markup, type SvgElement } from './svg-markup.js';
import { pixelsIn } from './svg-style.js';

export type EmbeddedOpener = (bytes: Uint8Array) => Promise<ImageSource>;

const EMBEDDED_SIDE = 1536;
const MOST_NAMED = 3;

/** An icon sheet, as web sites have. */
function holdsOnlySymbols(elements: SvgElement[]): boolean {
  const isDrawn = (part: SvgElement | string): boolean =>
    typeof part === 'object' && !/^(symbol|defs|style|title|desc|metadata)$/.test(localName(part));
  return elements.some((element) => localName(element) === 'symbol') && !elements[0].children.some(isDrawn);
}

function bytesOfAddress(address: string): Uint8Array | undefined {
  const comma = address.indexOf(',');
  if (!/;\s*base64\s*$/i.test(address.slice(0, comma))) return undefined;
  const binary = atob(decodeURIComponent(address.slice(comma + 1)).replace(/[^A-Za-z\d+/]/g, ''));
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** Rasterisers leave out, without a word, an image that is damaged, mislabelled or neither PNG nor JPEG. */
async function makeReadable({ attributes }: SvgElement, key: string, source: ImageSource): Promise<void> {
  const pixels = await source.render(wholeOf(source), EMBEDDED_SIDE);
  const { png } = await (await host().images()).pngOfPixels(pixels, undefined, 1);
  attributes.set(key, `data:image/png;base64,${base64(png)}`);
  // Without a size it would be drawn at that of the smaller copy.
  const [width, height] = ['width', 'height'].map((side) => attributes.get(side)?.replace('auto', ''));
  const ratio = source.width / source.height;
  if (!width) attributes.set('width', `${pixelsIn(height) * ratio || source.width}`);
  if (!height) attributes.set('height', `${pixelsIn(width) / ratio || source.height}`);
}

/** Gives what the drawing goes without. `deadline` is by `performance.now()`. */
export async function settleParts({ elements }: Markup, deadline: number, open: EmbeddedOpener): Promise<Notice[]> {
  const links = new Set<string>();
  let [hasHtml, isAnimated] = [false, false];
  for (const element of elements) {
    const name = localName(element);
    hasHtml ||= name === 'foreignObject' && element.parent?.name !== 'switch';
    isAnimated ||= /^(animate(Transform|Motion)?|set)$/.test(name);
    if (name === 'style') {
      isAnimated ||= element.children.join('').includes('@keyframes');
      const imports = element.children.join('').matchAll(/@import\s*(?:url\()?(?:&#34;|')?([^\s')&;]+)/g);
      // A font from elsewhere changes only the shapes of letters.
      for (const [, file] of imports) if (!/font/i.test(file)) links.add(file);
    }
    if (!/^(image|use|feImage|include)$/.test(name)) continue;
    for (const [key, typed] of element.attributes) {
      const address = typed.trim();
      if (!/^(\w+:)?href$/.test(key) || /^(#|&\w+;$|$)/.test(address)) continue;
      if (/^data:/i.test(address)) {
        const bytes = bytesOfAddress(address);
        if (performance.now() > deadline) throw new DicepressError(notice('svg-too-intricate.images'));
        if (bytes && imageFormatOf(bytes) !== 'SVG') await makeReadable(element, key, await open(bytes));
      } else {
        links.add(address);
        element.attributes.delete(key);
      }
    }
  }
  const names = [...links].slice(0, MOST_NAMED).map((link) => `"${shortened(link.split(/[/\\]/).at(-1) || link)}"`);
  const files = (): Clause => clauses(links.size > MOST_NAMED ? [...names, notice('svg-links.more')] : names, 'and');
  return [
    ...(links.size > 0 ? [notice('svg-links', { files: files() })] : []),
    ...(hasHtml ? [notice('svg-html')] : []),
    ...(isAnimated ? [notice('svg-animated')] : []),
    ...(holdsOnlySymbols(elements) ? [notice('svg-only-symbols')] : []),
  ];
}
