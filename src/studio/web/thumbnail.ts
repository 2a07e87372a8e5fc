// A mask as a small picture.
import { GRID, type Mask } from '../../core/mask.js';
import { svg } from './dom.js';

export function thumbnail(mask: Mask): SVGElement {
  const runs = mask.flatMap((cells, row) =>
    [...cells.matchAll(/#+/g)].map(({ index, 0: { length } }) => `M${index} ${row}h${length}v1h-${length}z`),
  );
  const attributes = { class: 'thumbnail', viewBox: `0 0 ${GRID} ${GRID}`, 'aria-hidden': 'true' };
  return svg('svg', attributes, svg('path', { d: runs.join('') }));
}
