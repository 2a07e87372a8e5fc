// Flows blocks of text and figures into columns and pages.
import type { Size } from '../raster/box.js';
import type { Shape } from './page.js';
import { type Block, moved } from './shapes.js';

export interface FlowBlock extends Block {
  /** Dropped at the top of a column. */
  spaceBefore: number;
  /** A heading stays with what follows it. */
  keepWithNext?: boolean;
}

export const COLUMN_GAP = 8;

export function columnWidth(width: number, columns: number): number {
  return (width - (columns - 1) * COLUMN_GAP) / columns;
}

/** Nothing, if a block is higher than a column. */
function fill(blocks: FlowBlock[], height: number): Shape[][] | undefined {
  const columns: Shape[][] = [[]];
  let y = 0;
  for (const [i, block] of blocks.entries()) {
    let needed = block.height;
    for (let next = i; blocks[next].keepWithNext && blocks[next + 1]; next++) {
      needed += blocks[next + 1].spaceBefore + blocks[next + 1].height;
    }
    if (needed > height) return undefined;
    if (y > 0 && y + block.spaceBefore + needed > height) {
      columns.push([]);
      y = 0;
    }
    if (y > 0) y += block.spaceBefore;
    columns[columns.length - 1].push(moved(0, y, block.shapes));
    y += block.height;
  }
  return columns;
}

/** The shapes of each page. `balanced` makes the columns as even as they can be without taking another page. */
export function flow(blocks: FlowBlock[], room: Size, columnsPerPage: number, balanced = false): Shape[][] | undefined {
  let columns = fill(blocks, room.height);
  if (!columns) return undefined;
  const pageCount = Math.ceil(columns.length / columnsPerPage);
  for (let height = room.height - 2; balanced && height > 0; height -= 2) {
    const shorter = fill(blocks, height);
    if (!shorter || shorter.length > pageCount * columnsPerPage) break;
    columns = shorter;
  }
  const step = columnWidth(room.width, columnsPerPage) + COLUMN_GAP;
  const placed = columns.map((shapes, i) => moved((i % columnsPerPage) * step, 0, shapes));
  return Array.from({ length: pageCount }, (_, page) =>
    placed.slice(page * columnsPerPage, (page + 1) * columnsPerPage),
  );
}
