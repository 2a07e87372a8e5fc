// The contents of a pack.

import type { Entry } from '../../games/printed-game.js';
import type { Panels } from '../../page/document.js';
import { roomsIn } from '../../page/fit.js';
import type { Look } from '../../page/look/look.js';
import { MASTHEAD_HEIGHT, mastheadDrawer } from '../../page/masthead.js';
import type { Shape } from '../../page/page.js';
import { lines, moved, rect, tagged } from '../../page/shapes.js';
import { label } from '../../page/text.js';
import type { Size } from '../../raster/box.js';

export interface ContentsEntry {
  title: string;
  /** Counted from the first page after the contents, which is 0. */
  page: number;
  /** For a sheet, which is listed under its part. */
  details?: Omit<Entry, 'title'>;
}

const TOP = MASTHEAD_HEIGHT + 6;
const [ROOMY_ROW, TIGHT_ROW] = [10, 6.6];
const [PAGE_COLUMN, SIZE_COLUMN, LEVEL_COLUMN] = [16, 25, 22];

function entryRow(look: Look, entry: ContentsEntry, width: number, height: number, pageNumber: number): Shape[] {
  const { accent, line, muted } = look.colours;
  const y = height / 2;
  const sizeRight = width - PAGE_COLUMN;
  const levelLeft = sizeRight - SIZE_COLUMN - LEVEL_COLUMN;
  const page = label(look, pageNumber, width - 2.5, y, { size: 11, weight: 'heavy', colour: accent, align: 'right' });
  if (!entry.details) {
    const style = { size: 12, weight: 'heavy', colour: accent, align: 'left', maxWidth: sizeRight - 4 } as const;
    const band = rect({ x: 0, y: 0.5, width, height: height - 1 }, { fill: look.tint(accent) }, 1.5);
    return [band, label(look, entry.title, 2.5, y, style), page];
  }
  const { level, size } = entry.details;
  const detail = { size: 10, colour: muted } as const;
  return [
    lines([7, height, width - 0.1, height], line, 0.12),
    label(look, entry.title, 7, y, { size: 11, weight: 'bold', align: 'left', maxWidth: levelLeft - 10 }),
    label(look, level, levelLeft, y, { ...detail, align: 'left', maxWidth: LEVEL_COLUMN - 1 }),
    label(look, size, sizeRight, y, {
      ...detail,
      align: 'right',
      maxWidth: SIZE_COLUMN,
    }),
    page,
  ];
}

/** `pagesBefore` counts the pages ahead of the contents. */
export function contentsPanels(
  look: Look,
  area: Size,
  packTitle: string,
  entries: ContentsEntry[],
  pagesBefore: number,
): Panels {
  const [room] = roomsIn(look, area, 'The contents', 0.9);
  const listHeight = room.height - TOP - 0.2;
  const panelCount = Math.ceil(entries.length / Math.floor(listHeight / TIGHT_ROW));
  const rows = Math.ceil(entries.length / panelCount);
  const rowHeight = Math.min(ROOMY_ROW, listHeight / rows);
  const masthead = mastheadDrawer(look, room.width);
  const draw = (panel: number): Shape[] => {
    const listed = entries.slice(panel * rows, (panel + 1) * rows).map((entry, i) => {
      const row = entryRow(look, entry, room.width, rowHeight, pagesBefore + panelCount + entry.page + 1);
      return tagged('P', [moved(0, TOP + i * rowHeight, row)]);
    });
    return room.place([...masthead({ above: packTitle, title: look.say('contents.title') }), ...listed]);
  };
  return { panelCount, draw };
}
