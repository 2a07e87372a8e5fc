// Tells what kind of file some bytes are, by content alone. It is cheap to import.
import { latin1, viewOf } from '../../core/bytes.js';
import { host } from '../../core/host.js';

export type ImageFormat = 'PNG' | 'JPEG' | 'GIF' | 'WebP' | 'TIFF' | 'BMP' | 'AVIF' | 'HEIC' | 'SVG' | 'Netpbm';

export const READABLE_FORMATS = 'PNG, JPEG, WebP, GIF, AVIF, TIFF, BMP, HEIC, Netpbm or SVG';

const SIGNATURE_BYTES = 64;
// Room for a licence, or a drawing program's entities, before the root element.
const PROLOG_BYTES = 200_000;

export const END_OF_JPEG = Uint8Array.of(0xff, 0xd9);

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** The first bytes in a form that patterns can match: a character a byte, with control bytes as `␀`, `␁` and so on. */
function signatureOf(bytes: Uint8Array): string {
  return String.fromCharCode(...Array.from(bytes.subarray(0, SIGNATURE_BYTES), (b) => (b < 32 ? 0x2400 + b : b)));
}

// Most camera RAW files are TIFF inside, and would otherwise be read as their thumbnails.
const CAMERA_RAW = /^(II\*␀.{4}CR|IIR[OS]␈␀|MMOR␀|IIU␀|FUJIFILMCCD-RAW|.{4}ftypcrx )/;
const RAW_ONLY_TAGS = [0x828e, 0xc612, 0xc634];
const MOST_TIFF_TAGS = 1000;
const [SUBFILE_TYPE_TAG, SUB_IMAGES_TAG] = [0xfe, 0x14a];

/** The first whole number under each tag of a TIFF's first page, as far as the file goes. */
export function tiffTags(bytes: Uint8Array): Map<number, number> {
  const view = viewOf(bytes);
  const little = bytes[0] === 0x49;
  const read = (at: number, length: number): number => {
    if (at + length > bytes.length) return 0;
    if (length === 1) return bytes[at];
    if (length === 8) return Number(view.getBigUint64(at, little));
    return length === 2 ? view.getUint16(at, little) : view.getUint32(at, little);
  };
  // BigTIFF has the same parts, in longer numbers.
  const [word, countLength] = read(2, 2) === 43 ? [8, 8] : [4, 2];
  const directory = read(word, word);
  const tags = new Map<number, number>();
  for (let i = 0; i < Math.min(read(directory, countLength), MOST_TIFF_TAGS); i++) {
    const at = directory + countLength + i * (4 + 2 * word);
    const length = { 1: 1, 3: 2, 16: 8 }[read(at + 2, 2)] ?? 4;
    const isInline = read(at + 4, word) * length <= word;
    const valueAt = isInline ? at + 4 + word : read(at + 4 + word, word);
    if (at + 4 + 2 * word <= bytes.length && valueAt + length <= bytes.length)
      tags.set(read(at, 2), read(valueAt, length));
  }
  return tags;
}

function isCameraRaw(bytes: Uint8Array): boolean {
  const signature = signatureOf(bytes);
  if (CAMERA_RAW.test(signature)) return true;
  if (!/^(II\*␀|MM␀\*).{4}/.test(signature)) return false;
  const tags = tiffTags(bytes);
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
  if (isCameraRaw(bytes)) return undefined;
  const signature = signatureOf(bytes);
  const known = SIGNATURES.find(([, pattern]) => pattern.test(signature));
  if (known) return known[0];
  const text = openingText(bytes);
  if (NETPBM.test(text)) return 'Netpbm';
  return /^(\w+:)?svg$/.test(rootElementOf(text)?.name ?? '') ? 'SVG' : undefined;
}

const unreadImage = (kind: string): string => `${kind} cannot be read; export the picture as PNG or JPEG`;
const SAVE_FROM_DOCUMENT = 'this is a document, not a picture; save the picture in it as PNG or JPEG';

const UNSUPPORTED: [RegExp, string][] = [
  [/^%PDF-/, 'this is a PDF, not a picture; export the page as PNG or SVG, or take a screenshot of it'],
  [/^(%!PS|\xc5\xd0\xd3\xc6)/, 'PostScript and EPS cannot be read; export the picture as SVG or PNG'],
  [/^PK␃␄.{26}mimetypeapplication\/x-kr/, unreadImage('a Krita file')],
  [/^PK␃␄.{26}mimetypeimage\/openraster/, unreadImage('an OpenRaster file')],
  [/^PK␃␄.{26}mimetypeapplication\/(x-vnd\.corel|vnd\.corel)|^RIFF.{4}(CDR|cdr)/, unreadImage('a CorelDRAW file')],
  [/^PK␃␄.{26}(\[Content_Types\]|mimetype|_rels\/|docProps\/|word\/|ppt\/|xl\/)/, SAVE_FROM_DOCUMENT],
  [/^(\xd0\xcf␑\xe0|\{\\rtf)/, SAVE_FROM_DOCUMENT],
  [/^(PK␃␄|PK␅␆|Rar!␚|7z\xbc\xaf|␟\x8b)/, 'this is an archive, not a picture; unpack it and use the pictures in it'],
  [/^8BPS␀/, unreadImage('a Photoshop file')],
  [/^gimp xcf /, unreadImage('a GIMP file')],
  [/^.{4}\xe0\xa5.{6}[␈␐ ]␀/, unreadImage('an Aseprite file')],
  [/^PDN3/, unreadImage('a Paint.NET file')],
  [/^CSFCHUNK/, unreadImage('a Clip Studio file')],
  [/^␀\xffKA/, unreadImage('an Affinity file')],
  [/^Paint Shop Pro Image/, unreadImage('a PaintShop Pro file')],
  [/^mdipack/, unreadImage('a FireAlpaca or MediBang file')],
  [/^fig-kiwi/, unreadImage('a Figma file')],
  [/^GCPF/, unreadImage('a Pixelorama file')],
  [/^\{"modelVersion":\d+,"piskel"/, unreadImage('a Piskel file')],
  [/^\{[␊␍ ]*"type": ?"excalidraw"/, unreadImage('an Excalidraw file')],
  [/^qoif␀/, unreadImage('QOI')],
  [/^␊[␀␂-␅]␁[␁␂␄␈]/, unreadImage('PCX')],
  [/^DDS \|␀/, unreadImage('a DDS texture')],
  [/^(v\/1␁|#\?(RADIANCE|RGBE)|P[Ff]␊\d+ \d+␊-?\d\.)/, unreadImage('an HDR image')],
  [/^FORM.{4}(ILBM|PBM )/, unreadImage('an IFF image')],
  [/^(\/\* XPM \*\/|#define \S+_width \d)/, unreadImage('XPM or XBM')],
  [/^II\xbc␁/, unreadImage('JPEG XR')],
  [/^(\xff␊|␀␀␀␌JXL )/, unreadImage('JPEG XL')],
  [/^(␀␀␀␌jP {2}|\xff\x4f\xff\x51)/, unreadImage('JPEG 2000')],
  [/^(␀␀[␁␂]␀[^␀]␀|icns␀)/, unreadImage('an icon file')],
  [/^(\xd7\xcd\xc6\x9a|␁␀␀␀.{36} EMF)/, unreadImage('a Windows metafile')],
  [
    /^(␀.{3}ftyp|RIFF|␚\x45\xdf\xa3|OggS␀|ID3[␂-␄])/,
    'this is video or sound, not a picture; use a still as PNG or JPEG',
  ],
  [/^.(␀[␂␃␊␋]␀␀␀␀|␁[␁␉].{4}).{9}[␈␏␐␘ ]/, unreadImage('TGA')],
  [/^version https:..git-lfs/, 'this is a Git LFS pointer, not the picture itself; fetch it with "git lfs pull"'],
];

// These are ZIP files, told by the name of a file within.
const ZIPPED: [RegExp, string][] = [
  [/Document\.archive/, 'a Procreate file'],
  [/docData\.json/, 'a Pyxel Edit file'],
  [/image_data\/frames/, 'a Pixelorama file'],
  [/canvas\.fig/, 'a Figma file'],
  [/maindoc\.xml/, 'a Krita file'],
];

function zippedKind(bytes: Uint8Array): string | undefined {
  // The list of names is at the end.
  const names = latin1(bytes.subarray(-PROLOG_BYTES));
  return ZIPPED.find(([pattern]) => pattern.test(names))?.[1];
}

/** For a kind of file that people may take for a readable picture: `cause; way out`, without a full stop. */
export function describeUnsupported(bytes: Uint8Array): string | undefined {
  if (imageFormatOf(bytes)) return undefined;
  if (isCameraRaw(bytes)) return unreadImage('a camera RAW file');
  const signature = signatureOf(bytes);
  const zipped = signature.startsWith('PK␃␄') && zippedKind(bytes);
  if (zipped) return unreadImage(zipped);
  const known = UNSUPPORTED.find(([pattern]) => pattern.test(signature));
  if (known) return known[1];
  const text = openingText(bytes);
  if (rootElementOf(text)?.name === 'mxfile') return unreadImage('a draw.io file');
  if (/^\s*<!doctype html/i.test(text) || /^(html|head|body)$/i.test(rootElementOf(text)?.name ?? '')) {
    return 'this is a web page, not a picture; open it in a browser and save the picture itself';
  }
  return undefined;
}
