// Reads JSON, JSON Lines and YAML, told apart by their content, and knows the line of each value.
import { DicepressError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import type { DataPath } from '../core/schema-problem.js';

/** One value of a file. A line of JSON Lines that cannot be read has an `error`, and spoils no other. */
export interface DataEntry {
  line: number;
  value?: unknown;
  error?: DicepressError;
}

// The YAML parser is the fallback for loosely written JSON, but is far too slow for a large file.
const MOST_FALLBACK_CHARACTERS = 500_000;
const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
const STRING_OR_LAST_COMMA = /"(?:[^"\\\n]|\\.)*"|,(?=\s*[}\]])/g;
const STARTS_AS_JSON = /^\s*(?:[{[]|\/[/*])/;

export function tooDeep(name: string): DicepressError {
  return new DicepressError(
    `${name}: the data is nested past the limit of ${LIMITS.nesting} levels; check that this is the right file.`,
  );
}

/** Cuts text into its top-level values. One that starts a line ends an unfinished one-line value before it. */
function splitJson(text: string, name: string): { line: number; text: string }[] {
  const parts: { line: number; text: string }[] = [];
  let [depth, line, start, startLine, quoted] = [0, 1, 0, 1, false];
  const endPart = (end: number): void => {
    const part = text.slice(start, end);
    if (!/^[\s,]*$/.test(part)) parts.push({ line: startLine, text: part });
    if (parts.length > LIMITS.sheets) {
      throw new DicepressError(`${name}: the file is over the limit of 20,000 entries; split it.`);
    }
    [depth, start, startLine] = [0, end, line];
  };
  for (let i = 0; i < text.length; i++) {
    const character = text[i];
    if (character === '\n') {
      if (depth > 0 && line === startLine && text[start] === '{' && text.startsWith('{"', i + 1)) endPart(i);
      line++;
      quoted = false;
    } else if (quoted) {
      if (character === '\\') i++;
      else quoted = character !== '"';
    } else if (character === '"') quoted = true;
    else if (character === '{' || character === '[') {
      if (depth === 0) endPart(i);
      if (++depth > LIMITS.nesting) throw tooDeep(name);
    } else if ((character === '}' || character === ']') && --depth <= 0) endPart(i + 1);
  }
  endPart(text.length);
  return parts;
}

function strictEntries(text: string, name: string): DataEntry[] {
  return splitJson(text, name).map((part) => {
    try {
      return { line: part.line, value: JSON.parse(part.text) };
    } catch (error) {
      const position = Number(/position (\d+)/.exec((error as Error).message)?.[1] ?? 0);
      const line = part.line + part.text.slice(0, position).split('\n').length - 1;
      const cause = 'this is not valid JSON; look for a missing comma, quote or bracket there';
      return { line, error: new DicepressError(`${name}, line ${line}: ${cause}.`) };
    }
  });
}

/** Blanks out comments and trailing commas, which editors allow in JSON, and keeps every line where it is. */
function withoutJsonExtras(text: string): string {
  const blank = (match: string): string => (match.startsWith('"') ? match : match.replace(/[^\n]/g, ' '));
  return text.replace(STRING_OR_COMMENT, blank).replace(STRING_OR_LAST_COMMA, blank);
}

export async function parseEntries(text: string, name: string): Promise<DataEntry[]> {
  if (text.trim() === '') throw new DicepressError(`${name}: the file is empty; check that this is the right file.`);
  if (!STARTS_AS_JSON.test(text)) return (await import('./yaml.js')).yamlEntries(text, name);
  const strict = strictEntries(text, name);
  if (strict.every(({ error }) => !error) || text.length > MOST_FALLBACK_CHARACTERS) return strict;

  const tidied = withoutJsonExtras(text);
  const entries = strictEntries(tidied, name);
  const isJsonLines = entries.length > 1 && entries.some(({ error }) => !error) && /^\s*\{.*\S.*\n\s*\{/.test(tidied);
  if (entries.length > 0 && (isJsonLines || entries.every(({ error }) => !error))) return entries;
  return (await import('./yaml.js')).yamlEntries(tidied, name, 'JSON');
}

/** The one value of a file such as a card, a manifest or a template. */
export async function parseValue(text: string, name: string): Promise<unknown> {
  const entries = await parseEntries(text, name);
  for (const { error } of entries) if (error) throw error;
  if (entries.length > 1) {
    throw new DicepressError(
      `${name}, line ${entries[1].line}: a second entry starts here; keep only one in this file.`,
    );
  }
  return entries[0].value;
}

/** `name, line 7`: the place of a value in a file, or of the nearest one around it. */
export async function placeOf(text: string, name: string, path: DataPath): Promise<string> {
  if (text.length > MOST_FALLBACK_CHARACTERS * 10) return name;
  const { lineOf } = await import('./yaml.js');
  return `${name}, line ${lineOf(STARTS_AS_JSON.test(text) ? withoutJsonExtras(text) : text, path)}`;
}
