// Reads SVG as forgivingly as a web page does, and writes it as the strict XML that rasterisers insist on.

import { characterEntitiesHtml4 } from 'character-entities-html4';
import { Parser } from 'htmlparser2';
import { DicepressError } from '../../../core/errors.js';
import { LIMITS } from '../../../core/limits.js';
import { notice } from '../../../core/notice.js';
import { rootElementOf } from '../sniff.js';

/** Text and the values of attributes are kept as XML, with their references. */
export interface SvgElement {
  name: string;
  attributes: Map<string, string>;
  children: (SvgElement | string)[];
  parent?: SvgElement;
}

export interface Markup {
  /** The DOCTYPE, where it declares entities. */
  prolog: string;
  root: SvgElement;
  /** Each before its children. */
  elements: SvgElement[];
}

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
const DEEPEST = 250;
const MOST_SIGNS = 5_000_000;
const VOID_IN_HTML = /^(br|hr|img|input|link|meta|wbr)$/i;
const XML_NAME = /^[\p{L}_][\p{L}\d_.-]*(:[\p{L}_][\p{L}\d_.-]*)?$/u;
// A web page takes these in any case.
const MIXED_CASE = new Map(
  `viewBox preserveAspectRatio linearGradient radialGradient gradientUnits gradientTransform clipPath clipPathUnits
  patternUnits patternContentUnits patternTransform maskUnits maskContentUnits textPath foreignObject`
    .split(/\s+/)
    .map((name) => [name.toLowerCase(), name]),
);

class SvgParser extends Parser {
  protected override isVoidElement = (name: string): boolean => VOID_IN_HTML.test(name);
}

export const localName = ({ name }: SvgElement): string => name.slice(name.indexOf(':') + 1);

function tooIntricate(what: 'tags' | 'copies' | 'signs' | 'levels', most: number): DicepressError {
  return new DicepressError(notice(`svg-too-intricate.${what}`, { most }));
}

/** Makes references of HTML's entities, and of any `&` or `<` that stands for itself. */
function escaper(prolog: string): (text: string) => string {
  const declared = [...prolog.matchAll(/<!ENTITY\s+([\w.:-]+)/g)].map(([, name]) => name);
  const known = new Set(['amp', 'lt', 'gt', 'quot', 'apos', ...declared]);
  return (text) =>
    text.replace(
      /&(?:(#\d{1,7}|#x[\da-f]{1,6}|[\w.:-]{1,64});)?|[<"]|]]>|[^\t\n -\uFFFD]/gi,
      (found, name?: string) => {
        if (found[0] !== '&')
          return found === ']]>' ? ']]&gt;' : '<"'.includes(found) ? `&#${found.charCodeAt(0)};` : '';
        if (name?.[0] === '#') return Number(name.replace('#', '0')) < 32 ? ' ' : found.toLowerCase();
        if (name && known.has(name)) return found;
        return name && Object.hasOwn(characterEntitiesHtml4, name)
          ? characterEntitiesHtml4[name]
          : `&amp;${found.slice(1)}`;
      },
    );
}

/** Counting is quick and takes no memory, so it comes before the reading. */
function checkLength(text: string): void {
  const hasMore = (sign: RegExp, most: number): boolean => {
    let count = 0;
    while (count <= most && sign.test(text)) count++;
    return count > most;
  };
  if (hasMore(/</g, LIMITS.svgTags)) throw tooIntricate('tags', LIMITS.svgTags);
  if (hasMore(/[&"=]|]]>|[^\t\n -\uFFFD]/g, MOST_SIGNS)) throw tooIntricate('signs', MOST_SIGNS);
}

/** Copies of copies make a short file into millions of shapes. */
function checkCopies(elements: SvgElement[]): void {
  const byId = new Map(elements.toReversed().map((element) => [`#${element.attributes.get('id')}`, element]));
  const counts = new Map<SvgElement, number>();
  const countOf = (element: SvgElement, depth: number): number => {
    if (depth > 2 * DEEPEST) throw tooIntricate('levels', DEEPEST);
    if (counts.has(element)) return counts.get(element) as number;
    // So that a copy of itself adds nothing.
    counts.set(element, 0);
    const address =
      localName(element) === 'use' && (element.attributes.get('href') ?? element.attributes.get('xlink:href'));
    let count = 1;
    for (const part of [...element.children, address && byId.get(address)]) {
      if (typeof part === 'object') count += countOf(part, depth + 1);
    }
    counts.set(element, count);
    return count;
  };
  if (countOf(elements[0], 0) > LIMITS.svgTags) throw tooIntricate('copies', LIMITS.svgTags);
}

/** A file that ends before its root element does throws a SyntaxError. Whatever follows the root is ignored. */
export function parseMarkup(text: string): Markup {
  checkLength(text);
  const opening = text.slice(0, rootElementOf(text)?.start);
  const prolog = opening.includes('<!ENTITY') ? opening.slice(opening.indexOf('<!DOCTYPE')) : '';
  const escaped = escaper(prolog);
  const prefixes = new Set(['xlink']);
  const nameOf = (typed: string): string => {
    if (typed.includes(':')) prefixes.add(typed.slice(0, typed.indexOf(':')));
    return MIXED_CASE.get(typed) ?? typed;
  };
  const elements: SvgElement[] = [];
  const open: SvgElement[] = [];
  let isLiteral = false;
  const parser = new SvgParser(
    {
      onopentag(name, typed) {
        const valid = Object.entries(typed).filter(([key]) => XML_NAME.test(key));
        const attributes = new Map(valid.map(([key, value]) => [nameOf(key), escaped(value)]));
        const element = { name: nameOf(name), attributes, children: [], parent: open.at(-1) };
        // A stray < makes a tag of whatever follows it.
        if (!XML_NAME.test(name)) element.name = 'g';
        element.parent?.children.push(element);
        elements.push(element);
        if (open.push(element) > DEEPEST) throw tooIntricate('levels', DEEPEST);
      },
      onclosetag() {
        open.pop();
        if (open.length === 0) parser.pause();
      },
      ontext: (words) => open.at(-1)?.children.push(escaped(isLiteral ? words.replaceAll('&', '&amp;') : words)),
      oncdatastart: () => (isLiteral = true),
      oncdataend: () => (isLiteral = false),
    },
    { xmlMode: true, decodeEntities: false },
  );
  parser.write(text.slice(opening.length));
  if (open.length > 0 || elements.length === 0) throw new SyntaxError('The file ends early.');

  checkCopies(elements);
  const [root] = elements;
  if (!root.attributes.get('xmlns')?.startsWith('&')) root.attributes.set('xmlns', SVG_NAMESPACE);
  for (const prefix of prefixes) {
    if (/^xml(ns)?$/.test(prefix) || root.attributes.has(`xmlns:${prefix}`)) continue;
    const known = prefix === 'xlink' ? 'http://www.w3.org/1999/xlink' : `urn:undeclared:${prefix}`;
    root.attributes.set(`xmlns:${prefix}`, root.name.startsWith(`${prefix}:`) ? SVG_NAMESPACE : known);
  }
  return { prolog, root, elements };
}

/** `changed` gives the attributes that an element has in this writing alone. */
export function writeMarkup(element: SvgElement, changed: Map<SvgElement, Record<string, string>>): string {
  const { name, attributes, children } = element;
  const changes = changed.get(element);
  let markup = `<${name}`;
  for (const [key, value] of changes ? new Map([...attributes, ...Object.entries(changes)]) : attributes) {
    markup += ` ${key}="${value}"`;
  }
  markup += '>';
  for (const child of children) markup += typeof child === 'string' ? child : writeMarkup(child, changed);
  return `${markup}</${name}>`;
}
