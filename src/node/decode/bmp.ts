// Decodes BMP, which sharp does not.

import { decode } from 'bmp-ts';
import { LIMITS } from '../../core/limits.js';
import type { Raster } from '../../raster/raster.js';

const FILE_HEADER = 14;
const [OS2_HEADER, WINDOWS_HEADER] = [12, 40];
const [UNCOMPRESSED, RUNS_OF_BYTES, RUNS_OF_NIBBLES] = [0, 1, 2];
const FIRST_HEADER_WITH_ALPHA = 56;

/** bmp-ts reads neither the OS/2 header, nor a long header whose colour masks are unused and left at zero. */
function withReadableHeader(file: Buffer): Buffer {
  const headerBytes = file.readUInt32LE(FILE_HEADER);
  if (headerBytes === OS2_HEADER) return fromOs2(file);
  const hasMasks = headerBytes >= FIRST_HEADER_WITH_ALPHA && file.readUInt32LE(54) !== 0;
  if (headerBytes === WINDOWS_HEADER || hasMasks || file.readUInt32LE(30) > RUNS_OF_NIBBLES) return file;
  const shortened = Buffer.concat([
    file.subarray(0, FILE_HEADER + WINDOWS_HEADER),
    file.subarray(FILE_HEADER + headerBytes),
  ]);
  shortened.writeUInt32LE(file.readUInt32LE(10) - headerBytes + WINDOWS_HEADER, 10);
  shortened.writeUInt32LE(WINDOWS_HEADER, FILE_HEADER);
  return shortened;
}

function fromOs2(file: Buffer): Buffer {
  const [paletteStart, pixelStart] = [FILE_HEADER + OS2_HEADER, file.readUInt32LE(10)];
  const depth = file.readUInt16LE(24);
  const colours = depth > 8 ? 0 : Math.min(2 ** depth, Math.floor((pixelStart - paletteStart) / 3));
  const header = Buffer.alloc(FILE_HEADER + WINDOWS_HEADER + 4 * colours);
  header.write('BM');
  header.writeUInt32LE(header.length, 10);
  header.writeUInt32LE(WINDOWS_HEADER, FILE_HEADER);
  header.writeUInt32LE(file.readUInt16LE(18), 18);
  header.writeUInt32LE(file.readUInt16LE(20), 22);
  header.writeUInt16LE(depth, 28);
  header.writeUInt32LE(UNCOMPRESSED, 30);
  header.writeUInt32LE(colours, 46);
  for (let i = 0; i < colours; i++) {
    file.copy(header, FILE_HEADER + WINDOWS_HEADER + 4 * i, paletteStart + 3 * i, paletteStart + 3 * i + 3);
  }
  return Buffer.concat([header, file.subarray(pixelStart)]);
}

export function decodeBmp(bytes: Buffer): Raster {
  const file = withReadableHeader(bytes);
  // bmp-ts trusts the palette's length, and stops quietly where runs break off.
  if (file.readUInt32LE(46) > 2 ** 16) throw new RangeError('The palette is too long.');
  const hasRuns = [RUNS_OF_BYTES, RUNS_OF_NIBBLES].includes(file.readUInt32LE(30));
  if (hasRuns && file.readUInt32LE(10) + file.readUInt32LE(34) > file.length)
    throw new RangeError('The runs end early.');

  const { width, height, data } = decode(file, { toRGBA: true, maxResolutionInMP: LIMITS.imagePixels / 1e6 });
  // A file without alpha comes back with 0 for every pixel.
  let hasAlpha = false;
  for (let i = 3; i < data.length && !hasAlpha; i += 4) hasAlpha = data[i] > 0;
  if (!hasAlpha) for (let i = 3; i < data.length; i += 4) data[i] = 255;
  return { width, height, data };
}
