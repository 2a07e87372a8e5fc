// Shapes as a PDF content stream, in whole hundredths of a millimetre, which are short to write and compress well.
import {
  type Group,
  type Ink,
  MM_PER_POINT,
  type Page,
  type Rect,
  type Shape,
  type Text,
  TURNS,
} from '../page/page.js';
import type { Font } from '../style/font.js';
import type { TaggedPart } from './pdf-file.js';
import { Operators } from './pdf-operators.js';
import type { PdfResources } from './pdf-resources.js';

const UNITS = 100;
/** How far along its tangents a Bézier curve's handles lie, to draw a quarter circle. */
const ROUNDNESS = 0.5523;
/** The page's y points down, so text is flipped to stand upright. */
const TEXT_MATRICES = { 0: '1 0 0 -1 ', 90: '0 1 1 0 ', 180: '-1 0 0 1 ', 270: '0 -1 -1 0 ' };

/** What the stream has set last, so that nothing is set twice. */
interface State extends Ink {
  font?: Font;
  size?: number;
}

export class PdfContent {
  readonly #resources: PdfResources;
  readonly #out = new Operators();
  /** Draws the forms. It has none itself, and so draws a recurring group within another in full. */
  readonly #formContent: PdfContent | undefined;
  #state: State = {};
  #inText = false;
  #parts: TaggedPart[] = [];

  constructor(resources: PdfResources, withForms = true) {
    this.#resources = resources;
    this.#formContent = withForms ? new PdfContent(resources, false) : undefined;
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
    if (shape.kind === 'group') this.#placed(shape, () => this.#group(shape));
    else if (shape.kind === 'image') {
      const { x, y, width, height, bitmap } = shape;
      out
        .write('q ')
        .whole(width * UNITS)
        .write('0 0 ')
        .whole(-height * UNITS);
      this.#point(x, y + height, `cm/${this.#resources.file.imageName(bitmap)} Do Q\n`);
    } else {
      const ink: Ink = shape;
      this.#setInk(ink);
      if (shape.kind === 'rect') this.#rect(shape);
      else if (shape.kind === 'lines') {
        const { ends } = shape;
        for (let i = 0; i < ends.length; i += 2) this.#point(ends[i], ends[i + 1], i % 4 ? 'l\n' : 'm ');
      } else {
        const { points } = shape;
        for (let i = 0; i < points.length; i += 2) this.#point(points[i], points[i + 1], i ? 'l ' : 'm ');
        out.write('h ');
      }
      if (ink.fill) out.write(ink.stroke ? 'B\n' : 'f\n');
      else out.write(ink.stroke ? 'S\n' : 'n\n');
    }
  }

  #group({ shapes, recurs }: Group): void {
    if (!recurs || !this.#formContent) {
      for (const shape of shapes) this.#draw(shape);
      this.#endText();
      return;
    }
    const { forms, file } = this.#resources;
    if (!forms.has(shapes)) forms.set(shapes, file.addForm(this.#formContent.#form(shapes)));
    this.#out.write(`/${forms.get(shapes)} Do\n`);
  }

  #form(shapes: Shape[]): Uint8Array {
    this.#state = {};
    this.#group({ kind: 'group', shapes });
    return this.#out.take();
  }

  #placed({ x = 0, y = 0, scale = 1, turn = 0 }: Group, draw: () => void): void {
    if (x === 0 && y === 0 && scale === 1 && turn === 0) {
      draw();
      return;
    }
    const [cos, sin] = TURNS[turn].map((part) => Number((part * scale).toFixed(5)));
    const saved = { ...this.#state };
    this.#out.write(`q ${cos} ${sin} ${-sin} ${cos} `);
    this.#point(x, y, 'cm\n');
    draw();
    this.#out.write('Q\n');
    this.#state = saved;
  }

  #point(x: number, y: number, then: string): void {
    this.#out
      .whole(x * UNITS)
      .whole(y * UNITS)
      .write(then);
  }

  #setFill(fill: string): void {
    if (fill !== this.#state.fill) this.#out.write(this.#resources.colour(fill)[0]);
    this.#state.fill = fill;
  }

  #setInk({ fill, stroke, lineWidth = 0 }: Ink): void {
    if (fill) this.#setFill(fill);
    if (!stroke) return;
    if (stroke !== this.#state.stroke) this.#out.write(this.#resources.colour(stroke)[1]);
    if (lineWidth !== this.#state.lineWidth) this.#out.whole(lineWidth * UNITS).write('w\n');
    Object.assign(this.#state, { stroke, lineWidth });
  }

  #rect({ x, y, width, height, radius }: Rect): void {
    if (!radius) {
      this.#point(x, y, '');
      this.#point(width, height, 're ');
      return;
    }
    const [right, bottom, handle] = [x + width, y + height, radius * (1 - ROUNDNESS)];
    // Each corner, and the way in which the outline comes up to it.
    const corners = [
      [right, y, 1, 0],
      [right, bottom, 0, 1],
      [x, bottom, -1, 0],
      [x, y, 0, -1],
    ];
    for (const [i, [cx, cy, dx, dy]] of corners.entries()) {
      this.#point(cx - dx * radius, cy - dy * radius, i ? 'l ' : 'm ');
      this.#point(cx - dx * handle, cy - dy * handle, '');
      this.#point(cx - dy * handle, cy + dx * handle, '');
      this.#point(cx - dy * radius, cy + dx * radius, 'c ');
    }
    this.#out.write('h ');
  }

  #text({ text, font, size, fill, turn, x, y }: Text): void {
    if (text === '') return;
    const out = this.#out;
    if (!this.#inText) out.write('BT\n');
    this.#inText = true;
    this.#setFill(fill);
    if (font !== this.#state.font || size !== this.#state.size) {
      out
        .write(`/${this.#resources.file.fontName(font)} `)
        .whole(size * UNITS)
        .write('Tf\n');
      Object.assign(this.#state, { font, size });
    }
    out.write(TEXT_MATRICES[turn]);
    this.#point(x, y, 'Tm');
    out.write(this.#resources.run(font, text, size * UNITS));
  }

  #endText(): void {
    if (this.#inText) this.#out.write('ET\n');
    this.#inText = false;
  }
}
