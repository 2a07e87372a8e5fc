// Paper sizes, by name or as width × height.

import { refuse } from '../../core/errors.js';
import { notice } from '../../core/notice.js';
import { MILLIMETRES_IN } from '../../core/option-kinds.js';
import type { Size } from '../../raster/box.js';

/** In millimetres. */
export const PAPERS = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
  a5: { width: 148, height: 210 },
  legal: { width: 215.9, height: 355.6 },
} as const satisfies Record<string, Size>;

const CUSTOM = /^(\d+(?:[.,]\d+)?)(mm|cm|in)?[x×](\d+(?:[.,]\d+)?)(mm|cm|in)?$/;
const [SHORTEST_SIDE, LONGEST_SIDE] = [90, 1200];

/** Nobody prints on 6×9 millimetres or 150×200 inches, but 21×29.7 could be meant either way. */
function likelyUnit(longerSide: number): string | undefined {
  if (longerSide < 20) return 'in';
  return longerSide >= SHORTEST_SIDE ? 'mm' : undefined;
}

export function parsePaper(typed: string): Size {
  const text = typed.toLowerCase().replace(/\s/g, '');
  if (Object.hasOwn(PAPERS, text)) return PAPERS[text as keyof typeof PAPERS];
  const match = CUSTOM.exec(text.replace(/inch(es)?|"/g, 'in'));
  if (!match) refuse(notice('bad-paper', { typed }));
  const [width, height] = [match[1], match[3]].map((number) => Number(number.replace(',', '.')));
  const unit = match[4] ?? match[2] ?? likelyUnit(Math.max(width, height));
  if (!unit) refuse(notice('bad-paper.no-unit', { typed }));
  const size = { width: width * MILLIMETRES_IN[match[2] ?? unit], height: height * MILLIMETRES_IN[unit] };
  if (Math.min(size.width, size.height) < SHORTEST_SIDE || Math.max(size.width, size.height) > LONGEST_SIDE) {
    refuse(notice('bad-paper.size', { typed, least: SHORTEST_SIDE, most: LONGEST_SIDE }));
  }
  return size;
}
