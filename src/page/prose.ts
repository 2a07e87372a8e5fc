// Running text: its blocks, each as wide as a column, and how they flow into columns and pages.

import type { Blanks } from '../core/catalogue.js';
import type { Size } from '../raster/box.js';
import { playfulColour } from './dice.js';
import type { Look } from './look/look.js';
import { WHITE } from './page.js';
import { type ParagraphStyle, paragraph } from './paragraph.js';
import { type Block, circle, figure, moved, rect, tagged } from './shapes.js';
import { label } from './text.js';

export interface FlowBlock extends Block {
  /** Dropped at the top of a column. */
  spaceBefore: number;
  /** A heading stays with what follows it. */
  keepWithNext?: boolean;
  /** It starts a topic. */
  opens?: boolean;
}

/** Each topic becomes a chain, so that columns break between topics where they can. */
export function withTopicsWhole(blocks: FlowBlock[]): FlowBlock[] {
  return blocks.map((block, i) => ({ ...block, keepWithNext: !blocks[i + 1]?.opens }));
}

const COLUMN_GAP = 8;

export function columnWidth(width: number, columns: number): number {
  return (width - (columns - 1) * COLUMN_GAP) / columns;
}

/** How much of a column each block needs. A chain too high for any column keeps only its first two together. */
function neededBy(blocks: FlowBlock[], columnHeight: number): number[] {
  const heightOf = (chain: FlowBlock[]): number =>
    chain.reduce((sum, block) => sum + block.spaceBefore + block.height, -chain[0].spaceBefore);
  const needed: number[] = [];
  for (let start = 0, end = 0; start < blocks.length; start = ++end) {
    while (blocks[end].keepWithNext && blocks[end + 1]) end++;
    const chain = blocks.slice(start, end + 1);
    const ways = [chain, chain.slice(0, 2), chain.slice(0, 1)].map(heightOf);
    needed.push(
      ways.find((height) => height <= columnHeight) ?? ways[2],
      ...chain.slice(1).map(({ height }) => height),
    );
  }
  return needed;
}

/** Nothing, if a block needs more than a column. */
function fill(blocks: FlowBlock[], neededByEach: number[], height: number): Block[] | undefined {
  const columns: Block[] = [{ shapes: [], height: 0 }];
  let y = 0;
  for (const [i, block] of blocks.entries()) {
    const needed = neededByEach[i];
    if (needed > height) return undefined;
    if (y > 0 && y + block.spaceBefore + needed > height) {
      columns.push({ shapes: [], height: 0 });
      y = 0;
    }
    if (y > 0) y += block.spaceBefore;
    const column = columns[columns.length - 1];
    column.shapes.push(moved(0, y, block.shapes));
    y += block.height;
    column.height = y;
  }
  return columns;
}

/** Each page, as high as its highest column. `balanced` makes the columns as even as they can be without taking another page. */
export function flow(blocks: FlowBlock[], room: Size, columnsPerPage: number, balanced = false): Block[] | undefined {
  const needed = neededBy(blocks, room.height);
  let columns = fill(blocks, needed, room.height);
  if (!columns) return undefined;
  const pageCount = Math.ceil(columns.length / columnsPerPage);
  for (let height = room.height - 2; balanced && height > 0; height -= 2) {
    const shorter = fill(blocks, needed, height);
    if (!shorter || shorter.length > pageCount * columnsPerPage) break;
    columns = shorter;
  }
  const step = columnWidth(room.width, columnsPerPage) + COLUMN_GAP;
  return Array.from({ length: pageCount }, (_, page) => {
    const own = columns.slice(page * columnsPerPage, (page + 1) * columnsPerPage);
    const shapes = own.map((column, i) => moved(i * step, 0, column.shapes));
    return { shapes, height: Math.max(0, ...own.map(({ height }) => height)) };
  });
}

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
    const style = { size: 13, weight: 'heading', colour: playfulColour(this.look, this.#headings++) } as const;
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

  lead(key: string, blanks?: Blanks): FlowBlock {
    const style = { ...BODY, size: 10.5, weight: 'bold' } as const;
    return this.#paragraph(paragraph(this.look, this.look.say(key, blanks), this.width, style));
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
