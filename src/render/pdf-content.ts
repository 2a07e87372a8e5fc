// A page's shapes as a PDF content stream, with its tags.

import type { Font } from '../page/look/font.js';
import { type Group, MM_PER_POINT, type Page, type Pen, type Shape, type Text, TURNS } from '../page/page.js';
import { runsOf } from '../page/runs.js';
import type { TaggedPart } from './pdf-file.js';
import { Operators, UNITS } from './pdf-operators.js';
import { writePath } from './pdf-paths.js';
import type { PdfResources } from './pdf-resources.js';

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

  constructor(resources: PdfResources, withForms = true) {
    this.#resources = resources;
    const forms = withForms ? new PdfContent(resources, false) : undefined;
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
    } else {
      const pen: Pen = shape;
      this.#setPen(pen);
      writePath(out, shape);
      if (pen.fill) out.write(pen.stroke ? 'B\n' : 'f\n');
      else out.write(pen.stroke ? 'S\n' : 'n\n');
    }
  }

  #drawAll(shapes: Shape[]): void {
    for (const shape of shapes) this.#draw(shape);
    this.#endText();
  }

  #group(group: Group): void {
    const { shapes, recurs } = group;
    if (!recurs || !this.#contentOfForm) this.#placed(group, () => this.#drawAll(shapes));
    else {
      // This is every number of every sheet. A form leaves the state as it found it.
      const isMoved = this.#move(group);
      this.#out.write(this.#resources.recurring(shapes, this.#contentOfForm));
      if (isMoved) this.#out.write('Q\n');
    }
  }

  #form(shapes: Shape[]): Uint8Array {
    this.#state = {};
    this.#drawAll(shapes);
    return this.#out.take();
  }

  /** Saves the state and moves to the group's place, if it has one. */
  #move({ x = 0, y = 0, scale = 1, turn = 0 }: Group): boolean {
    if (scale !== 1 || turn !== 0) {
      const [cos, sin] = TURNS[turn].map((part) => Math.round(part * scale * 1e5) / 1e5);
      this.#out.write(`q ${cos} ${sin} ${-sin} ${cos} `);
    } else if (x !== 0 || y !== 0) this.#out.write('q 1 0 0 1 ');
    else return false;
    this.#out.point(x, y).write('cm\n');
    return true;
  }

  #placed(group: Group, draw: () => void): void {
    const saved = this.#move(group) && { ...this.#state };
    draw();
    if (!saved) return;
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
