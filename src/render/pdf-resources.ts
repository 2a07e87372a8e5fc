// What the pages of one PDF share, each encoded once: colours, runs of glyphs and recurring shapes.

import type { Font } from '../page/look/font.js';
import type { Colour } from '../page/look/template.js';
import type { Shape } from '../page/page.js';
import type { PdfFile } from './pdf-file.js';

const MOST_CACHED_RUNS = 5000;

export class PdfResources {
  readonly file: PdfFile;
  /** The names of the forms that hold recurring shapes. */
  readonly forms = new WeakMap<Shape[], string>();
  readonly #colours = new Map<Colour, [fill: string, stroke: string]>();
  readonly #runs = new Map<Font, Map<string, string>>();

  constructor(file: PdfFile) {
    this.file = file;
  }

  /** Greys are set as greys, so that a printer uses black ink alone. */
  colour(colour: Colour): [fill: string, stroke: string] {
    let operators = this.#colours.get(colour);
    if (!operators) {
      const channels = [1, 3, 5].map((at) => Number((Number.parseInt(colour.slice(at, at + 2), 16) / 255).toFixed(3)));
      const [values, operator] = new Set(channels).size === 1 ? [channels[0], 'g'] : [channels.join(' '), 'rg'];
      operators = [`${values} ${operator}\n`, `${values} ${operator.toUpperCase()}\n`];
      this.#colours.set(colour, operators);
    }
    return operators;
  }

  /** The operator that shows `text`. `size` matters only where a mark is raised or lowered. */
  run(font: Font, text: string, size: number): string {
    let runs = this.#runs.get(font);
    if (!runs || runs.size >= MOST_CACHED_RUNS) {
      runs = new Map();
      this.#runs.set(font, runs);
    }
    const known = runs.get(text);
    if (known !== undefined) return known;
    const { glyphs } = font.shape(text);
    const shift = (ems: number): string => (Math.abs(ems) < 0.0005 ? '' : `>${Math.round(-ems * 1000)}<`);
    const shown = glyphs.map((glyph) => {
      const code = this.file.glyphCode(font, glyph).toString(16).padStart(4, '0');
      const placed = `${shift(glyph.dx)}${code}${shift(glyph.advance - glyph.width - glyph.dx)}`;
      return glyph.dy ? `>]TJ ${Math.round(glyph.dy * size)} Ts[<${placed}>]TJ 0 Ts[<` : placed;
    });
    const joined = shown.join('');
    const operator = joined.includes('>') ? `[<${joined}>]TJ\n` : `<${joined}>Tj\n`;
    if (glyphs.every((glyph) => !glyph.dy)) runs.set(text, operator);
    return operator;
  }
}
