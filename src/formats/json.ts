// JSON and JSON Lines within the limits. One quick pass finds the entries and checks their shape, and only then
// does JSON.parse, which cannot be stopped halfway, see them.
import { asInputProblem } from '../core/errors.js';
import { type Bound, type DataEntry, MOST, notValid, overLimit, repeatedKey, withLiteralBackslashes } from './entry.js';

interface Part {
  line: number;
  text: string;
  /** JSON.parse would keep the later value without a word. */
  repeated?: { key: string; line: number };
}

const [NEWLINE, QUOTE, COMMA, COLON, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_KEYS, CLOSE_KEYS] = [...'\n",:\\[]{}'].map(
  (character) => character.charCodeAt(0),
);

/** The closing quote of the string that opens at `start`, or its last character if the line ends first. */
function endOfString(text: string, start: number): number {
  for (let i = start + 1; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code === QUOTE) return i;
    if (code === NEWLINE) return i - 1;
    if (code === BACKSLASH && text.charCodeAt(i + 1) !== NEWLINE) i++;
  }
  return text.length - 1;
}

/** Cuts text into its top-level values. `asLines`, one that starts a line ends an unfinished one-line value before it. */
function splitJson(text: string, name: string, asLines: boolean): Part[] {
  const parts: Part[] = [];
  const open: { commas: number; keys?: Set<string> }[] = [];
  let [line, start, startLine, values, objects, stringStart, stringEnd] = [1, 0, 1, 0, 0, 0, 0];
  let repeated: Part['repeated'];
  const check = (bound: Bound, count: number): void => {
    if (count > MOST[bound]) throw overLimit(bound, name, line);
  };
  const endPart = (end: number): void => {
    const between = text.slice(start, end);
    if (/[^\s,]/.test(between)) parts.push({ line: startLine, text: between, repeated });
    check('entries', parts.length);
    [open.length, start, startLine, repeated] = [0, end, line, undefined];
  };
  const addKey = (): void => {
    const inner = open.at(-1);
    if (!inner || stringEnd === 0) return;
    const key = text.slice(stringStart + 1, stringEnd);
    inner.keys ??= new Set();
    if (inner.keys.has(key)) repeated ??= { key, line };
    check('keys', inner.keys.add(key).size);
    stringEnd = 0;
  };
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code === COMMA) {
      if (++values > MOST.values) throw overLimit('values', name, line);
      // The commas of a list part one item more than there are commas.
      if (open.length > 0 && ++open[open.length - 1].commas >= MOST.items) throw overLimit('items', name, line);
    } else if (code === QUOTE) {
      stringStart = i;
      stringEnd = i = endOfString(text, i);
      check('text', stringEnd - stringStart - 1);
      check('objects', ++objects);
    } else if (code === COLON) addKey();
    else if (code === NEWLINE) {
      const isCutOff = asLines && open.length > 0 && line === startLine && text[start] === '{';
      if (isCutOff && text.startsWith('{"', i + 1)) endPart(i);
      line++;
    } else if (code === OPEN_KEYS || code === OPEN_LIST) {
      if (open.length === 0) endPart(i);
      check('nesting', open.push({ commas: 0 }));
      check('objects', ++objects);
    } else if (code === CLOSE_KEYS || code === CLOSE_LIST) {
      open.pop();
      if (open.length === 0) endPart(i + 1);
    }
  }
  endPart(text.length);
  return parts;
}

/** Where JSON.parse names no position, the first character that is not blank stands in. */
function lineOfFault({ line, text }: Part, { message }: Error): number {
  const position = Number(/position (\d+)/.exec(message)?.[1] ?? text.search(/\S/));
  let breaks = 0;
  for (let i = 0; i < position; i++) if (text.charCodeAt(i) === NEWLINE) breaks++;
  return line + breaks;
}

function entryOf(part: Part, name: string): DataEntry {
  const { line, repeated } = part;
  try {
    const value: unknown = JSON.parse(part.text);
    return repeated ? { line, error: repeatedKey(repeated.key, name, repeated.line) } : { line, value };
  } catch (error) {
    return { line, error: notValid('JSON', name, lineOfFault(part, error as Error)) };
  }
}

/** What looks like JSON Lines with its first line cut off may be one value whose lines are not indented. */
function asOneValue(text: string, name: string): DataEntry | undefined {
  try {
    const parts = splitJson(text, name, false);
    const entry = parts.length === 1 ? entryOf(parts[0], name) : undefined;
    return entry?.error ? undefined : entry;
  } catch (error) {
    asInputProblem(error);
    return undefined;
  }
}

export function jsonEntries(text: string, name: string): DataEntry[] {
  const entries = splitJson(text, name, true).map((part) => entryOf(part, name));
  const whole = entries.length > 1 && entries[0].error && asOneValue(text, name);
  return whole ? [whole] : entries;
}

// A string that is never closed still matches, to the end of its line, so that nothing is searched twice.
const STRING = /"(?:[^"\\\n]+|\\.?)*"?|'[^'\n]*'?/.source;
const EXTRA = new RegExp(`${STRING}|[“”„][^“”„"\\n]*[“”]|//.*|/\\*[^]*?(?:\\*/|$)|[^\\S\\n ]`, 'g');
const LAST_COMMA = new RegExp(`${STRING}|,(?=\\s*[}\\]])`, 'g');

/**
 * Mends what editors allow or do to JSON: comments, trailing commas, curly quotes, no-break spaces and Windows
 * paths. Every line stays where it is.
 */
export function tidiedJson(text: string): string {
  const mended = (match: string): string => {
    if (/^[“”„]/.test(match)) return withLiteralBackslashes(`"${match.slice(1, -1)}"`);
    if (match.startsWith('"')) return withLiteralBackslashes(match);
    return match.startsWith("'") ? match : match.replace(/[^\n]+/g, ' ');
  };
  return text.replace(EXTRA, mended).replace(LAST_COMMA, (match) => (match === ',' ? ' ' : match));
}
