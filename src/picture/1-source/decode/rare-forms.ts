// Once a decoder has failed: tells a sound file in a form that it lacks from a damaged one.
import { type ImageFormat, tiffTags } from '../sniff.js';
import { heifHeader, jpegFrame } from './claimed-size.js';

const [TIFF_BITS, TIFF_COMPRESSION, TIFF_COLOURS] = [258, 259, 262];
// None, the three for faxes, LZW, JPEG, both numbers for Deflate, and PackBits.
const USUAL_COMPRESSIONS = [1, 2, 3, 4, 5, 7, 8, 32946, 32773];
const RARE_COMPRESSIONS: Record<number, string> = {
  6: 'old-style JPEG',
  32909: 'PixarLog',
  33003: 'JPEG 2000',
  33005: 'JPEG 2000',
  34661: 'JBIG',
  34676: 'LogLuv',
  34712: 'JPEG 2000',
  34887: 'LERC',
  34925: 'LZMA',
  50000: 'ZSTD',
  50001: 'WebP',
  50002: 'JPEG XL',
  52546: 'JPEG XL',
};
const HEIF_CODINGS: Record<string, string> = { vvc1: 'VVC', avc1: 'AVC', j2k1: 'JPEG 2000', jpeg: 'JPEG', unci: 'raw' };
const EXPORT = 'export the picture as PNG or as an ordinary JPEG';

function rareTiff(bytes: Uint8Array): string | undefined {
  const tags = tiffTags(bytes);
  const [compression, bits, colours] = [
    tags.get(TIFF_COMPRESSION) ?? 1,
    tags.get(TIFF_BITS) ?? 8,
    tags.get(TIFF_COLOURS),
  ];
  if (!USUAL_COMPRESSIONS.includes(compression)) {
    const named = RARE_COMPRESSIONS[compression] ?? `type ${compression}`;
    return `a TIFF with ${named} compression cannot be read; save it with LZW or ZIP compression, or as PNG`;
  }
  if (![1, 2, 4, 8, 16, 32].includes(bits)) return `a TIFF of ${bits} bits a sample cannot be read; ${EXPORT}`;
  return (colours ?? 0) > 8 ? `a TIFF in colour space ${colours} cannot be read; ${EXPORT}` : undefined;
}

function rareJpeg(bytes: Uint8Array): string | undefined {
  const { marker = 0xc0, bits = 8 } = jpegFrame(bytes) ?? {};
  if (marker % 4 === 3) return `a lossless JPEG cannot be read; ${EXPORT}`;
  if (marker > 0xc3)
    return `a JPEG with ${marker > 0xc8 ? 'arithmetic' : 'hierarchical'} coding cannot be read; ${EXPORT}`;
  return bits === 12 ? `a JPEG of 12 bits a sample cannot be read; ${EXPORT}` : undefined;
}

function rareHeif(bytes: Uint8Array, format: ImageFormat): string | undefined {
  const header = heifHeader(bytes);
  if (!header?.includes('pitm'))
    return `this ${format} file is a sequence without a still picture; export one frame as PNG`;
  const coding = /hvc1|av01/.test(header) ? undefined : Object.keys(HEIF_CODINGS).find((code) => header.includes(code));
  return coding && `a HEIF file with ${HEIF_CODINGS[coding]} coding cannot be read; ${EXPORT}`;
}

/** `cause; way out`, without a full stop. */
export function describeRareForm(bytes: Uint8Array, format: ImageFormat): string | undefined {
  try {
    if (format === 'TIFF') return rareTiff(bytes);
    if (format === 'JPEG') return rareJpeg(bytes);
    if (format === 'HEIC' || format === 'AVIF') return rareHeif(bytes, format);
    const isApples = format === 'PNG' && String.fromCharCode(...bytes.subarray(12, 16)) === 'CgBI';
    return isApples ? `a PNG that was packed for an iOS app cannot be read; ${EXPORT}` : undefined;
  } catch (error) {
    // The header itself is cut off.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
