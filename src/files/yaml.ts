// YAML within the limits. It is loaded only when needed, since the parser is slow to import.
import { Composer, type CST, type Document, isMap, isScalar, isSeq, Lexer, LineCounter, Parser } from 'yaml';
import { DicepressError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import type { DataPath } from '../core/schema-problem.js';
import { type DataEntry, tooDeep } from './data.js';

// Enough for one alias in every item of the largest manifest.
const MOST_ALIASES = LIMITS.sheets;

/** Watches the depth while reading, because building a deeply nested document overflows the stack. */
function* tokensOf(text: string, name: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  // YAML forbids tabs as indentation, but people type them, and text from a web page has no-break spaces.
  const indented = text
    .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length))
    .replace(/^[ \u00a0-]+|[:,]\u00a0+/gm, (layout) => layout.replaceAll('\u00a0', ' '));
  for (const lexeme of new Lexer().lex(indented)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > LIMITS.nesting + 2) throw tooDeep(name);
  }
  yield* parser.end();
}

function documentsOf(text: string, name: string, lines: LineCounter): Document.Parsed[] {
  return [...new Composer({ merge: true, logLevel: 'silent' }).compose(tokensOf(text, name, lines))];
}

export function yamlEntries(text: string, name: string, language: 'YAML' | 'JSON' = 'YAML'): DataEntry[] {
  const lines = new LineCounter();
  const entries: DataEntry[] = [];
  for (const document of documentsOf(text, name, lines)) {
    const [error] = document.errors;
    if (error) {
      const wayOut =
        language === 'JSON' ? 'look for a missing comma, quote or bracket' : 'check the indentation, colons and quotes';
      const cause =
        error.code === 'DUPLICATE_KEY'
          ? 'this key appears twice; keep one'
          : `this is not valid ${language}; ${wayOut} there`;
      throw new DicepressError(`${name}, line ${lines.linePos(error.pos[0]).line}: ${cause}.`);
    }
    try {
      const value: unknown = document.toJS({ maxAliasCount: MOST_ALIASES });
      if (value !== null) entries.push({ line: lines.linePos(document.contents?.range[0] ?? 0).line, value });
    } catch (error) {
      const cause = /alias count/i.test((error as Error).message)
        ? 'its aliases expand past the limit of 20,000 copies; write the values out'
        : 'an alias (*name) or merge (<<) has no anchor that fits it; put text that starts with * in quotes';
      throw new DicepressError(`${name}: ${cause}.`);
    }
  }
  if (entries.length === 0)
    throw new DicepressError(`${name}: the file holds no data; check that this is the right file.`);
  return entries;
}

/** JSON is YAML too, so this finds lines in both. */
export function lineOf(text: string, path: DataPath): number {
  const lines = new LineCounter();
  let node: unknown = documentsOf(text, '', lines)[0]?.contents;
  let offset = (node as { range?: number[] } | undefined)?.range?.[0] ?? 0;
  for (const key of path) {
    const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && `${item.key.value}` === key) : undefined;
    const item = isSeq(node) && typeof key === 'number' ? node.items[key] : undefined;
    const start = ((pair?.key ?? item) as { range?: number[] } | undefined)?.range?.[0];
    if (start === undefined) break;
    [node, offset] = [pair ? pair.value : item, start];
  }
  return lines.linePos(offset).line;
}
