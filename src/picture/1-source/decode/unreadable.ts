// Says why a file is no readable picture. It is loaded only for such a file, and for a TIFF, which may be camera RAW.
import { fileTypeFromBuffer } from 'file-type';
import { imageSize } from 'image-size';
import { latin1, viewOf } from '../../../core/bytes.js';
import { type Notice, notice } from '../../../core/notice.js';
import { type ImageFormat, rootElementOf } from '../sniff.js';

const LOOKED_AT = 200_000;

/** Files that file-type does not know, or knows only as ZIP or XML. */
const EDITORS: Record<string, RegExp> = {
  Aseprite: /^.{4}\xe0\xa5/s,
  Procreate: /^PK.*Document\.archive/s,
  Krita: /^PK.*(application\/x-kr|maindoc\.xml)/s,
  OpenRaster: /^PK.{28}mimetypeimage\/openraster/s,
  CorelDRAW: /^PK.{28}mimetypeapplication\/(x-)?vnd\.corel|^RIFF.{4}CDR/is,
  Figma: /^fig-kiwi|^PK.*canvas\.fig/s,
  Pixelorama: /^GCPF|^PK.*image_data\/frames/s,
  'Paint.NET': /^PDN3/,
  'Clip Studio': /^CSFCHUNK/,
  Affinity: /^\0\xffKA/,
  Piskel: /^\{"modelVersion":\d+,"piskel"/,
  Excalidraw: /^\{\s*"type": ?"excalidraw"/,
  XPM: /^\/\* XPM \*\//,
};
const NAMES: Record<string, string> = {
  psd: 'Photoshop',
  xcf: 'GIMP',
  jxl: 'JPEG XL',
  jp2: 'JPEG 2000',
  ps: 'PostScript',
};
const CAMERA_RAW = /^(cr2|cr3|orf|arw|dng|nef|rw2|raf)$/;
const ARCHIVE = /^(zip|rar|7z|gz|tar(\.gz)?|bz2|xz)$/;
const DOCUMENT = /^(doc.|xls.|pp[st].|od[tspg]|rtf|cfb|epub)$/;
/** These are told by a letter or two, with which a text mask may begin as well. */
const WEAKLY_SIGNED = /^(bmp|mts)$/;

/** file-type throws on some files that are cut off. */
const typeOf = (bytes: Uint8Array): ReturnType<typeof fileTypeFromBuffer> =>
  fileTypeFromBuffer(bytes).catch(() => undefined);

/** Most such files are TIFF inside, and would be read as their thumbnails. */
export async function cameraRawIn(bytes: Uint8Array): Promise<Notice | undefined> {
  const isRaw = CAMERA_RAW.test((await typeOf(bytes))?.ext ?? '');
  return isRaw ? notice('unread-kind', { kind: 'RAW' }) : undefined;
}

/** For a kind of file that people may take for a readable picture. */
export async function otherKindOf(bytes: Uint8Array): Promise<Notice | undefined> {
  const opening = latin1(bytes.subarray(0, LOOKED_AT));
  // A ZIP file lists its names at the end.
  const ends = opening + latin1(bytes.subarray(LOOKED_AT).subarray(-LOOKED_AT));
  const root = rootElementOf(opening)?.name ?? '';
  const editor = root === 'mxfile' ? 'draw.io' : Object.keys(EDITORS).find((name) => EDITORS[name].test(ends));
  if (editor) return notice('unread-kind', { kind: editor });
  if (/^\s*<!doctype html/i.test(opening) || /^(html|head|body)$/i.test(root)) return notice('not-a-picture.web-page');
  if (opening.startsWith('version https://git-lfs')) return notice('not-a-picture.git-lfs');
  const { ext = '', mime = '' } = (await typeOf(bytes)) ?? {};
  if (WEAKLY_SIGNED.test(ext)) return undefined;
  if (ext === 'pdf') return notice('not-a-picture.pdf');
  if (DOCUMENT.test(ext)) return notice('not-a-picture.document');
  if (ARCHIVE.test(ext)) return notice('not-a-picture.archive');
  if (/^(video|audio)\//.test(mime)) return notice('not-a-picture.video');
  const kind = CAMERA_RAW.test(ext) ? 'RAW' : (NAMES[ext] ?? ext.toUpperCase());
  return mime.startsWith('image/') || /^e?ps$/.test(ext) ? notice('unread-kind', { kind }) : undefined;
}

// None, the three for faxes, LZW, JPEG, both numbers for Deflate, and PackBits.
const USUAL_COMPRESSIONS = [1, 2, 3, 4, 5, 7, 8, 32946, 32773];
const RARE_COMPRESSIONS: Record<number, string> = { 34712: 'JPEG 2000', 34925: 'LZMA', 50000: 'ZSTD', 50001: 'WebP' };

function rareTiff(bytes: Uint8Array): Notice | undefined {
  const { compression = 1 }: { width: number; compression?: number } = imageSize(bytes);
  if (USUAL_COMPRESSIONS.includes(compression)) return undefined;
  return notice('rare-form.tiff', { compression: RARE_COMPRESSIONS[compression] ?? compression });
}

/** The marker that opens a JPEG's frame tells how it is coded. Decoders take the first three, at 8 bits a sample. */
function rareJpeg(bytes: Uint8Array): Notice | undefined {
  for (let at = 2; bytes[at] === 0xff; at += bytes[at + 1] === 0xff ? 1 : 2 + viewOf(bytes).getUint16(at + 2)) {
    const marker = bytes[at + 1];
    if (marker >> 4 !== 0xc || [0xc4, 0xc8, 0xcc].includes(marker)) continue;
    return marker > 0xc2 || bytes[at + 4] > 8 ? notice('rare-form.jpeg') : undefined;
  }
  return undefined;
}

/** Once a decoder has failed: tells a sound file in a form that it lacks from a damaged one. */
export function rareFormOf(bytes: Uint8Array, format: ImageFormat): Notice | undefined {
  try {
    if (format === 'TIFF') return rareTiff(bytes);
    if (format === 'JPEG') return rareJpeg(bytes);
  } catch {
    // The header itself is cut off.
    return undefined;
  }
  const opening = latin1(bytes.subarray(0, LOOKED_AT));
  if (format === 'PNG' && opening.startsWith('CgBI', 12)) return notice('unread-kind', { kind: 'iOS PNG' });
  const isSequence = /^.{4}ftyp.*moov/s.test(opening) && !/meta.{0,200}pitm/s.test(opening);
  return isSequence ? notice('rare-form.sequence', { format }) : undefined;
}
