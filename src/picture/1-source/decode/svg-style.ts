// As much of CSS as it takes to fill in an SVG's variables, which rasterisers do not, and to find its hairlines.

import { localName, type Markup, type SvgElement } from './svg-markup.js';

type Declarations = [property: string, value: string][];
type Style = Record<string, string | undefined>;

interface Rule {
  /** The element's own part of the selector first, then its ancestors'. Each is a list of `tag`, `.class` and `#id`. */
  parts: string[][];
  rank: number;
  declarations: Declarations;
}

/** A stroke that is all there is to see of its shape. */
export interface BareStroke {
  element: SvgElement;
  width: number;
  /** The root's units to one of its own; nothing for a stroke that is measured in pixels. */
  scale?: number;
}

const STROKE_PROPERTIES = ['fill', 'stroke', 'stroke-width', 'vector-effect'];
const SHAPE = /^(path|line|polyline|polygon|rect|circle|ellipse|use)$/;
const DRAWN_ELSEWHERE = /^(defs|symbol|marker|pattern|mask|clipPath)$/;
const NO_FILL = /^(none|transparent|white|#fff|#ffffff|rgb\(255, ?255, ?255\))$/i;
const INNERMOST_VARIABLE = /var\(\s*(--[^\s,()]+)\s*(?:,((?:[^()]|(?<!var)\([^()]{0,200}\)){0,200}))?\)/g;
const LIGHT_AND_DARK = /light-dark\(((?:[^(),]|\([^()]{0,200}\)){1,200}),(?:[^()]|\([^()]{0,200}\)){1,200}\)/g;
// Variables may refer to each other in a circle, or double at every step.
const [MOST_STEPS, LONGEST_VALUE] = [10, 2000];
const MOST_RULES_A_KEY = 100;
const PIXELS_PER_UNIT: Record<string, number> = { pt: 4 / 3, pc: 16, in: 96, cm: 96 / 2.54, mm: 96 / 25.4, em: 16 };

/** NaN for a percentage or none. */
export function pixelsIn(length = ''): number {
  const value = length.trim();
  return value.endsWith('%') ? Number.NaN : Number.parseFloat(value) * (PIXELS_PER_UNIT[value.slice(-2)] ?? 1);
}

export const numbersIn = (list = ''): number[] =>
  (list.match(/[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/gi) ?? []).map(Number);

const isComputed = (value: string): boolean => value.includes('var(') || value.includes('light-dark(');

/** Paper is light. A variable that is not set leaves the property to be inherited. */
function filledIn(value: string, style: Style): string {
  let filled = value;
  for (let step = 0; step < MOST_STEPS && filled.includes('var(') && filled.length < LONGEST_VALUE; step++) {
    filled = filled.replace(INNERMOST_VARIABLE, (_, name, otherwise) => (style[name] ?? otherwise ?? 'inherit').trim());
  }
  return filled.length < LONGEST_VALUE ? filled.replace(LIGHT_AND_DARK, '$1') : value;
}

function declarationsIn(css = ''): Declarations {
  return css.split(/;(?<!&#?\w{1,8};)/).flatMap((declaration): Declarations => {
    const colon = declaration.indexOf(':');
    const value = declaration.slice(colon + 1).replace('!important', '');
    return colon < 0 ? [] : [[declaration.slice(0, colon).trim(), value.trim()]];
  });
}

/** The rules outside any `@media` or the like, such as those for a dark screen. */
function* blocksIn(sheet: string): Generator<[selectors: string, body: string]> {
  let [depth, start, opened] = [0, 0, 0];
  const css = sheet.replace(/\/\*.*?(\*\/|$)/gs, '').replaceAll('&gt;', '>');
  for (const { 0: brace, index } of css.matchAll(/[{}]/g)) {
    if (brace === '{' && depth++ === 0) opened = index;
    if (brace === '{' || depth === 0) continue;
    depth--;
    if (depth > 0) continue;
    const selectors = css.slice(start, opened).split(';').at(-1)?.trim() ?? '';
    if (!selectors.startsWith('@')) yield [selectors, css.slice(opened + 1, index)];
    start = index + 1;
  }
}

function keysOf(element: SvgElement): string[] {
  const classes = element.attributes.get('class')?.match(/\S+/g) ?? [];
  const own = ['*', localName(element), `#${element.attributes.get('id')}`, ...classes.map((name) => `.${name}`)];
  return element.parent ? own : [...own, ':root', ':host', 'html', 'body'];
}

class Cascade {
  readonly #rules = new Map<string, Rule[]>();
  /** Whether a rule that cannot be followed here sets the width of strokes. */
  hidesWidths = false;

  constructor(sheet: string) {
    let order = 0;
    for (const [selectors, body] of blocksIn(sheet)) {
      const declarations = declarationsIn(body);
      for (const selector of selectors.split(',')) {
        const typed = selector.trim().split(/[\s>]+/);
        const parts = typed.map((part) => part.match(/[.#]?[\w-]+|\*|:root|:host/g) ?? ['']).reverse();
        const key = parts[0].at(-1) ?? '';
        const rules = this.#rules.get(key) ?? [];
        if (parts.toReversed().some((part, i) => part.join('') !== typed[i]) || rules.length >= MOST_RULES_A_KEY) {
          this.hidesWidths ||= body.includes('stroke-width');
          continue;
        }
        const weight = parts
          .flat()
          .reduce((sum, [sign]) => sum + ({ '#': 1e4, '.': 100, ':': 100, '*': 0 }[sign] ?? 1), 0);
        this.#rules.set(key, [...rules, { parts, rank: weight * 1e6 + order++, declarations }]);
      }
    }
  }

  /** From the weakest to the strongest. */
  declarationsFor(element: SvgElement): Declarations {
    const fits = (part: string[], one: SvgElement): boolean => part.every((key) => keysOf(one).includes(key));
    const applies = ({ parts }: Rule): boolean => {
      let matched = 1;
      for (let one = element.parent; one && matched < parts.length; one = one.parent) {
        if (fits(parts[matched], one)) matched++;
      }
      return matched === parts.length && fits(parts[0], element);
    };
    const rules = this.#rules.size > 0 ? keysOf(element).flatMap((key) => this.#rules.get(key) ?? []) : [];
    return [
      ...[...element.attributes].filter(([key, value]) => STROKE_PROPERTIES.includes(key) && value),
      ...rules
        .filter(applies)
        .sort((a, b) => a.rank - b.rank)
        .flatMap((rule) => rule.declarations),
      ...declarationsIn(element.attributes.get('style')),
    ];
  }
}

/** How much an element enlarges what it holds; NaN where that is not plain. */
function scaleOf(element: SvgElement, own: Style): number {
  const { attributes, parent } = element;
  if (DRAWN_ELSEWHERE.test(localName(element)) || own.transform) return Number.NaN;
  const isViewport = parent && attributes.has('viewBox');
  let scale = isViewport ? pixelsIn(attributes.get('width')) / numbersIn(attributes.get('viewBox'))[2] : 1;
  for (const [, kind, list] of attributes.get('transform')?.matchAll(/(matrix|scale)\s*\(([^()]*)\)/g) ?? []) {
    const [a, b = a, c, d] = numbersIn(list);
    scale *= Math.sqrt(Math.abs(kind === 'scale' ? a * b : a * d - b * c));
  }
  return scale;
}

/** Writes the value of every variable where it is used, and lists the strokes that could be too thin to see. */
export function settleStyles({ root, elements }: Markup): BareStroke[] {
  const sheets = elements.filter((element) => localName(element) === 'style');
  const cascade = new Cascade(
    sheets.flatMap(({ children }) => children.filter((part) => typeof part === 'string')).join(''),
  );
  const strokes: BareStroke[] = [];
  const visit = (element: SvgElement, inherited: Style, outerScale: number): Style => {
    const { attributes } = element;
    const own = Object.fromEntries(cascade.declarationsFor(element));
    const style: Style = Object.assign(Object.create(inherited), own);
    for (const [key, value] of attributes) if (isComputed(value)) attributes.set(key, filledIn(value, style));
    for (const [property, value] of Object.entries(own)) {
      if (property.startsWith('--') || !isComputed(value)) continue;
      style[property] = filledIn(value, style);
      attributes.set('style', `${attributes.get('style') ?? ''};${property}:${style[property]}`);
    }
    const scale = outerScale * scaleOf(element, own);
    const name = localName(element);
    const isBare = SHAPE.test(name) && (name === 'line' || NO_FILL.test(style.fill ?? ''));
    if (isBare && (style.stroke ?? 'none') !== 'none') {
      const width = pixelsIn(style['stroke-width'] ?? '1');
      strokes.push({ element, width, scale: own['vector-effect'] === 'non-scaling-stroke' ? undefined : scale });
    }
    for (const child of element.children) if (typeof child !== 'string') visit(child, style, scale);
    return style;
  };
  const rootStyle = visit(root, Object.create(null), 1);
  // For the rules that could not be followed to their elements.
  for (const sheet of sheets) {
    sheet.children = sheet.children.map((part) =>
      typeof part === 'string'
        ? part.replace(/[^;{}]+/g, (one) => (isComputed(one) ? filledIn(one, rootStyle) : one))
        : part,
    );
  }
  return cascade.hidesWidths ? [] : strokes;
}
