// Bytes to text, however an editor or a spreadsheet saved them.
import { isUtf8 } from 'node:buffer';
import { DicepressError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';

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

function decodeWindows1252(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
    .toString('latin1')
    .replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252_FROM_0X80[character.charCodeAt(0) - 0x80]);
}

/** Reads UTF-8, UTF-16 and Windows-1252, drops byte order marks and ends every line with `\n`. */
export function decodeText(bytes: Uint8Array, name: string): string {
  if (bytes.length > LIMITS.textBytes) {
    throw new DicepressError(`${name}: the file is over the limit of 50 MB for text; use a smaller one.`);
  }
  const encoding = utf16Order(bytes) ?? (isUtf8(bytes) ? 'utf-8' : undefined);
  const text = encoding ? new TextDecoder(encoding).decode(bytes) : decodeWindows1252(bytes);
  if (text.includes('\0')) {
    throw new DicepressError(`${name}: this is not a text file; save it as plain text and try again.`);
  }
  // Joined files carry a mark at the start of each part, and old Windows tools end a file with Ctrl-Z.
  const clean = text.replaceAll('\uFEFF', '').replace(/\r\n?/g, '\n');
  return withoutCodeFence(clean.endsWith('\x1a') ? clean.slice(0, -1) : clean);
}

/** Text copied from a chat or a README comes in a Markdown fence. Its lines are emptied, so line numbers hold. */
function withoutCodeFence(text: string): string {
  const opening = /^\s*```.*/.exec(text)?.[0];
  if (!opening) return text;
  const rest = text.slice(opening.length).trimEnd();
  return opening.replace(/```.*/, '') + (rest.endsWith('\n```') ? rest.slice(0, -'```'.length) : rest);
}
