// The contents of a pack.

import { notice } from '../../core/notice.js';
import type { Entry } from '../../games/printed-game.js';
import type { Foot, Footed, Panels } from '../../page/document.js';
import { roomsIn } from '../../page/fit.js';
import type { Look } from '../../page/look/look.js';
import { MASTHEAD_HEIGHT, mastheadDrawer, smallPrint } from '../../page/masthead.js';
import { MM_PER_POINT, type Shape } from '../../page/page.js';
import { paragraph } from '../../page/paragraph.js';
import { type Block, lines, moved, range, rect, stacked, tagged } from '../../page/shapes.js';
import { label, measure } from '../../page/text.js';
import type { Size } from '../../raster/box.js';
import { span } from './divisions.js';
import { paragraphsIn } from './introductions.js';

export interface ContentsLine {
  title: string;
  /** Under the title. */
  note?: string;
  words?: string;
  page(): number;
  /** They are listed under it. */
  sheets?: { count: number; at(index: number): Entry; page(index: number): number };
}

export interface Contents {
  packTitle: string;
  introduction?: string;
  lines: ContentsLine[];
  smallPrint?: string;
}

/** A line of the contents as it is set. A sheet, or a run of sheets, has `details`. */
interface Row extends Pick<ContentsLine, 'page'> {
  words: Block;
  details?: Pick<Entry, 'level' | 'size'>;
}

const TOP = MASTHEAD_HEIGHT + 6;
const [TIGHT_PADDING, ROOMY_PADDING, PAGE_COLUMN, INDENT, GAP] = [1.6, 5.5, 14, 7, 4];
const DETAIL = { size: 10 };
/** No page holds more. */
const MOST_ROWS = 60;

type Listed = Omit<Entry, 'stars'> & Pick<ContentsLine, 'page'>;

function eachSheet({ sheets }: ContentsLine): Listed[] {
  return sheets ? range(sheets.count).map((i) => ({ ...sheets.at(i), page: () => sheets.page(i) })) : [];
}

/** One line for each run of sheets at one level. */
function eachLevel({ title, sheets }: ContentsLine): Listed[] {
  if (!sheets) return [];
  const levels = range(sheets.count).map((i) => sheets.at(i).level);
  const starts = range(sheets.count).filter((i) => levels[i] !== levels[i - 1]);
  return starts.map((start, i) => ({
    title: `${title} ${span(start + 1, starts[i + 1] ?? sheets.count)}`,
    level: levels[start],
    size: '',
    page: () => sheets.page(start),
  }));
}

function rowsOf(
  look: Look,
  width: number,
  all: ContentsLine[],
  listed: Listed[][],
): { rows: Row[]; columns: number[] } {
  const widest = (key: 'level' | 'size'): number =>
    Math.max(0, ...listed.flat().map((entry) => measure(look, entry[key], DETAIL)));
  const sizeRight = width - PAGE_COLUMN;
  const levelLeft = sizeRight - widest('size') - GAP - widest('level');
  const rows = all.flatMap(({ title, note, words: said, page }, i): Row[] => {
    const name = paragraph(look, title, sizeRight - GAP, {
      size: 12,
      weight: 'heavy',
      colour: look.colours.accent,
      leading: 1.2,
    });
    const under = [
      ...(note
        ? [paragraph(look, note, sizeRight - GAP, { ...DETAIL, colour: look.colours.muted, leading: 1.2 })]
        : []),
      ...(said ? [paragraph(look, said, sizeRight - GAP, { ...DETAIL, leading: 1.3 })] : []),
    ];
    const words = stacked([name, ...under], 0);
    const style = { size: 11, weight: 'bold', leading: 1.2 } as const;
    const sheets = listed[i].map(({ title, page, ...details }) => ({
      words: paragraph(look, title, levelLeft - INDENT - GAP, style),
      details,
      page,
    }));
    return [{ words, page }, ...sheets];
  });
  return { rows, columns: [levelLeft, sizeRight] };
}

function rowShapes(look: Look, { words, details, page }: Row, { width, height }: Size, columns: number[]): Shape[] {
  const { accent, line, muted } = look.colours;
  const y = height / 2;
  const number = label(look, page(), width - 2.5, y, { size: 11, weight: 'heavy', colour: accent, align: 'right' });
  const title = moved(details ? INDENT : 2.5, y - words.height / 2 + look.size(11) * MM_PER_POINT * 0.03, words.shapes);
  const rule = (from: number): Shape => lines([from, height, width - 0.1, height], line, 0.12);
  if (!details) {
    const band = rect({ x: 0, y: 0.5, width, height: height - 1 }, { fill: look.tint(accent) }, 1.5);
    return [look.template.shade > 0 ? band : rule(0.1), title, number];
  }
  const style = { ...DETAIL, colour: muted };
  const level = label(look, details.level, columns[0], y, { ...style, align: 'left' });
  const size = label(look, details.size, columns[1], y, { ...style, align: 'right' });
  return [rule(INDENT), title, ...[level, size].filter(({ text }) => text), number];
}

/** Sheets are listed one by one if a page holds them, else by level, else not at all. */
export function contentsPanels(outer: Look, area: Size, contents: Contents, foot?: Foot): Panels & Footed {
  const [room] = roomsIn(outer, area, notice('page.contents'), 0.9);
  const { look, width } = room;
  const note = contents.smallPrint ? smallPrint(look, [contents.smallPrint], width) : { shapes: [], height: 0 };
  const opening = stacked(
    paragraphsIn(contents.introduction ?? '').map((words) => paragraph(look, words, width, { size: 12 })),
    2,
  );
  const top = TOP + (opening.height && opening.height + GAP);
  const available = room.height - top - note.height - 2;
  const heightOf = (rows: Row[], padding: number): number =>
    rows.reduce((sum, row) => sum + row.words.height + padding, 0);
  const few = contents.lines.every(({ sheets }) => (sheets?.count ?? 0) <= MOST_ROWS);
  let set = rowsOf(
    look,
    width,
    contents.lines,
    contents.lines.map(() => []),
  );
  for (const list of few ? [eachSheet, eachLevel] : [eachLevel]) {
    const listed = contents.lines.map(list);
    const tried = listed.flat().length <= MOST_ROWS && rowsOf(look, width, contents.lines, listed);
    if (!tried || heightOf(tried.rows, TIGHT_PADDING) > available) continue;
    set = tried;
    break;
  }
  const { rows, columns } = set;
  const below = foot?.(look, width);
  const footed = below !== undefined && heightOf(rows, TIGHT_PADDING) + below.height + GAP <= available;
  const spare = available - heightOf(rows, 0) - (footed ? below.height + GAP : 0);
  const padding = Math.max(TIGHT_PADDING, Math.min(ROOMY_PADDING, spare / rows.length - 0.01));
  const pages: { row: Row; y: number; height: number }[][] = [[]];
  let y = 0;
  for (const row of rows) {
    const height = row.words.height + padding;
    if (y > 0 && y + height > available) {
      pages.push([]);
      y = 0;
    }
    pages[pages.length - 1].push({ row, y, height });
    y += height;
  }
  const masthead = mastheadDrawer(look, width);
  const draw = (panel: number): Shape[] =>
    room.place([
      ...masthead({ above: contents.packTitle, title: look.say('contents.title') }),
      ...(panel === 0 && opening.height > 0 ? [tagged('P', [moved(0, TOP - 2, opening.shapes)])] : []),
      ...pages[panel].map(({ row, y, height }) =>
        tagged('P', [moved(0, top + y, rowShapes(look, row, { width, height }, columns))]),
      ),
      ...(footed ? [moved(0, top + available - below.height, below.shapes)] : []),
      moved(0, room.height - note.height, note.shapes),
    ]);
  return { panelCount: pages.length, draw, footed };
}
