// The order of text that mixes directions, by the Unicode bidirectional algorithm.
import bidiFactory, { type Bidi } from 'bidi-js';

/** The blocks of the scripts that run from right to left, and the mark that asks for that direction. */
const RIGHT_TO_LEFT = /[\u0590-\u08FF\u200F\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;
// bidi-js counts in UTF-16 units, so a character that takes two is given to it as two others of its class.
const STAND_INS: Record<string, string> = { R: '\u05D0', AL: '\u0627', AN: '\u0660', EN: '0', NSM: '\u0300', ON: '!' };

let library: Bidi | undefined;

function bidi(): Bidi {
  // Its types describe a module, though Node loads it as CommonJS.
  library ??= (bidiFactory as unknown as () => Bidi)();
  return library;
}

export interface Directions {
  /** For each UTF-16 unit. An odd level runs from right to left. */
  levels: Uint8Array;
  /** The way that the whole runs, which is that of its first letter. */
  rightToLeft: boolean;
}

/** Nothing for a paragraph that runs from left to right throughout. */
export function directionsOf(paragraph: string): Directions | undefined {
  if (!RIGHT_TO_LEFT.test(paragraph)) return undefined;
  const narrow = paragraph.replace(/[^\0-\uFFFF]/gu, (wide) =>
    (STAND_INS[bidi().getBidiCharTypeName(wide)] ?? 'a').repeat(2),
  );
  const { levels, paragraphs } = bidi().getEmbeddingLevels(narrow);
  return { levels, rightToLeft: paragraphs[0].level === 1 };
}

/** The stretches of one line, given as they are read, from left to right. */
export function leftToRight<Stretch extends { level: number }>(stretches: readonly Stretch[]): Stretch[] {
  const levels = Uint8Array.from(stretches, ({ level }) => level);
  const paragraphs = [{ start: 0, end: levels.length - 1, level: 0 }];
  return bidi()
    .getReorderedIndices('a'.repeat(levels.length), { levels, paragraphs })
    .map((index) => stretches[index]);
}

/** With each bracket and the like swapped for its mirror image. */
export function mirrored(text: string): string {
  return text.replace(/[\p{P}\p{Sm}]/gu, (sign) => bidi().getMirroredCharacter(sign) ?? sign);
}
