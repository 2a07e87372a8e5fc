// Tells which readable image some bytes are, by content alone. General libraries take a text that opens with BM or P1
// for one, and know no SVG behind a DOCTYPE's entities or in gzip.
import { latin1 } from '../../core/bytes.js';
import { host } from '../../core/host.js';

export type ImageFormat = 'PNG' | 'JPEG' | 'GIF' | 'WebP' | 'TIFF' | 'BMP' | 'AVIF' | 'HEIC' | 'SVG' | 'Netpbm';

const SIGNATURE_BYTES = 64;
// Room for a licence, or a drawing program's entities, before the root element.
const PROLOG_BYTES = 200_000;

export const END_OF_JPEG = Uint8Array.of(0xff, 0xd9);

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** The first bytes in a form that patterns can match: a character a byte, with control bytes as `␀`, `␁` and so on. */
function signatureOf(bytes: Uint8Array): string {
  return String.fromCharCode(...Array.from(bytes.subarray(0, SIGNATURE_BYTES), (b) => (b < 32 ? 0x2400 + b : b)));
}

const SIGNATURES: [ImageFormat, RegExp][] = [
  ['PNG', /^\x89PNG/],
  ['JPEG', /^\xff\xd8\xff/],
  ['GIF', /^GIF8[79]a/],
  ['WebP', /^RIFF.{4}WEBP/],
  ['TIFF', /^(II[*+]␀|MM␀[*+])/],
  ['BMP', /^BM.{12}[␌␐(48@l|]␀␀␀/],
  ['AVIF', /^␀.{3}ftyp(.{4})*?avi[fs]/],
  ['HEIC', /^␀.{3}ftyp(hei[cxms]|hev[cxms]|m[is]f1)/],
];

const NETPBM = /^P([1-6](\s|#[^\n\r]*[\n\r])+[1-9]\d*(\s|#[^\n\r]*[\n\r])+[1-9]|7\r?\n(#|[A-Z]{5}))/;

/** Where the root element opens: past the XML declaration, comments and a DOCTYPE with its entities. */
export function rootElementOf(markup: string): { name: string; start: number } | undefined {
  const pastNext = (text: string, from: number): number => {
    const found = markup.indexOf(text, from);
    return found < 0 ? markup.length : found + text.length;
  };
  let at = 0;
  for (;;) {
    // A DOCTYPE's brackets hold more declarations, so they are stepped into rather than over.
    while (/[\s\]>]/.test(markup.charAt(at))) at++;
    if (markup.startsWith('<!--', at)) at = pastNext('-->', at);
    else if (markup.startsWith('<?', at)) at = pastNext('?>', at);
    else if (markup.startsWith('<!', at)) {
      at += 2;
      while (at < markup.length && !'[>'.includes(markup[at])) {
        at = `"'`.includes(markup[at]) ? pastNext(markup[at], at + 1) : at + 1;
      }
      at++;
    } else {
      const name = /^<([\w:.-]+)/.exec(markup.slice(at, at + SIGNATURE_BYTES))?.[1];
      return name === undefined ? undefined : { name, start: at };
    }
  }
}

function openingText(bytes: Uint8Array): string {
  let opening = bytes.subarray(0, PROLOG_BYTES);
  if (isGzip(opening)) {
    try {
      // Deflate grows at most a thousandfold, so this much stays small.
      opening = host().compression.gunzipStart(opening.subarray(0, 8192));
    } catch {
      return '';
    }
  }
  // Markup is ASCII, so dropping byte order marks and zero bytes reads UTF-16 as well.
  return latin1(opening.subarray(0, PROLOG_BYTES))
    .replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/, '')
    .replaceAll('\0', '');
}

export function imageFormatOf(bytes: Uint8Array): ImageFormat | undefined {
  const signature = signatureOf(bytes);
  const known = SIGNATURES.find(([, pattern]) => pattern.test(signature));
  if (known) return known[0];
  const text = openingText(bytes);
  if (NETPBM.test(text)) return 'Netpbm';
  return /^(\w+:)?svg$/.test(rootElementOf(text)?.name ?? '') ? 'SVG' : undefined;
}
