// Bytes to text, however an editor or a spreadsheet saved them.

import { DicepressError } from '../core/errors.js';
import { files } from '../core/host.js';
import { LIMITS, megabytes } from '../core/limits.js';

const SNIFFED_BYTES = 512;

/** UTF-16 without a byte order mark shows by the zero half of nearly every character. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zeros = [0, 0];
  const length = Math.min(bytes.length, SNIFFED_BYTES);
  for (let i = 0; i < length; i++) if (bytes[i] === 0) zeros[i % 2]++;
  if (zeros[1] > length / 8 && zeros[0] === 0) return 'utf-16le';
  if (zeros[0] > length / 8 && zeros[1] === 0) return 'utf-16be';
  return undefined;
}

// Node 20 decodes windows-1252 as Latin-1, which leaves these 32 bytes as control characters.
const WINDOWS_1252_FROM_0X80 = '€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ';
const [RETURN, NEWLINE, BYTE_ORDER_MARK] = [0x0d, 0x0a, 0xfeff];

export function tooLarge(name: string, limit: number): DicepressError {
  return new DicepressError(`${name}: the file is over the limit of ${megabytes(limit)}; use a smaller one.`);
}

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** In one pass, since a replacement by pattern takes gigabytes where there are millions of matches. */
function tidied(text: string, isWindows1252: boolean): string {
  if (!(isWindows1252 ? /[\r\x80-\x9f]/ : /[\r\uFEFF]/).test(text)) return text;
  const isNarrow = !/[\x80-\x9f\u0100-\uFEFE\uFF00-\uFFFF]/.test(text);
  const codes = isNarrow ? new Uint8Array(text.length) : new Uint16Array(text.length);
  let length = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    // Joined files carry a byte order mark at the start of each part.
    if (code === BYTE_ORDER_MARK || (code === RETURN && text.charCodeAt(i + 1) === NEWLINE)) continue;
    if (isWindows1252 && code >= 0x80 && code < 0xa0) codes[length++] = WINDOWS_1252_FROM_0X80.charCodeAt(code - 0x80);
    else codes[length++] = code === RETURN ? NEWLINE : code;
  }
  return new TextDecoder(isNarrow ? 'windows-1252' : 'utf-16le').decode(codes.subarray(0, length));
}

/** Reads UTF-8, UTF-16 and Windows-1252, drops byte order marks and ends every line with `\n`. */
export function decodeText(bytes: Uint8Array, name: string): string {
  if (bytes.length > LIMITS.textBytes) {
    throw new DicepressError(`${name}: the file is over the limit of 50 MB for text; use a smaller one.`);
  }
  const order = utf16Order(bytes);
  const unicode = order ? new TextDecoder(order).decode(bytes) : asUtf8(bytes);
  const text = unicode ?? new TextDecoder('windows-1252').decode(bytes);
  if (text.includes('\0')) {
    throw new DicepressError(`${name}: this is not a text file; save it as plain text and try again.`);
  }
  const clean = tidied(text, unicode === undefined);
  // Old Windows tools end a file with Ctrl-Z.
  return withoutCodeFence(clean.endsWith('\x1a') ? clean.slice(0, -1) : clean);
}

export async function readText(path: string): Promise<string> {
  return decodeText(await files().read(path, LIMITS.textBytes), path);
}

/** Text copied from a chat or a README comes in a Markdown fence. Its lines are emptied, so line numbers hold. */
function withoutCodeFence(text: string): string {
  const opening = /^\s{0,100}```.{0,100}/.exec(text)?.[0];
  if (!opening) return text;
  const rest = text.slice(opening.length).trimEnd();
  return opening.replace(/```.*/, '') + (rest.endsWith('\n```') ? rest.slice(0, -'```'.length) : rest);
}
