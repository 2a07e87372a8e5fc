// Cuts a line into runs, each in one font and one direction, and puts them in the order in which they stand.
import { leftToRight } from './bidi.js';
import type { GlyphRun, Weight } from './look/font.js';
import type { Look } from './look/look.js';
import type { Run, Text } from './page.js';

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
