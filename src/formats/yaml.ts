// YAML within the limits. It is loaded only when needed, since the parser is slow to import.
import { Composer, type CST, type Document, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, Parser } from 'yaml';
import { badInput, DicepressError } from '../core/errors.js';
import { notice, placed } from '../core/notice.js';
import type { DataPath } from '../core/schema-problem.js';
import {
  type DataEntry,
  type Language,
  MOST,
  notValid,
  overLimit,
  type ReadOptions,
  withLiteralBackslashes,
} from './entry.js';
import { ValueBuilder } from './yaml-values.js';

// The parser takes some hundred times as long as JSON's. This is room for 20,000 pictures, each with an answer.
const [MOST_CHARACTERS, MOST_LEXEMES] = [5_000_000, 400_000];

export class TooMuchYaml extends DicepressError {
  constructor(name: string) {
    super(placed(name, notice('too-much-data.yaml')));
  }
}

function lexemesOf(text: string, name: string): string[] {
  if (text.length > MOST_CHARACTERS) throw new TooMuchYaml(name);
  // YAML forbids tabs as indentation, but people type them, and text from a web page has no-break spaces.
  const indented = text
    .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length))
    .replace(/^[ -]*\u00a0[ \u00a0-]*|[:,]\u00a0+/gm, (layout) => layout.replaceAll('\u00a0', ' '));
  const lexemes: string[] = [];
  for (const lexeme of new Lexer().lex(indented)) {
    if (lexemes.push(lexeme) > MOST_LEXEMES) throw new TooMuchYaml(name);
  }
  return lexemes;
}

/** Watches the depth while reading, because building a deeply nested document overflows the stack. */
function* tokensOf(text: string, name: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of lexemesOf(text, name)) {
    if (lexeme.length > MOST.text) throw overLimit('text', name, lines.lineStarts.length);
    yield* parser.next(lexeme.startsWith('"') ? withLiteralBackslashes(lexeme) : lexeme);
    if (parser.stack.length > MOST.nesting + 2) throw overLimit('nesting', name, lines.lineStarts.length);
  }
  yield* parser.end();
}

/** The documents up to the first with an error. */
function documentsOf(text: string, name: string, lines: LineCounter): Document.Parsed[] {
  // The parser's own search for repeated keys is quadratic, and it makes an Error, with a stack, for every fault.
  const composer = new Composer({ uniqueKeys: false, logLevel: 'silent', schema: 'core', resolveKnownTags: false });
  const errors = Error as { stackTraceLimit?: number };
  const { stackTraceLimit } = errors;
  errors.stackTraceLimit = 0;
  try {
    const documents: Document.Parsed[] = [];
    for (const document of composer.compose(tokensOf(text, name, lines), true)) {
      if (documents.push(document) > MOST.entries) throw overLimit('entries', name, lines.lineStarts.length);
      if (document.errors.length > 0) break;
    }
    return documents;
  } finally {
    errors.stackTraceLimit = stackTraceLimit;
  }
}

export function yamlEntries(text: string, name: string, language: Language, options: ReadOptions): DataEntry[] {
  const lines = new LineCounter();
  const lineAt = (offset = 0): number => lines.linePos(offset).line;
  const builder = new ValueBuilder(name, lineAt, options.asTyped ?? false);
  const entries: DataEntry[] = [];
  for (const { errors, contents } of documentsOf(text, name, lines)) {
    if (errors.length > 0) throw notValid(language, name, lineAt(errors[0].pos[0]));
    const value = builder.valueOf(contents);
    if (value !== null) entries.push({ line: lineAt(contents?.range[0]), value });
  }
  if (entries.length > 0) return entries;
  throw badInput(name, 'empty-file.no-data');
}

/** A comment that looks like the rest of the value before it, as in `title: Book #2`. */
export interface CutValue {
  line: number;
  /** Left out for an item of a list. */
  key?: string;
  /** The value with its comment. */
  typed: string;
}

export function cutValues(text: string, name: string): CutValue[] {
  const found: CutValue[] = [];
  let line = 1;
  let before: string[] = [];
  for (const lexeme of lexemesOf(text, name)) {
    // People put a space after the # of a real comment. A lone number is none either way.
    if (/^#([^\s#]|\s\d+\s*$)/.test(lexeme)) {
      // The lexer puts a control character before each value that has no quotes.
      const [, key, value] = /(?:\p{Cc}(\P{Cc}*):|-)\s+(?:\p{Cc}(\P{Cc}*))?$/u.exec(before.join('')) ?? [];
      if (key !== undefined || value !== undefined) found.push({ line, key, typed: (value ?? '') + lexeme.trimEnd() });
    }
    line += lexeme.split('\n').length - 1;
    before = lexeme.endsWith('\n') ? [] : [...before.slice(-7), lexeme];
  }
  return found;
}

const startOf = (node: unknown): number | undefined => (isNode(node) ? node.range?.[0] : undefined);

/** JSON is YAML too, so this finds lines in both. It gives nothing for text past the limits of YAML. */
export function lineFinder(text: string): ((path: DataPath) => number) | undefined {
  const lines = new LineCounter();
  let root: unknown;
  try {
    root = documentsOf(text, '', lines).find(
      ({ contents }) => !isScalar(contents) || contents.value !== null,
    )?.contents;
  } catch (error) {
    if (error instanceof DicepressError) return undefined;
    throw error;
  }
  return (path) => {
    let [node, offset] = [root, startOf(root) ?? 0];
    for (const key of path) {
      const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.source === key) : undefined;
      const item = isSeq(node) && typeof key === 'number' ? node.items[key] : undefined;
      const start = startOf(pair?.key ?? item);
      if (start === undefined) break;
      [node, offset] = [pair ? pair.value : item, start];
    }
    return lines.linePos(offset).line;
  };
}
