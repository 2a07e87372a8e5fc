// Flows blocks of text and figures into columns and pages.
import type { Size } from '../raster/box.js';
import { type Block, moved } from './shapes.js';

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
