// Sets single lines of text, as runs that each have one font and one direction.
// Sizes are in points, as type is usually measured.
import { singleLine } from '../core/text.js';
import { directionsOf, leftToRight } from './bidi.js';
import type { GlyphRun, Weight } from './look/font.js';
import type { Look } from './look/look.js';
import type { Colour } from './look/template.js';
import { MM_PER_POINT, type Run, type Text, TURNS, type Turn } from './page.js';

/** Printable text in one weight. */
export interface Phrase {
  text: string;
  weight: Weight;
}

/** `levels` are those of the phrases end to end, where directions mix. */
export function runsIn(look: Look, phrases: readonly Phrase[], levels?: Uint8Array): Run[] {
  const byFont: Run[] = [];
  for (const { text, weight } of phrases) byFont.push(...look.fonts.runs(text, weight));
  if (!levels) return byFont;
  const stretches: (Run & { level: number })[] = [];
  let at = 0;
  for (const { text, font } of byFont) {
    for (const character of text) {
      const [last, level] = [stretches.at(-1), levels[at]];
      if (last?.font === font && last.level === level) last.text += character;
      else stretches.push({ text: character, font, level });
      at += character.length;
    }
  }
  return leftToRight(stretches).map(({ text, font, level }) => ({ text, font, rightToLeft: level % 2 === 1 }));
}

export function runsOf(text: Text): readonly Run[] {
  return text.runs ?? [text];
}

export function glyphsOf({ font, text, rightToLeft }: Run): GlyphRun {
  return rightToLeft ? font.shapeRightToLeft(text) : font.shape(text);
}

export function emsOf(runs: readonly Run[]): number {
  let ems = 0;
  for (const run of runs) ems += glyphsOf(run).width;
  return ems;
}

export interface TextStyle {
  size: number;
  weight?: Weight;
  colour?: Colour;
  align?: 'left' | 'centre' | 'right';
  turn?: Turn;
  /** Longer text is shrunk to this width, even to under the floor. */
  maxWidth?: number;
}

export const ALIGNMENT_SHARE = { left: 0, centre: 0.5, right: 1 } as const;

export function widthOf(text: Text): number {
  return emsOf(runsOf(text)) * text.size;
}

function runsOfLine(look: Look, text: string, weight: Weight): Run[] {
  const levels = directionsOf(text)?.levels;
  return levels ? runsIn(look, [{ text, weight }], levels) : look.fonts.runs(text, weight);
}

/** The parts of a `Text` that say what it shows. */
export function lettering(text: string, runs: Run[]): Pick<Text, 'text' | 'font' | 'runs'> {
  const [{ font, rightToLeft }] = runs;
  return runs.length > 1 || rightToLeft ? { text, font, runs } : { text, font };
}

export function measure(look: Look, words: string, style: TextStyle): number {
  const weight = style.weight ?? 'regular';
  return emsOf(runsOfLine(look, look.fonts.printable(words, weight), weight)) * look.size(style.size) * MM_PER_POINT;
}

/** `drop` moves the baseline below y, by that share of the height of capitals. */
function setText(look: Look, typed: string, x: number, y: number, style: TextStyle, drop: number): Text {
  const weight = style.weight ?? 'regular';
  const text = look.fonts.printable(singleLine(typed), weight);
  const runs = runsOfLine(look, text, weight);
  const { font, runs: several } = lettering(text, runs);
  const ems = emsOf(runs);
  const size = Math.min(look.size(style.size) * MM_PER_POINT, (style.maxWidth ?? Infinity) / (ems || 1));
  const turn = style.turn ?? 0;
  const [cos, sin] = TURNS[turn];
  const back = ems * size * ALIGNMENT_SHARE[style.align ?? 'left'];
  const down = font.capHeight * size * drop;
  const fill = style.colour ?? look.colours.ink;
  const [startX, startY] = [x - back * cos - down * sin, y - back * sin + down * cos];
  return { kind: 'text', text, font, runs: several, x: startX, y: startY, size, fill, turn };
}

/** A line of text with its baseline at y. */
export function line(look: Look, words: string, x: number, y: number, style: TextStyle): Text {
  return setText(look, words, x, y, style, 0);
}

/** A line of text whose capitals are centred on y, and on x unless the style aligns it otherwise. */
export function label(look: Look, words: string | number, x: number, y: number, style: TextStyle): Text {
  return setText(look, `${words}`, x, y, style.align ? style : { ...style, align: 'centre' }, 0.5);
}

/** The size in points of type whose em is so many millimetres. */
export function points(millimetres: number): number {
  return millimetres / MM_PER_POINT;
}
