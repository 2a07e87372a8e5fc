// Reads SVG as forgivingly as a web page does, and writes it as the strict XML that rasterisers insist on.

import { characterEntitiesHtml4 } from 'character-entities-html4';
import { DicepressError } from '../../../core/errors.js';
import { LIMITS } from '../../../core/limits.js';
import { counted } from '../../../core/text.js';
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
const ELEMENT_NAME = /[\p{L}_][\p{L}\d_.:-]*/uy;
/** A name, and then the quote that opens its value, or a value without quotes, or neither. */
const ATTRIBUTE = /\s*([^\s=>/]+)(?:\s*=\s*(?:(["'])|((?:[^\s>/]|\/(?!>)){0,10000})))?/y;
const XML_NAME = /^[\p{L}_][\p{L}\d_.-]*(:[\p{L}_][\p{L}\d_.-]*)?$/u;
// A web page takes these in any case.
const MIXED_CASE = new Map(
  `viewBox preserveAspectRatio linearGradient radialGradient gradientUnits gradientTransform clipPath clipPathUnits
  patternUnits patternContentUnits patternTransform maskUnits maskContentUnits textPath foreignObject`
    .split(/\s+/)
    .map((name) => [name.toLowerCase(), name]),
);

export const localName = ({ name }: SvgElement): string => name.slice(name.indexOf(':') + 1);

function tooIntricate(what: string): DicepressError {
  return new DicepressError(`the SVG is over the limit of ${what}; export it as PNG.`);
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
  if (hasMore(/</g, LIMITS.svgTags)) throw tooIntricate(counted(LIMITS.svgTags, 'tag'));
  if (hasMore(/[&"=]|]]>|[^\t\n -\uFFFD]/g, MOST_SIGNS)) throw tooIntricate(`${counted(MOST_SIGNS, 'sign')} of markup`);
}

/** Copies of copies make a short file into millions of shapes. */
function checkCopies(elements: SvgElement[]): void {
  const byId = new Map(elements.toReversed().map((element) => [`#${element.attributes.get('id')}`, element]));
  const counts = new Map<SvgElement, number>();
  const countOf = (element: SvgElement, depth: number): number => {
    if (depth > 2 * DEEPEST) throw tooIntricate(`${DEEPEST} levels`);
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
  if (countOf(elements[0], 0) > LIMITS.svgTags)
    throw tooIntricate(`${counted(LIMITS.svgTags, 'tag')}, copies included`);
}

/** A file that ends before its root element does throws a SyntaxError. Whatever follows the root is ignored. */
export function parseMarkup(text: string): Markup {
  checkLength(text);
  let at = rootElementOf(text)?.start ?? text.length;
  const opening = text.slice(0, at);
  const prolog = opening.includes('<!ENTITY') ? opening.slice(opening.indexOf('<!DOCTYPE')) : '';
  const escaped = escaper(prolog);
  const upTo = (end: string): string => {
    const found = text.indexOf(end, at);
    if (found < 0) throw new SyntaxError(`The file ends before ${end}`);
    const passed = text.slice(at, found);
    at = found + end.length;
    return passed;
  };
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) at = pattern.lastIndex;
    return found;
  };
  const prefixes = new Set(['xlink']);
  const nameOf = (typed: string): string => {
    if (typed.includes(':')) prefixes.add(typed.slice(0, typed.indexOf(':')));
    return MIXED_CASE.get(typed) ?? typed;
  };
  const elements: SvgElement[] = [];
  const open: SvgElement[] = [];

  const openElement = (name: string): void => {
    const element: SvgElement = { name: nameOf(name), attributes: new Map(), children: [], parent: open.at(-1) };
    for (let found = take(ATTRIBUTE); found; found = take(ATTRIBUTE)) {
      const [, key, quote, bare = ''] = found;
      const value = escaped(quote ? upTo(quote) : bare);
      if (XML_NAME.test(key) && !element.attributes.has(key)) element.attributes.set(nameOf(key), value);
    }
    const isEmpty = upTo('>').endsWith('/') || VOID_IN_HTML.test(name);
    element.parent?.children.push(element);
    elements.push(element);
    if (!isEmpty && open.push(element) > DEEPEST) throw tooIntricate(`${DEEPEST} levels`);
  };

  do {
    const words = upTo('<');
    const add = (content: string): unknown => open.at(-1)?.children.push(escaped(content));
    if (words) add(words);
    if (take(/!--/y)) upTo('-->');
    else if (take(/!\[CDATA\[/y)) add(upTo(']]>').replaceAll('&', '&amp;'));
    else if (take(/[?!]/y)) upTo('>');
    else if (take(/\//y)) {
      // An end tag also closes what was left open within it, and a stray one closes nothing.
      const name = upTo('>').trim().toLowerCase();
      const depth = open.findLastIndex((element) => element.name.toLowerCase() === name);
      if (depth >= 0) open.length = depth;
    } else {
      const name = take(ELEMENT_NAME)?.[0];
      if (name) openElement(name);
      else add('<');
    }
  } while (open.length > 0);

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
