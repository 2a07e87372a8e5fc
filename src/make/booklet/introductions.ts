// Pages of the author's own words: a book's introduction, and the first page of a chapter.
import { notice } from '../../core/notice.js';
import { die, playfulColour } from '../../page/dice.js';
import type { Panels } from '../../page/document.js';
import { doesNotFit, roomsIn } from '../../page/fit.js';
import type { Look } from '../../page/look/look.js';
import { type Heading, MASTHEAD_HEIGHT, mastheadDrawer } from '../../page/masthead.js';
import { fittedParagraph, paragraph } from '../../page/paragraph.js';
import { type FlowBlock, flow, Prose } from '../../page/prose.js';
import { type Block, lines, moved, range, stacked, tagged } from '../../page/shapes.js';
import type { Size } from '../../raster/box.js';
import type { ChapterWords } from './content.js';

const TOP = MASTHEAD_HEIGHT + 8;
const [WIDEST_TEXT, READING_SIZE, DIE_SIDE, PIPS] = [150, 12, 20, 6];

/** Blank lines part paragraphs. Where there are none, as in folded YAML, so does a line that ends a sentence. */
export function paragraphsIn(typed: string): string[] {
  const text = typed.replace(/\r\n?/g, '\n').trim();
  return text.split(/\n\s*\n/.test(text) ? /\n\s*\n/ : /(?<=[.!?…:"”»]) *\n/).filter(Boolean);
}

/** Running text in one column, under a masthead. */
export function textPanels(look: Look, area: Size, heading: Heading, blocks: (prose: Prose) => FlowBlock[]): Panels {
  for (const room of roomsIn(look, area, heading.title, 0.9)) {
    const width = Math.min(room.width, WIDEST_TEXT);
    const pages = flow(blocks(new Prose(room.look, width)), { width, height: room.height - TOP }, 1);
    if (!pages) continue;
    const masthead = mastheadDrawer(room.look, room.width)(heading);
    return { panelCount: pages.length, draw: (page) => room.place([...masthead, moved(0, TOP, pages[page].shapes)]) };
  }
  throw doesNotFit(heading.title, area, notice('or-shorter-paragraphs'));
}

function spoken(prose: Prose, text: string, align: 'left' | 'centre' = 'left'): FlowBlock[] {
  const style = { size: READING_SIZE, leading: 1.45, align };
  return paragraphsIn(text).map((words) => ({ ...prose.plain(words, style), spaceBefore: 3.5 }));
}

export function introductionPanels(look: Look, area: Size, heading: Heading, text: string): Panels {
  return textPanels(look, area, heading, (prose) => spoken(prose, text));
}

interface ChapterOpening extends ChapterWords {
  number: number;
  /** Under the title: which sheets it holds, and how hard they are. */
  note: string;
}

/** Dice that add up to the chapter's number, as far as a row holds them. */
function numberInDice(look: Look, number: number, width: number): Block {
  const count = Math.min(5, Math.ceil(number / PIPS));
  const step = DIE_SIDE * 1.15;
  const left = (width - (count - 1) * step - DIE_SIDE) / 2;
  const shapes = range(count).flatMap((i) =>
    die(Math.min(PIPS, number - i * PIPS), left + i * step, 1, DIE_SIDE, playfulColour(look, number - 1 + i)),
  );
  return { shapes, height: DIE_SIDE + 4 };
}

function chapterHead(look: Look, width: number, { number, title, note }: ChapterOpening): Block {
  const { accent, muted } = look.colours;
  const centred = { align: 'centre', weight: 'heavy' } as const;
  const above = paragraph(look, look.say('chapter.number', { number }), width, {
    ...centred,
    size: 14,
    colour: accent,
  });
  const name = fittedParagraph(
    look,
    title,
    { width, height: 50 },
    { ...centred, weight: 'heading', size: 40, leading: 1.15 },
  );
  const heading = stacked([above, name], 1);
  const under = paragraph(look, note, width, { ...centred, weight: 'bold', size: 12, colour: muted });
  return stacked(
    [
      numberInDice(look, number, width),
      { ...heading, shapes: [tagged('H1', heading.shapes)] },
      { ...under, shapes: [tagged('P', under.shapes)] },
      { shapes: [lines([width / 2 - 14, 3, width / 2 + 14, 3], accent, 0.6)], height: 6 },
    ],
    3,
  );
}

export function chapterPanels(look: Look, area: Size, chapter: ChapterOpening): Panels {
  const { introduction = '' } = chapter;
  for (const room of roomsIn(look, area, notice('page.chapter'), 0.9)) {
    const width = Math.min(room.width, WIDEST_TEXT - 20);
    // A few lines look best in the middle, and more read better from the left.
    const words = spoken(new Prose(room.look, width), introduction, introduction.length < 300 ? 'centre' : 'left');
    const blocks = [{ ...chapterHead(room.look, width, chapter), spaceBefore: 0 }, ...words];
    const pages = flow(blocks, { width, height: room.height }, 1);
    if (!pages) continue;
    const used = blocks.reduce((sum, block) => sum + block.height + block.spaceBefore, 0);
    const [x, y] = [(room.width - width) / 2, Math.max(0, room.height - used) * 0.36];
    return { panelCount: pages.length, draw: (page) => room.place([moved(x, y, pages[page].shapes)]) };
  }
  throw doesNotFit(notice('page.introduction'), area, notice('or-shorter-paragraphs'));
}
