// Bytes to text, however an editor or a spreadsheet saved them.

import type { DetectionResult } from 'jschardet';
import { badInput, type DicepressError } from '../core/errors.js';
import { files, host } from '../core/host.js';
import { LIMITS, megabytes } from '../core/limits.js';
import type { Clause } from '../core/notice.js';
import { describeValue } from '../core/text.js';

// The fewer encodings the detector has to choose from, the better it does on a few names.
const WESTERN = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252', 'mac-roman'];
const EASTERN = ['cp1250', 'cp1251'];
/** A computer that is set to one of these saves no Eastern code page, as which Hélène may be taken for Hélčne. */
const WESTERN_LANGUAGES = ['de', 'es', 'fr'];
/** The detector sees only the start of a long file, so ASCII is read as the UTF-8 that it is a part of. */
const LABELS: Record<string, string> = {
  ascii: 'utf-8',
  'UTF-8-SIG': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  MacRoman: 'macintosh',
};

export function tooLarge(name: Clause, limit: number): DicepressError {
  return badInput(name, 'file-too-large', { most: megabytes(limit) });
}

/** Of the best score: Windows-1252, the commonest, is taken from the first share, and is in doubt from the second. */
const [WESTERN_PREFERRED, WESTERN_POSSIBLE] = [0.9, 0.75];

/** The detector scores Amélie and AmŽlie alike, or Mia’s and Miaís: what Mac Roman and Windows make of each other. */
const GARBLED =
  /\p{Ll}(?![A-Z])\p{Lu}|\p{L}(?![A-Z])\p{Lu}\p{Ll}|\p{L}[^\p{L}\p{ASCII}\s’]\p{L}|\p{L}{2}’(?![st]\b)\p{Ll}|\p{L}í[st]\b|[ƒ‡‰]\p{Ll}/gu;
const [CLOSE_SCORE, COMPARED_BYTES] = [0.5, 200_000];

function leastGarbled(results: DetectionResult[], bytes: Uint8Array): DetectionResult[] {
  const close = results.filter(({ confidence }) => confidence >= CLOSE_SCORE * results[0].confidence);
  if (close.length === 1) return close;
  const start = bytes.subarray(0, COMPARED_BYTES);
  const faults = close.map(({ encoding }) => decodedAs(encoding ?? 'utf-8', start).match(GARBLED)?.length ?? 0);
  return close.filter((_, i) => faults[i] === Math.min(...faults));
}

/** Drops byte order marks and ends every line with `\n`. */
function decodedAs(encoding: string, bytes: Uint8Array): string {
  // The detector has one name for both byte orders.
  const decoder = new TextDecoder(
    encoding === 'UTF-16' && bytes[0] === 0xfe ? 'utf-16be' : (LABELS[encoding] ?? encoding),
  );
  // Node 20 takes Windows-1252 for Latin-1, except in a stream.
  const text = decoder.decode(bytes, { stream: decoder.encoding === 'windows-1252' });
  // Old Windows tools end a file with Ctrl-Z.
  return withoutCodeFence(withPlainLineEnds(text.endsWith('\x1a') ? text.slice(0, -1) : text));
}

/** The likeliest text, and another if the detector scores that nearly as well. */
async function readingsOf(bytes: Uint8Array): Promise<string[]> {
  const { chardet } = await import('jschardet');
  const includeEncodings = WESTERN_LANGUAGES.includes(host().locale.language()) ? WESTERN : [...WESTERN, ...EASTERN];
  const [best, ...others] = leastGarbled(chardet.detectAll(bytes, { includeEncodings, ignoreThreshold: true }), bytes);
  const western = best.encoding === 'Windows-1250' && others.find(({ encoding }) => encoding === 'Windows-1252');
  const share = western ? western.confidence / best.confidence : 0;
  const encodings = [
    ...(share >= WESTERN_POSSIBLE ? ['Windows-1252'] : []),
    ...(share < WESTERN_PREFERRED ? [best.encoding ?? 'utf-8'] : []),
  ];
  return encodings.map((encoding) => decodedAs(encoding, bytes));
}

/** For a file whose accents are never printed, such as a mask or an SVG. It is empty if the file is no text. */
export async function roughText(bytes: Uint8Array): Promise<string> {
  const [text] = bytes.length > LIMITS.textBytes ? [''] : await readingsOf(bytes);
  return text.includes('\0') ? '' : text;
}

export async function decodeText(bytes: Uint8Array, name: string): Promise<string> {
  if (bytes.length > LIMITS.textBytes) throw tooLarge(name, LIMITS.textBytes);
  const [text, other = text] = await readingsOf(bytes);
  if (text.includes('\0')) throw badInput(name, 'not-text');
  if (other === text) return text;
  const [words, otherWords] = [text, other].map((reading) => reading.split(/[\s,;"]+/));
  const at = words.findIndex((word, i) => word !== otherWords[i]);
  throw badInput(name, 'unsure-encoding', { one: describeValue(words[at]), other: describeValue(otherWords[at]) });
}

export async function readText(path: string): Promise<string> {
  return decodeText(await files().read(path, LIMITS.textBytes), path);
}

/** Joined files carry a byte order mark at the start of each part. Millions of matches at once would take gigabytes. */
function withPlainLineEnds(text: string): string {
  if (!/[\r\uFEFF]/.test(text)) return text;
  return text.replace(/.{1,65536}\n?/gs, (piece) => piece.replace(/\r\n?/g, '\n').replaceAll('\uFEFF', ''));
}

/** Text copied from a chat or a README comes in a Markdown fence. Its lines are emptied, so line numbers hold. */
function withoutCodeFence(text: string): string {
  const opening = /^\s{0,100}```.{0,100}/.exec(text)?.[0];
  if (!opening) return text;
  const rest = text.slice(opening.length).trimEnd();
  return opening.replace(/```.*/, '') + (rest.endsWith('\n```') ? rest.slice(0, -'```'.length) : rest);
}
