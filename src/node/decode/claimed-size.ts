// Reads the size that an image's header claims, before any decoder sets memory aside for it.
import type { ImageFormat } from '../../picture/1-source/sniff.js';

type Size = [width: number, height: number];

const OS2_HEADER_BYTES = 12;

function bmpSize(file: Buffer): Size {
  if (file.readUInt32LE(14) === OS2_HEADER_BYTES) return [file.readUInt16LE(18), file.readUInt16LE(20)];
  return [Math.abs(file.readInt32LE(18)), Math.abs(file.readInt32LE(22))];
}

/** The largest of its parts: every tile, thumbnail and whole picture has an `ispe` box of 20 bytes. */
function heifSize(file: Buffer): Size {
  const opening = '\0\0\0\x14ispe\0\0\0\0';
  let largest: Size = [0, 0];
  for (let at = file.indexOf(opening); at >= 0; at = file.indexOf(opening, at + 1)) {
    const size: Size = [file.readUInt32BE(at + 12), file.readUInt32BE(at + 16)];
    if (size[0] * size[1] > largest[0] * largest[1]) largest = size;
  }
  return largest;
}

function jpegSize(file: Buffer): Size | undefined {
  const framelessMarkers = [0xc4, 0xc8, 0xcc];
  for (let at = 2; file[at] === 0xff; at += 2 + file.readUInt16BE(at + 2)) {
    const marker = file[at + 1];
    const opensFrame = marker >> 4 === 0xc && !framelessMarkers.includes(marker);
    if (opensFrame) return [file.readUInt16BE(at + 7), file.readUInt16BE(at + 5)];
  }
  return undefined;
}

function webpSize(file: Buffer): Size | undefined {
  if (file.toString('latin1', 12, 16) !== 'VP8X') return undefined;
  return [file.readUIntLE(24, 3) + 1, file.readUIntLE(27, 3) + 1];
}

const SIZE_READERS: Partial<Record<ImageFormat, (file: Buffer) => Size | undefined>> = {
  PNG: (file) =>
    file.toString('latin1', 12, 16) === 'IHDR' ? [file.readUInt32BE(16), file.readUInt32BE(20)] : undefined,
  GIF: (file) => [file.readUInt16LE(6), file.readUInt16LE(8)],
  BMP: bmpSize,
  JPEG: jpegSize,
  WebP: webpSize,
  HEIC: heifSize,
  AVIF: heifSize,
};

/** Decoders call an absurd size damage; read here, it can be refused by name. A cut-off header throws. */
export function claimedSize(file: Buffer, format: ImageFormat): Size | undefined {
  return SIZE_READERS[format]?.(file);
}
