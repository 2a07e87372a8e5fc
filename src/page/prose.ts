// The blocks of a page of running text, all as wide as one column.

import type { Blanks } from '../core/catalogue.js';
import { playfulColour } from './dice.js';
import type { FlowBlock } from './flow.js';
import type { Look } from './look/look.js';
import { WHITE } from './page.js';
import { type ParagraphStyle, paragraph } from './paragraph.js';
import { type Block, circle, figure, moved, rect, tagged } from './shapes.js';
import { label } from './text.js';

export const BODY_SIZE = 9.5;
const BODY = { size: BODY_SIZE, emphasis: true, leading: 1.34 };
const [INDENT, PADDING] = [6.5, 2.8];

export class Prose {
  readonly look: Look;
  readonly width: number;
  /** How wide a drawing in `example` may be. */
  readonly drawingWidth: number;
  #headings = 0;

  constructor(look: Look, width: number) {
    this.look = look;
    this.width = width;
    this.drawingWidth = Math.min(width, 110) - 2 * PADDING;
  }

  heading(key: string): FlowBlock {
    const style = { size: 13, weight: 'heavy', colour: playfulColour(this.look, this.#headings++) } as const;
    const { shapes, height } = paragraph(this.look, this.look.say(key), this.width, style);
    return { shapes: [tagged('H2', shapes)], height: height - 1.2, spaceBefore: 3.4, keepWithNext: true, opens: true };
  }

  text(key: string, blanks?: Blanks): FlowBlock {
    return this.#paragraph(paragraph(this.look, this.look.say(key, blanks), this.width, BODY));
  }

  /** For text that holds users' words, in which a star is only a star. */
  plain(words: string, style: Partial<ParagraphStyle> = {}): FlowBlock {
    return this.#paragraph(paragraph(this.look, words, this.width, { ...BODY, emphasis: false, ...style }));
  }

  lead(key: string): FlowBlock {
    const style = { ...BODY, size: 10.5, weight: 'bold' } as const;
    return this.#paragraph(paragraph(this.look, this.look.say(key), this.width, style));
  }

  /** An item of a list: numbered, or else with a bullet. */
  item(key: string, blanks?: Blanks, number?: number): FlowBlock {
    const { look } = this;
    const { shapes, height } = paragraph(look, look.say(key, blanks), this.width - INDENT, BODY);
    const mark = circle(2.2, 2.2, number ? 2.1 : 0.9, { fill: look.colours.accent });
    const digit = number ? [label(look, number, 2.2, 2.2, { size: 8, weight: 'heavy', colour: WHITE })] : [];
    return this.#paragraph({ shapes: [mark, ...digit, moved(INDENT, 0, shapes)], height });
  }

  /** A drawing on a tinted panel, with a caption under it or, if the drawing leaves room, beside it. */
  example(drawing: Block & { width: number }, caption: string): FlowBlock {
    const { look, width } = this;
    const inner = width - 2 * PADDING;
    const beside = drawing.width < inner * 0.58;
    const captionWidth = beside ? inner - drawing.width - 4 : inner;
    const style = { ...BODY, size: 8.5, align: beside ? 'left' : 'centre' } as const;
    const words = paragraph(look, caption, captionWidth, style);
    const innerHeight = beside ? Math.max(drawing.height, words.height) : drawing.height + 1.5 + words.height;
    const height = innerHeight + 2 * PADDING - (beside ? 0 : 1);
    const [drawingAt, wordsAt] = beside
      ? [
          [0, (innerHeight - drawing.height) / 2],
          [drawing.width + 4, (innerHeight - words.height) / 2],
        ]
      : [
          [(inner - drawing.width) / 2, 0],
          [0, drawing.height + 1.5],
        ];
    const { accent } = look.colours;
    const panel = look.template.shade > 0 ? { fill: look.tint(accent, 0.8) } : { stroke: accent, lineWidth: 0.2 };
    const shapes = [
      rect({ x: 0.1, y: 0, width: width - 0.2, height }, panel, 2.5),
      figure(caption.replaceAll('*', ''), [moved(PADDING + drawingAt[0], PADDING + drawingAt[1], drawing.shapes)]),
      tagged('P', [moved(PADDING + wordsAt[0], PADDING + wordsAt[1], words.shapes)]),
    ];
    return { shapes, height: height + 0.8, spaceBefore: 2.2 };
  }

  #paragraph({ shapes, height }: Block): FlowBlock {
    return { shapes: [tagged('P', shapes)], height, spaceBefore: 1.4 };
  }
}
