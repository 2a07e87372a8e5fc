// The copyright page, on the back of the title page.
import { notice } from '../../core/notice.js';
import { doesNotFit, roomsIn } from '../../page/fit.js';
import type { Look } from '../../page/look/look.js';
import { smallPrint } from '../../page/masthead.js';
import type { Shape } from '../../page/page.js';
import { type ParagraphStyle, paragraph } from '../../page/paragraph.js';
import { type Block, moved, stacked, tagged } from '../../page/shapes.js';
import type { Size } from '../../raster/box.js';
import type { PackContent } from './content.js';
import { gamesCredit } from './credits.js';
import type { HeldGame } from './divisions.js';

const WIDEST_TEXT = 125;

/** What the maker of a pack needs and its buyer does not, for the small print. */
export function makersNote(look: Look, { seed }: PackContent): string {
  return look.say('credits.making', { seed });
}

export function copyrightPanel(outer: Look, area: Size, content: PackContent, games: HeldGame[]): Shape[] {
  const { title, author, copyright } = content;
  for (const room of roomsIn(outer, area, notice('page.copyright'), 0.9)) {
    const { look } = room;
    const width = Math.min(room.width, WIDEST_TEXT);
    const set = (words: string, style: Partial<ParagraphStyle> = {}): Block => {
      const { shapes, height } = paragraph(look, words, width, { size: 9.5, ...style });
      return { shapes: [tagged('P', shapes)], height };
    };
    const owner = copyright ?? (author ? look.say('copyright.owner', { author }) : '');
    const lines = owner.split(/[\r\n]+/).filter((line) => line.trim());
    const { shapes, height } = stacked(
      [
        stacked([set(title, { size: 12, weight: 'heavy' }), ...lines.map((line) => set(line))], 1),
        set(gamesCredit(look, games), { emphasis: true }),
        smallPrint(look, [makersNote(look, content)], width),
      ],
      5,
    );
    if (height <= room.height) return room.place([moved(0, room.height - height, shapes)]);
  }
  throw doesNotFit(notice('page.copyright'), area, notice('or-fewer-words'));
}
