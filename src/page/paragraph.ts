// Wraps text into lines.

import { singleLine } from '../core/text.js';
import type { Size } from '../raster/box.js';
import { directionsOf } from './bidi.js';
import type { Weight } from './look/font.js';
import { charactersOf } from './look/fonts.js';
import type { Look } from './look/look.js';
import { MM_PER_POINT, type Text } from './page.js';
import type { Block } from './shapes.js';
import { ALIGNMENT_SHARE, emsOf, lettering, measure, type Phrase, runsIn, type TextStyle } from './text.js';

export interface ParagraphStyle extends TextStyle {
  /** Sets `*words*` in bold. It is for our own wording, never for users' text. */
  emphasis?: boolean;
  /** The distance between baselines, in ems. */
  leading?: number;
}

/** A word or part of one, in one weight. */
interface Piece extends Phrase {
  width: number;
}

const LEADING = 1.36;
const SHRINK_STEP = 0.96;
/** As a share of the width. */
const SHORT_LINE = 0.35;

function wordsOf(look: Look, text: string, style: ParagraphStyle, widest: number): Piece[][] {
  const piece = (part: string, weight: Weight): Piece => ({
    text: look.fonts.printable(part, weight),
    weight,
    width: measure(look, part, { size: style.size, weight }),
  });
  let bold = false;
  return look.fonts
    .printable(singleLine(text), style.weight ?? 'regular')
    .split(' ')
    .flatMap((word) => {
      const pieces = (style.emphasis ? word.split('*') : [word]).map((part, i) => {
        if (i > 0) bold = !bold;
        return piece(part, bold ? 'heavy' : (style.weight ?? 'regular'));
      });
      const filled = pieces.filter((part) => part.text);
      if (filled.reduce((sum, part) => sum + part.width, 0) <= widest) return [filled];
      // A word that is wider than the line is cut where it must be.
      return filled.flatMap(({ text: whole, weight }) => {
        const cuts = [''];
        for (const character of charactersOf(whole)) {
          const last = cuts[cuts.length - 1];
          if (last && piece(last + character, weight).width > widest) cuts.push(character);
          else cuts[cuts.length - 1] += character;
        }
        return cuts.map((cut) => [piece(cut, weight)]);
      });
    });
}

const widthOfWord = (word: Piece[]): number => word.reduce((sum, piece) => sum + piece.width, 0);

/** Each row is a list of runs in one weight. */
function wrap(look: Look, text: string, style: ParagraphStyle, width: number): Piece[][] {
  const rows: Piece[][] = [];
  let used = Infinity;
  const words = wordsOf(look, text, style, width);
  const lastWidth = widthOfWord(words.at(-1) ?? []);
  for (const [i, word] of words.entries()) {
    const wordWidth = widthOfWord(word);
    // A space is set with the word before it, and is wider in bold.
    const space = measure(look, ' ', { size: style.size, weight: rows.at(-1)?.at(-1)?.weight ?? style.weight });
    // A short last word takes the one before it along, so that it does not stand on a line alone.
    const escorts = i === words.length - 2 && wordWidth + space + lastWidth < width * SHORT_LINE;
    const fits = used + space + wordWidth + (escorts ? space + lastWidth : 0) <= width;
    if (!fits) rows.push([]);
    used = fits ? used + space + wordWidth : wordWidth;
    const row = rows[rows.length - 1];
    if (fits && row.length > 0) row[row.length - 1].text += ' ';
    for (const piece of word) {
      if (row.at(-1)?.weight === piece.weight) row[row.length - 1].text += piece.text;
      else row.push({ ...piece });
    }
  }
  return rows;
}

export function paragraph(look: Look, text: string, width: number, style: ParagraphStyle): Block {
  const em = look.size(style.size) * MM_PER_POINT;
  const step = em * (style.leading ?? LEADING);
  const rows = wrap(look, text, style, width);
  const wording = (phrases: Phrase[]): string => phrases.map((phrase) => phrase.text).join('');
  // Directions are settled for the whole paragraph, and then each row is put in order by itself.
  const directions = directionsOf(rows.map(wording).join(' '));
  let start = 0;
  const set = rows.map((row) => {
    const levels = directions?.levels.subarray(start);
    start += wording(row).length + 1;
    const parts = (levels && row.length > 0 ? [row] : row.map((phrase) => [phrase])).map((phrases) => {
      const runs = runsIn(look, phrases, levels);
      return { text: wording(phrases), runs, width: emsOf(runs) * em };
    });
    return { parts, total: parts.reduce((sum, part) => sum + part.width, 0) };
  });
  const widest = Math.min(width, Math.max(...set.map(({ total }) => total)));
  const align = style.align ?? 'left';
  const fill = style.colour ?? look.colours.ink;
  const shapes = set.flatMap(({ parts, total }, i): Text[] => {
    // Kerning across spaces can make a row a little wider than it was wrapped as.
    const shrink = Math.min(1, width / total);
    // Rows that are read from the right start at one edge there.
    const flushRight = align === 'left' && directions?.rightToLeft;
    let x = flushRight ? widest - total * shrink : (width - total * shrink) * ALIGNMENT_SHARE[align];
    const y = i * step + step / 2 + em * 0.33;
    return parts.map((part) => {
      const bare = part.runs.length === 1 && !directions ? [{ ...part.runs[0], text: part.text.trim() }] : part.runs;
      const shape: Text = {
        kind: 'text',
        ...lettering(part.text.trim(), bare),
        x,
        y,
        size: em * shrink,
        fill,
        turn: 0,
      };
      x += part.width * shrink;
      return shape;
    });
  });
  return { shapes, height: rows.length * step };
}

/** What `set` gives at the largest size, from `largest` down, at which it is no higher than `height`. */
export function shrunkToFit(largest: number, height: number, set: (size: number) => Block): Block {
  for (let size = largest; ; size *= SHRINK_STEP) {
    const block = set(size);
    if (block.height <= height || size < 1) return block;
  }
}

/** A paragraph as large as fits `room`, up to the size of its style. If it must, it goes under the floor. */
export function fittedParagraph(floored: Look, text: string, room: Size, designed: ParagraphStyle): Block {
  const [look, style] = [floored.withSmallestType(0), { ...designed, size: floored.size(designed.size) }];
  const longestWord = Math.max(
    ...singleLine(text)
      .split(' ')
      .map((word) => measure(look, word, style)),
  );
  // Smaller type reads better than a cut word, up to a point.
  const largest = style.size * Math.max(0.5, Math.min(1, (room.width - 0.01) / longestWord));
  return shrunkToFit(largest, room.height, (size) => paragraph(look, text, room.width, { ...style, size }));
}
