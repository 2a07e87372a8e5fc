// Tells what kind of file some bytes are, by content alone. It is cheap to import.
import { latin1 } from '../../core/bytes.js';
import { host } from '../../core/host.js';

export type ImageFormat = 'PNG' | 'JPEG' | 'GIF' | 'WebP' | 'TIFF' | 'BMP' | 'AVIF' | 'HEIC' | 'SVG';

export const READABLE_FORMATS = 'PNG, JPEG, WebP, GIF, AVIF, TIFF, BMP, HEIC or SVG';

const SIGNATURE_BYTES = 64;
// Room for a licence, or a drawing program's entities, before the root element.
const PROLOG_BYTES = 200_000;

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** The first bytes in a form that patterns can match: a character a byte, with control bytes as `␀`, `␁` and so on. */
function signatureOf(bytes: Uint8Array): string {
  return String.fromCharCode(...Array.from(bytes.subarray(0, SIGNATURE_BYTES), (b) => (b < 32 ? 0x2400 + b : b)));
}

// Most camera RAW files are TIFF inside, and would otherwise be read as their thumbnails.
const CAMERA_RAW = /^(II\*␀.{4}CR|IIR[OS]␈␀|MMOR␀|IIU␀|FUJIFILMCCD-RAW|.{4}ftypcrx )/;
const RAW_ONLY_TAGS = [0x828e, 0xc612, 0xc634];
const [SUBFILE_TYPE_TAG, SUB_IMAGES_TAG] = [0xfe, 0x14a];

function isCameraRaw(bytes: Uint8Array): boolean {
  const signature = signatureOf(bytes);
  if (CAMERA_RAW.test(signature)) return true;
  if (!/^(II\*␀|MM␀\*).{4}/.test(signature)) return false;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const little = signature.startsWith('II');
  const directory = view.getUint32(4, little);
  if (directory + 2 > bytes.length) return false;
  const end = Math.min(directory + 2 + 12 * view.getUint16(directory, little), bytes.length);
  const tags = new Map<number, number>();
  for (let at = directory + 2; at + 12 <= end; at += 12) {
    tags.set(view.getUint16(at, little), view.getUint32(at + 8, little));
  }
  const opensWithThumbnail = tags.get(SUBFILE_TYPE_TAG) === 1 && tags.has(SUB_IMAGES_TAG);
  return opensWithThumbnail || RAW_ONLY_TAGS.some((tag) => tags.has(tag));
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
  if (isCameraRaw(bytes)) return undefined;
  const signature = signatureOf(bytes);
  const known = SIGNATURES.find(([, pattern]) => pattern.test(signature));
  if (known) return known[0];
  return /^(\w+:)?svg$/.test(rootElementOf(openingText(bytes))?.name ?? '') ? 'SVG' : undefined;
}

const unreadImage = (kind: string): string => `${kind} cannot be read; export the picture as PNG or JPEG`;
const SAVE_FROM_DOCUMENT = 'this is a document, not a picture; save the picture in it as PNG or JPEG';

const UNSUPPORTED: [RegExp, string][] = [
  [/^%PDF-/, 'this is a PDF, not a picture; export the page as PNG or SVG, or take a screenshot of it'],
  [/^(%!PS|\xc5\xd0\xd3\xc6)/, 'PostScript and EPS cannot be read; export the picture as SVG or PNG'],
  [/^PK␃␄.{26}(\[Content_Types\]|mimetype|_rels\/|docProps\/|word\/|ppt\/|xl\/)/, SAVE_FROM_DOCUMENT],
  [/^(\xd0\xcf␑\xe0|\{\\rtf)/, SAVE_FROM_DOCUMENT],
  [/^(PK␃␄|PK␅␆|Rar!␚|7z\xbc\xaf|␟\x8b)/, 'this is an archive, not a picture; unpack it and use the pictures in it'],
  [/^8BPS␀/, unreadImage('a Photoshop file')],
  [/^gimp xcf /, unreadImage('a GIMP file')],
  [/^.{4}\xe0\xa5..[^␀].{5}␀␀␀␀␀␀/, unreadImage('an Aseprite file')],
  [/^(\xff␊|␀␀␀␌JXL )/, unreadImage('JPEG XL')],
  [/^(␀␀␀␌jP {2}|\xff\x4f\xff\x51)/, unreadImage('JPEG 2000')],
  [/^(␀␀[␁␂]␀[^␀]␀|icns␀)/, unreadImage('an icon file')],
  [/^(\xd7\xcd\xc6\x9a|␁␀␀␀.{36} EMF)/, unreadImage('a Windows metafile')],
  [
    /^(␀.{3}ftyp|RIFF|␚\x45\xdf\xa3|OggS␀|ID3[␂-␄])/,
    'this is video or sound, not a picture; use a still as PNG or JPEG',
  ],
  [/^version https:..git-lfs/, 'this is a Git LFS pointer, not the picture itself; fetch it with "git lfs pull"'],
];

/** For a kind of file that people may take for a readable picture: `cause; way out`, without a full stop. */
export function describeUnsupported(bytes: Uint8Array): string | undefined {
  if (imageFormatOf(bytes)) return undefined;
  if (isCameraRaw(bytes)) return unreadImage('a camera RAW file');
  const signature = signatureOf(bytes);
  const known = UNSUPPORTED.find(([pattern]) => pattern.test(signature));
  if (known) return known[1];
  const text = openingText(bytes);
  if (/^\s*<!doctype html/i.test(text) || /^(html|head|body)$/i.test(rootElementOf(text)?.name ?? '')) {
    return 'this is a web page, not a picture; open it in a browser and save the picture itself';
  }
  return undefined;
}
