// The cover that wraps round a bound book: back, spine and front on one page, with bleed.
import { type Notice, notice } from '../../core/notice.js';
import { createRandom } from '../../core/random.js';
import { playfulColour } from '../../page/dice.js';
import { roomAt } from '../../page/fit.js';
import { inkRaiser } from '../../page/floors.js';
import type { Layout } from '../../page/imposition.js';
import { Look } from '../../page/look/look.js';
import { builtInTemplate, isColourless } from '../../page/look/template.js';
import { type Document, type Shape, WHITE } from '../../page/page.js';
import { type ParagraphStyle, paragraph } from '../../page/paragraph.js';
import { BLEED, BOOK_MARGIN, SPINE_WORDS } from '../../page/print-on-demand.js';
import { type Block, inset, moved, rect, stacked, tagged } from '../../page/shapes.js';
import { label, points } from '../../page/text.js';
import type { Size } from '../../raster/box.js';
import { coverOf, packId } from './booklet.js';
import type { PackContent } from './content.js';
import { type Cover, coverPanel, coverPlates, fillingImage, rowOfDice } from './cover.js';
import { gamesIn } from './divisions.js';
import { paragraphsIn } from './introductions.js';

/** The white panels' distance from the trim, and that of what they hold from their edge. */
const [BORDER, PADDING] = [8, BOOK_MARGIN - 6];
/** The printer puts a bar code at the foot of the back. */
const BAR_CODE_STRIP = 42;
const [LARGEST_ON_SPINE, BACK_WIDTH] = [20, 130];

/** A cover is printed in colour even where the pages are not. */
function colouredLook(look: Look, seed: string): Look {
  if (!isColourless(look.colours)) return look;
  const { colours, shade } = builtInTemplate('colourful');
  const bright = new Look({ ...look.template, colours, shade }, look.language);
  const accent = playfulColour(bright, createRandom(seed, 'cover colour').below(5));
  return new Look({ ...bright.template, colours: { ...colours, accent, paint: accent } }, look.language, look.floors);
}

/** The title, the start of the introduction and the chapters, as far as they fit. */
function backPanel(outer: Look, area: Size, cover: Cover, content: PackContent): Shape[] {
  const room = roomAt(outer, area, area.width / BACK_WIDTH);
  const { look, width } = room;
  const set = (words: string, style: ParagraphStyle): Block => {
    const { shapes, height } = paragraph(look, words, width, { ...style, align: 'centre' });
    return { shapes: [tagged('P', shapes)], height };
  };
  const chapters = content.chapters.flatMap(({ words }) => words?.title ?? []);
  const lists = [chapters, cover.holds].filter((list) => list.length > 0);
  const wanted = [
    { shapes: rowOfDice(look, cover.seed, width, 1), height: 22 },
    set(cover.title, { size: 24, weight: 'heading', leading: 1.15 }),
    set(paragraphsIn(content.introduction ?? '')[0] ?? cover.subtitle, { size: 13, leading: 1.45 }),
    ...lists.map((list) => set(list.join(' · '), { size: 13, weight: 'heavy', colour: look.colours.accent })),
  ];
  const kept: Block[] = [];
  for (const block of wanted) if (stacked([...kept, block], 7).height <= room.height) kept.push(block);
  const { shapes, height } = stacked(kept, 7);
  return room.place([moved(0, (room.height - height) / 2, shapes)]);
}

export function wrapCover(
  content: PackContent,
  layout: Layout,
  spine: number,
  pageCount: number,
): { document: Document; advice: Notice[] } {
  const { paper } = layout;
  const cover = coverOf(content, gamesIn(content, layout), layout.look);
  const look = colouredLook(layout.look, cover.seed);
  const size = { width: 2 * (BLEED + paper.width) + spine, height: 2 * BLEED + paper.height };
  const panel = (left: number, foot: number, draw: (area: Size) => Shape[]): Shape[] => {
    const box = {
      x: left + BORDER,
      y: BLEED + BORDER,
      width: paper.width - 2 * BORDER,
      height: paper.height - BORDER - foot,
    };
    const area = { width: box.width - 2 * PADDING, height: box.height - 2 * PADDING };
    return [rect(box, { fill: WHITE }, 5), moved(box.x + PADDING, box.y + PADDING, draw(area))];
  };
  // Letters reach this share of an em above and below the middle of their capitals.
  const spineSize = Math.min(LARGEST_ON_SPINE, points(spine / 2 - SPINE_WORDS.clear) / 0.6);
  const hasPages = pageCount >= SPINE_WORDS.pages;
  const lettered = hasPages && spineSize >= look.size(0);
  const style = {
    size: spineSize,
    weight: 'heavy',
    colour: WHITE,
    turn: 90,
    maxWidth: paper.height - 4 * BORDER,
  } as const;
  const onSpine = label(
    look,
    [cover.title, cover.author ?? []].flat().join('  ·  '),
    size.width / 2,
    size.height / 2,
    style,
  );
  const front = BLEED + paper.width + spine;
  const frontBox = { x: front, y: 0, width: paper.width + BLEED, height: size.height };
  const filling = cover.fills && cover.image && fillingImage(look, cover.image, frontBox);
  const shapes = inkRaiser(look.floors)([
    ...(filling ? [filling] : []),
    // It hides what of the picture reaches past the front.
    rect({ x: 0, y: 0, ...size, ...(filling && { width: front }) }, { fill: look.colours.accent }),
    ...(filling
      ? [
          moved(
            front + BOOK_MARGIN,
            BLEED + BOOK_MARGIN,
            coverPlates(look, inset({ x: 0, y: 0, ...paper }, BOOK_MARGIN), cover),
          ),
        ]
      : panel(front, BORDER, (area) => coverPanel(look, area, cover))),
    ...(lettered ? [tagged('P', [onSpine])] : []),
    ...panel(BLEED, BAR_CODE_STRIP, (area) => backPanel(look, area, cover, content)),
  ]);
  const bare = hasPages
    ? notice('thin-spine', { spine, size: look.size(0) })
    : notice('thin-spine.few-pages', { least: SPINE_WORDS.pages });
  const pages = [{ ...size, shapes, bookmarks: [] }];
  return {
    document: { title: content.title, id: packId(content), language: look.language, pageCount: 1, pages: () => pages },
    advice: lettered ? [] : [bare],
  };
}
