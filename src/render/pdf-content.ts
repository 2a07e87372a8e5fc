// A page's shapes as a PDF content stream, with its tags.

import { latin1, utf8 } from '../core/bytes.js';
import type { Font } from '../page/look/font.js';
import type { Colour } from '../page/look/template.js';
import { type Group, MM_PER_POINT, type Page, type Pen, type Run, type Shape, type Text, TURNS } from '../page/page.js';
import { remembered } from '../page/shapes.js';
import { glyphsOf, runsOf } from '../page/text.js';
import { channelsOfHex } from '../raster/colour.js';
import { hexString, type PdfFile, type TaggedPart } from './pdf-file.js';
import { Operators, UNITS, writeOnGrid, writePath } from './pdf-operators.js';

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

/** What the pages of one PDF share, each encoded once: colours, runs of glyphs and recurring shapes. */
class PdfResources {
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
    if (known.spent < WORTH_A_FORM) return ` q ${known.content}Q\n`;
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

/** The page's y points down, so text is flipped to stand upright. */
const TEXT_MATRICES = { 0: '1 0 0 -1 ', 90: '0 1 1 0 ', 180: '-1 0 0 1 ', 270: '0 -1 -1 0 ' };

/** What the stream has set last, so that nothing is set twice. */
interface State extends Pen {
  font?: Font;
  size?: number;
}

export class PdfContent {
  readonly #resources: PdfResources;
  readonly #out = new Operators();
  /** Draws the forms. It has none itself, and so draws a recurring group within another in full. */
  readonly #contentOfForm: ((shapes: Shape[]) => Uint8Array) | undefined;
  #state: State = {};
  #inText = false;
  #parts: TaggedPart[] = [];

  /** `shared` is given to the one that draws the forms. */
  constructor(file: PdfFile, shared?: PdfResources) {
    this.#resources = shared ?? new PdfResources(file);
    const forms = shared ? undefined : new PdfContent(file, this.#resources);
    this.#contentOfForm = forms && ((shapes) => forms.#form(shapes));
  }

  page(page: Page): { content: Uint8Array; parts: TaggedPart[] } {
    const scale = (1 / MM_PER_POINT / UNITS).toFixed(8);
    this.#out.write(`${scale} 0 0 -${scale} 0 ${(page.height / MM_PER_POINT).toFixed(3)} cm 1 J 1 j\n`);
    [this.#state, this.#parts] = [{}, []];
    for (const shape of page.shapes) this.#mark(shape);
    return { content: this.#out.take(), parts: this.#parts };
  }

  /** Draws a shape that is within no tag. All content must be either tagged or marked as decoration. */
  #mark(shape: Shape): void {
    if (shape.kind === 'group' && !shape.tag && !shape.recurs) {
      this.#placed(shape, () => {
        for (const inner of shape.shapes) this.#mark(inner);
      });
      return;
    }
    const tag = shape.kind === 'group' ? shape.tag : undefined;
    this.#out.write(tag ? `/${tag}<</MCID ${this.#parts.length}>>BDC\n` : '/Artifact BMC\n');
    if (tag) this.#parts.push({ tag, alt: (shape as Group).alt });
    this.#draw(shape);
    this.#endText();
    this.#out.write('EMC\n');
  }

  #draw(shape: Shape): void {
    if (shape.kind === 'text') {
      this.#text(shape);
      return;
    }
    this.#endText();
    const out = this.#out;
    if (shape.kind === 'group') this.#group(shape);
    else if (shape.kind === 'image') {
      const { x, y, width, height, bitmap } = shape;
      out.write('q ').length(width).write('0 0 ').length(-height);
      this.#out.point(x, y + height).write(`cm/${this.#resources.file.imageName(bitmap)} Do Q\n`);
    } else if (shape.kind === 'lines' && shape.grid) {
      out.write('q ').write(this.#resources.colour(shape.stroke)[1]);
      writeOnGrid(out, shape, shape.grid);
      out.write('S Q\n');
    } else {
      const pen: Pen = shape;
      this.#setPen(pen);
      writePath(out, shape);
      if (pen.fill) out.write(pen.stroke ? 'B\n' : 'f\n');
      else out.write(pen.stroke ? 'S\n' : 'n\n');
    }
  }

  /** Recurring groups in a row, such as a grid's numbers, are placed by steps, which are short and much alike. */
  #drawAll(shapes: Shape[]): void {
    const out = this.#out;
    let isStepping = false;
    let atX = 0;
    let atY = 0;
    for (const shape of shapes) {
      const isStep = shape.kind === 'group' && shape.recurs && !shape.turn && (shape.scale ?? 1) === 1;
      if (!isStep || !this.#contentOfForm) {
        if (isStepping) out.write('Q\n');
        isStepping = false;
        this.#draw(shape);
        continue;
      }
      if (!isStepping) {
        this.#endText();
        out.write('q\n');
        [isStepping, atX, atY] = [true, 0, 0];
      }
      const x = Math.round((shape.x ?? 0) * UNITS) / UNITS;
      const y = Math.round((shape.y ?? 0) * UNITS) / UNITS;
      if (x !== atX || y !== atY)
        out
          .write('1 0 0 1 ')
          .point(x - atX, y - atY)
          .write('cm');
      out.write(this.#resources.recurring(shape.shapes, this.#contentOfForm));
      atX = x;
      atY = y;
    }
    if (isStepping) out.write('Q\n');
    this.#endText();
  }

  #group(group: Group): void {
    const { shapes, recurs } = group;
    const contentOf = recurs && this.#contentOfForm;
    this.#placed(group, () =>
      contentOf ? this.#out.write(this.#resources.recurring(shapes, contentOf)) : this.#drawAll(shapes),
    );
  }

  #form(shapes: Shape[]): Uint8Array {
    this.#state = {};
    this.#drawAll(shapes);
    return this.#out.take();
  }

  #placed({ x = 0, y = 0, scale = 1, turn = 0 }: Group, draw: () => void): void {
    if (x === 0 && y === 0 && scale === 1 && turn === 0) {
      draw();
      return;
    }
    const [cos, sin] = TURNS[turn].map((part) => Math.round(part * scale * 1e5) / 1e5);
    const saved = { ...this.#state };
    this.#out.write(`q ${cos} ${sin} ${-sin} ${cos} `).point(x, y).write('cm\n');
    draw();
    this.#out.write('Q\n');
    this.#state = saved;
  }

  #setFill(fill: string): void {
    if (fill !== this.#state.fill) this.#out.write(this.#resources.colour(fill)[0]);
    this.#state.fill = fill;
  }

  #setPen({ fill, stroke, lineWidth = 0 }: Pen): void {
    if (fill) this.#setFill(fill);
    if (!stroke) return;
    if (stroke !== this.#state.stroke) this.#out.write(this.#resources.colour(stroke)[1]);
    if (lineWidth !== this.#state.lineWidth) this.#out.length(lineWidth).write('w\n');
    this.#state.stroke = stroke;
    this.#state.lineWidth = lineWidth;
  }

  #text(shape: Text): void {
    const { text, size, fill, turn, x, y } = shape;
    if (text === '') return;
    const out = this.#out;
    if (!this.#inText) out.write('BT\n');
    this.#inText = true;
    this.#setFill(fill);
    const runs = runsOf(shape);
    this.#setFont(runs[0].font, size);
    out.write(TEXT_MATRICES[turn]);
    this.#out.point(x, y).write('Tm');
    for (const run of runs) {
      this.#setFont(run.font, size);
      out.write(this.#resources.run(run, size * UNITS));
    }
  }

  #setFont(font: Font, size: number): void {
    if (font === this.#state.font && size === this.#state.size) return;
    this.#out
      .write(`/${this.#resources.file.fontName(font)} `)
      .length(size)
      .write('Tf\n');
    Object.assign(this.#state, { font, size });
  }

  #endText(): void {
    if (this.#inText) this.#out.write('ET\n');
    this.#inText = false;
  }
}
