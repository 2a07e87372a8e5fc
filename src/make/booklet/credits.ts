// The credits of a pack, and its copyright page. Credits are short, so they stand at the foot of another page if they can.

import { notice } from '../../core/notice.js';
import type { Foot, Panels } from '../../page/document.js';
import { doesNotFit, roomsIn } from '../../page/fit.js';
import { builtInFont } from '../../page/look/font.js';
import type { Look } from '../../page/look/look.js';
import { smallPrint } from '../../page/masthead.js';
import type { Shape } from '../../page/page.js';
import { type ParagraphStyle, paragraph } from '../../page/paragraph.js';
import { type Block, lines, moved, stacked, tagged } from '../../page/shapes.js';
import type { Size } from '../../raster/box.js';
import type { PackContent } from './content.js';
import type { HeldGame } from './divisions.js';
import { textPanels } from './introductions.js';

/** A star is bold in our own wording, and only a star in users' words. */
interface Sentence {
  words: string;
  ours: boolean;
}

/**
 * A picture's credit could give it away, so where the answers are a file of their own, the makers are named there. The
 * `others` say so. With no answers, the makers have a file to themselves, to which the `rest` point.
 */
export type Credited = 'all' | 'makers' | 'others' | 'rest';

function gamesCredit(look: Look, games: HeldGame[]): string {
  return look.say('credits.games', { games: games.map(({ game }) => game.credit(look)).join(' ') });
}

/** By the key of their heading. */
function creditsOf(look: Look, content: PackContent, games: HeldGame[], which: Credited): [string, Sentence[]][] {
  const { pictures, puzzles } = content;
  const makers = pictures.makers.map((words) => ({ words, ours: false }));
  if (which === 'makers') return [['credits.pictures.name', makers]];
  const ours = (key: string): Sentence => ({ words: look.say(key), ours: true });
  const families = (['regular', 'heading'] as const).flatMap((weight) => {
    const font = look.template.font(weight);
    return font === builtInFont('nunito', weight) || font === builtInFont('noto-sans', weight) ? [] : font.family;
  });
  const ownFonts = [...new Set(families)].map((font) => ({
    words: look.say('credits.fonts.own', { font }),
    ours: false,
  }));
  const added = games.flatMap(({ game }) => game.additions(content)).map((key) => look.say(key));
  const list = new Intl.ListFormat(look.language).format(added);
  const additions = added.length > 0 ? [{ words: look.say('credits.additions', { list }), ours: true }] : [];
  const credits: Record<string, Sentence[]> = {
    'credits.games.name': [{ words: gamesCredit(look, games), ours: true }, ...additions, ours('translation')],
    'credits.pictures.name': [
      ...(pictures.gallery ? [ours('credits.pictures.gallery')] : []),
      ...(which === 'all' || makers.length === 0
        ? makers
        : [ours(which === 'others' ? 'credits.pictures.apart' : 'credits.pictures.own-file')]),
      ...(pictures.uncredited ? [ours('credits.pictures.own')] : []),
    ],
    'credits.fonts.name': [...ownFonts, ours('credits.fonts')],
    'credits.making.name': puzzles.length > 0 ? [ours('credits.odds')] : [],
  };
  return Object.entries(credits).filter(([, sentences]) => sentences.length > 0);
}

export function creditsFoot(content: PackContent, games: HeldGame[], which: Credited): Foot {
  return (look, width) => {
    const { accent, line, muted } = look.colours;
    const style = { size: 8, colour: muted, leading: 1.25 };
    const title = paragraph(look, look.say('credits.title'), width, { size: 11, weight: 'heavy', colour: accent });
    const sentences = creditsOf(look, content, games, which).flatMap(([, said]) => {
      const joined = [{ words: said.map(({ words }) => words).join(' '), ours: true }];
      return (said.every(({ ours }) => ours) ? joined : said).map(({ words, ours }) => {
        const { shapes, height } = paragraph(look, words, width, { ...style, emphasis: ours });
        return { shapes: [tagged('P', shapes)], height };
      });
    });
    const rule = { shapes: [lines([0.2, 0.2, width - 0.2, 0.2], line, 0.2)], height: 1 };
    return stacked([rule, { ...title, shapes: [tagged('H2', title.shapes)] }, ...sentences], 0.7);
  };
}

export function creditsPanels(
  look: Look,
  area: Size,
  content: PackContent,
  games: HeldGame[],
  which: Credited,
): Panels {
  return textPanels(look, area, { above: content.title, title: look.say('credits.title') }, (prose) =>
    creditsOf(look, content, games, which).flatMap(([key, sentences]) => [
      prose.heading(key),
      ...sentences.map(({ words, ours }) => prose.plain(words, { emphasis: ours })),
    ]),
  );
}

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
