// What the pages of one PDF share, each encoded once: colours, runs of glyphs and recurring shapes.

import { latin1, utf8 } from '../core/bytes.js';
import type { Font } from '../page/look/font.js';
import type { Colour } from '../page/look/template.js';
import type { Run, Shape } from '../page/page.js';
import { glyphsOf } from '../page/runs.js';
import { remembered } from '../page/shapes.js';
import { channelsOfHex } from '../raster/colour.js';
import { hexString, type PdfFile } from './pdf-file.js';

const MOST_CACHED_RUNS = 5000;
/** In bytes of content: about what a form takes in the file, once the content is compressed. */
const WORTH_A_FORM = 600;

interface Recurring {
  content: string;
  /** How many bytes it has been written out in. */
  spent: number;
  /** The operator that draws its form. */
  form?: string;
}

export class PdfResources {
  readonly file: PdfFile;
  readonly #recurring = new WeakMap<Shape[], Recurring>();
  /** Sheets of different kinds draw much of the same from lists of their own. */
  readonly #recurringByContent = new Map<string, Recurring>();
  readonly #runs = new Map<Font, Map<string, string>>();

  constructor(file: PdfFile) {
    this.file = file;
  }

  /** Greys are set as greys, so that a printer uses black ink alone. */
  readonly colour = remembered((colour: Colour): [fill: string, stroke: string] => {
    const channels = channelsOfHex(colour).map((channel) => Number((channel / 255).toFixed(3)));
    const [values, operator] = new Set(channels).size === 1 ? [channels[0], 'g'] : [channels.join(' '), 'rg'];
    return [`${values} ${operator}\n`, `${values} ${operator.toUpperCase()}\n`];
  });

  /** The operators that draw recurring shapes: in full at first if they are few, and then from a form. */
  recurring(shapes: Shape[], contentOf: (shapes: Shape[]) => Uint8Array): string {
    let known = this.#recurring.get(shapes);
    if (!known) {
      const content = latin1(contentOf(shapes));
      known = this.#recurringByContent.get(content) ?? { content, spent: 0 };
      this.#recurring.set(shapes, known);
      this.#recurringByContent.set(content, known);
    }
    if (known.form) return known.form;
    known.spent += known.content.length;
    if (known.spent < WORTH_A_FORM) return `q ${known.content}Q\n`;
    known.form = `/${this.file.addForm(utf8(known.content))} Do\n`;
    return known.form;
  }

  /** The operator that shows a run. `size` matters only where a mark is raised or lowered. */
  run(run: Run, size: number): string {
    const { font, text, rightToLeft } = run;
    const key = rightToLeft ? `\u202E${text}` : text;
    let runs = this.#runs.get(font);
    if (!runs || runs.size >= MOST_CACHED_RUNS) {
      runs = new Map();
      this.#runs.set(font, runs);
    }
    const known = runs.get(key);
    if (known !== undefined) return known;
    const { glyphs } = glyphsOf(run);
    const shift = (ems: number): string => (Math.abs(ems) < 0.0005 ? '' : `>${Math.round(-ems * 1000)}<`);
    const shown = glyphs.map((glyph) => {
      // Readers turn such a run round letter by letter, the letters of a ligature too.
      const copied = rightToLeft ? [...glyph.text].reverse().join('') : glyph.text;
      const code = this.file.glyphCode(font, glyph, copied).toString(16).padStart(4, '0');
      const placed = `${shift(glyph.dx)}${code}${shift(glyph.advance - glyph.width - glyph.dx)}`;
      return glyph.dy ? `>]TJ ${Math.round(glyph.dy * size)} Ts[<${placed}>]TJ 0 Ts[<` : placed;
    });
    const joined = shown.join('');
    const showing = joined.includes('>') ? `[<${joined}>]TJ\n` : `<${joined}>Tj\n`;
    // Some scripts draw a vowel before the consonant that it follows.
    const isReordered = !rightToLeft && glyphs.map((glyph) => glyph.text).join('') !== text;
    const operator = isReordered ? `/Span<</ActualText${hexString(text)}>>BDC ${showing}EMC\n` : showing;
    if (glyphs.every((glyph) => !glyph.dy)) runs.set(key, operator);
    return operator;
  }
}
