// Reads the size that an image's header claims, before any decoder sets memory aside for it.
import { latin1, viewOf } from '../../../core/bytes.js';
import type { Size } from '../../../raster/box.js';
import { type ImageFormat, tiffTags } from '../sniff.js';

const [TIFF_WIDTH, TIFF_HEIGHT] = [256, 257];
const HEIF_SIZE_BOX = '\0\0\0\x14ispe\0\0\0\0';
const MOST_HEIF_HEADER = 1_000_000;

/** The boxes that describe the still images of a HEIC or AVIF file, a character a byte. A bare sequence has none. */
export function heifHeader(bytes: Uint8Array): string | undefined {
  const view = viewOf(bytes);
  for (let at = 0, length = 0; at < bytes.length; at += length) {
    length = view.getUint32(at) || bytes.length - at;
    if (length === 1) length = Number(view.getBigUint64(at + 8));
    if (length < 8 || at + length > bytes.length) throw new RangeError('A box ends early.');
    if (latin1(bytes.subarray(at + 4, at + 8)) === 'meta') {
      return latin1(bytes.subarray(at, at + Math.min(length, MOST_HEIF_HEADER)));
    }
  }
  return undefined;
}

/** The largest of its parts: every tile, thumbnail and whole picture has a box for its size. */
function heifSize(bytes: Uint8Array): Size {
  let largest = { width: 0, height: 0 };
  for (const box of (heifHeader(bytes) ?? '').split(HEIF_SIZE_BOX).slice(1)) {
    const [width, height] = [0, 4].map((at) => [0, 1, 2, 3].reduce((sum, i) => 256 * sum + box.charCodeAt(at + i), 0));
    if (width * height > largest.width * largest.height) largest = { width, height };
  }
  return largest;
}

/** The marker that opens a JPEG's frame tells how it is coded. */
export function jpegFrame(bytes: Uint8Array): (Size & { marker: number; bits: number }) | undefined {
  const view = viewOf(bytes);
  const framelessMarkers = [0xc4, 0xc8, 0xcc];
  for (let at = 2; bytes[at] === 0xff; at += bytes[at + 1] === 0xff ? 1 : 2 + view.getUint16(at + 2)) {
    const marker = bytes[at + 1];
    if (marker >> 4 !== 0xc || framelessMarkers.includes(marker)) continue;
    return { marker, bits: bytes[at + 4], width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
  }
  return undefined;
}

/** Decoders call an absurd size damage; read here, it can be refused by name. A cut-off header throws. */
export async function claimedSize(bytes: Uint8Array, format: ImageFormat): Promise<Size | undefined> {
  const view = viewOf(bytes);
  const firstChunk = latin1(bytes.subarray(12, 16));
  switch (format) {
    case 'PNG':
      return firstChunk === 'IHDR' ? { width: view.getUint32(16), height: view.getUint32(20) } : undefined;
    case 'GIF':
      return { width: view.getUint16(6, true), height: view.getUint16(8, true) };
    case 'JPEG':
      return jpegFrame(bytes);
    case 'WebP': {
      const side = (at: number): number => view.getUint16(at, true) + 65_536 * view.getUint8(at + 2) + 1;
      return firstChunk === 'VP8X' ? { width: side(24), height: side(27) } : undefined;
    }
    case 'TIFF': {
      const tags = tiffTags(bytes);
      return { width: tags.get(TIFF_WIDTH) ?? 0, height: tags.get(TIFF_HEIGHT) ?? 0 };
    }
    case 'HEIC':
    case 'AVIF':
      return heifSize(bytes);
    default:
      return undefined;
  }
}
