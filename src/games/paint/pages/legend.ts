// A key: signs with their names, side by side and centred, on as many rows as they need.
import type { Look } from '../../../page/look/look.js';
import type { Colour } from '../../../page/look/template.js';
import { MM_PER_POINT, type Shape } from '../../../page/page.js';
import type { Block } from '../../../page/shapes.js';
import { label, measure } from '../../../page/text.js';

export interface LegendItem {
  words: string;
  colour?: Colour;
  /** As a multiple of the sign's height. */
  signWidth?: number;
  /** Its left edge is at x, and its middle at y. */
  sign?(x: number, y: number, size: number): Shape[];
}

const [SIZE, SIGN, AFTER_SIGN, LEAST_GAP, MOST_GAP, ROW_GAP] = [10, 4.4, 1.3, 3, 7, 1.2];

export function legend(look: Look, items: readonly LegendItem[], width: number): Block {
  const style = { size: SIZE, weight: 'bold', align: 'left' } as const;
  const height = Math.max(SIGN, look.size(SIZE) * MM_PER_POINT);
  const indentOf = ({ signWidth }: LegendItem): number => (signWidth ? signWidth * SIGN + AFTER_SIGN : 0);
  const widthOf = (item: LegendItem): number => Math.min(width, indentOf(item) + measure(look, item.words, style));
  const inkOf = (row: readonly LegendItem[]): number => row.reduce((sum, item) => sum + widthOf(item), 0);
  const rows: LegendItem[][] = [];
  for (const item of items) {
    const last = rows.at(-1);
    if (last && inkOf([...last, item]) + last.length * LEAST_GAP <= width) last.push(item);
    else rows.push([item]);
  }
  const shapes = rows.flatMap((row, i) => {
    const gap = Math.min(MOST_GAP, (width - inkOf(row)) / Math.max(1, row.length - 1));
    const y = i * (height + ROW_GAP) + height / 2;
    let next = (width - inkOf(row) - (row.length - 1) * gap) / 2;
    return row.flatMap((item) => {
      const [x, indent] = [next, indentOf(item)];
      next += widthOf(item) + gap;
      const words = label(look, item.words, x + indent, y, { ...style, colour: item.colour, maxWidth: width - indent });
      return [...(item.sign?.(x, y, SIGN) ?? []), words];
    });
  });
  return { shapes, height: Math.max(0, rows.length * (height + ROW_GAP) - ROW_GAP) };
}
