// The credits of a pack. They are short, so they stand at the foot of another page where there is one.

import type { Foot, Panels } from '../../page/document.js';
import { builtInFont } from '../../page/look/font.js';
import type { Look } from '../../page/look/look.js';
import { paragraph } from '../../page/paragraph.js';
import { lines, stacked, tagged } from '../../page/shapes.js';
import type { Size } from '../../raster/box.js';
import type { PackContent } from './content.js';
import type { HeldGame } from './divisions.js';
import { textPanels } from './introductions.js';

/** A star is bold in our own wording, and only a star in users' words. */
interface Sentence {
  words: string;
  ours: boolean;
}

export function gamesCredit(look: Look, games: HeldGame[]): string {
  return look.say('credits.games', { games: games.map(({ game }) => game.credit(look)).join(' ') });
}

/** By the key of their heading. */
function creditsOf(look: Look, { pictures, puzzles }: PackContent, games: HeldGame[]): [string, Sentence[]][] {
  const ours = (key: string): Sentence => ({ words: look.say(key), ours: true });
  const font = look.template.font('regular');
  const isOwnFont = font !== builtInFont('nunito', 'regular') && font !== builtInFont('noto-sans', 'regular');
  const ownFont = { words: look.say('credits.fonts.own', { font: font.family }), ours: false };
  const credits: Record<string, Sentence[]> = {
    'credits.games.name': [{ words: gamesCredit(look, games), ours: true }, ours('translation')],
    'credits.pictures.name': [
      ...(pictures.gallery ? [ours('credits.pictures.gallery')] : []),
      ...pictures.makers.map((words) => ({ words, ours: false })),
      ...(pictures.uncredited ? [ours('credits.pictures.own')] : []),
    ],
    'credits.fonts.name': [...(isOwnFont ? [ownFont] : []), ours('credits.fonts')],
    'credits.making.name': puzzles.length > 0 ? [ours('credits.odds')] : [],
  };
  return Object.entries(credits).filter(([, sentences]) => sentences.length > 0);
}

export function creditsFoot(content: PackContent, games: HeldGame[]): Foot {
  return (look, width) => {
    const { accent, line, muted } = look.colours;
    const style = { size: 8, colour: muted, leading: 1.25 };
    const title = paragraph(look, look.say('credits.title'), width, { size: 11, weight: 'heavy', colour: accent });
    const sentences = creditsOf(look, content, games).flatMap(([, said]) => {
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

export function creditsPanels(look: Look, area: Size, content: PackContent, games: HeldGame[]): Panels {
  return textPanels(look, area, { above: content.title, title: look.say('credits.title') }, (prose) =>
    creditsOf(look, content, games).flatMap(([key, sentences]) => [
      prose.heading(key),
      ...sentences.map(({ words, ours }) => prose.plain(words, { emphasis: ours })),
    ]),
  );
}
