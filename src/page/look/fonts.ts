// Which font prints which part of a text: the template's, or else Noto Sans, which has all of Latin, Greek and Cyrillic.

import { DicepressError } from '../../core/errors.js';
import { type Notice, notice } from '../../core/notice.js';
import { singleLine } from '../../core/text.js';
import { builtInFont, type Font, type Weight } from './font.js';

export interface FontRun {
  text: string;
  font: Font;
}

const WORD_OR_OTHER = /[\p{L}\p{N}][\p{L}\p{M}\p{Nd}\u200C\u200D]*|[^\p{L}\p{N}]+/gu;
// Without one of these a word would be another word. The information sign is both a letter and an emoji.
const LETTER = /^(?!\p{Extended_Pictographic})[\p{L}\p{M}\p{Nd}]/u;
const KEYCAP = '\u20E3';

let segmenter: Intl.Segmenter | undefined;

/** What a reader takes for single characters: a letter with its accents, a flag, a family of emoji. */
export function charactersOf(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function missingLetter(missing: string, text: string): DicepressError {
  const code = `${missing.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  return new DicepressError(
    notice(
      'missing-character',
      { missing, code, text, example: '{"font": "YourFont.ttf"}', template: 'my-look.json' },
      { option: 'template' },
    ),
  );
}

function leftOutNotice(symbols: Iterable<string>): Notice[] {
  const listed = [...symbols].join(' ');
  return listed ? [notice('symbols-left-out', { symbols: listed })] : [];
}

export class Fonts {
  readonly #load: (weight: Weight) => Font;
  readonly #own: Partial<Record<Weight, Font>> = {};
  readonly #leftOut = new Set<string>();
  readonly #told = new Set<string>();

  constructor(load: (weight: Weight) => Font) {
    this.#load = load;
  }

  own(weight: Weight): Font {
    this.#own[weight] ??= this.#load(weight);
    return this.#own[weight];
  }

  /** A font that has all of `text`. */
  having(text: string, weight: Weight): Font | undefined {
    if (this.own(weight).covers(text)) return this.own(weight);
    if (weight === 'heading') return this.having(text, 'heavy');
    const fallback = builtInFont('noto-sans', weight);
    return fallback.covers(text) ? fallback : undefined;
  }

  /** `text` without the emoji and symbols that no font has. A letter that none has is an error. */
  printable(text: string, weight: Weight, leftOut = this.#leftOut): string {
    if (this.own(weight).covers(text)) return text;
    const kept = charactersOf(text).map((character) => {
      if (this.having(character, weight)) return character;
      if (/^\s/.test(character)) return ' ';
      const bare = character.replace(KEYCAP, '');
      if (bare && this.having(bare, weight)) {
        leftOut.add(KEYCAP);
        return bare;
      }
      if (LETTER.test(bare)) throw missingLetter([...bare].find((part) => !this.having(part, weight)) ?? bare, text);
      leftOut.add(character);
      return '';
    });
    const rest = kept.join('');
    return rest === text ? text : singleLine(rest);
  }

  /** Printable text, cut where the font changes. A word stays in one font if any has all of it. */
  runs(text: string, weight: Weight): FontRun[] {
    const own = this.own(weight);
    if (own.covers(text)) return [{ text, font: own }];
    const runs: FontRun[] = [];
    for (const word of text.match(WORD_OR_OTHER) ?? []) {
      for (const part of LETTER.test(word) && this.having(word, weight) ? [word] : charactersOf(word)) {
        const font = this.having(part, weight) ?? own;
        const last = runs.at(-1);
        if (last?.font === font) last.text += part;
        else runs.push({ text: part, font });
      }
    }
    return runs;
  }

  /** Before any page is drawn: throws for a missing letter in these texts, and tells of the symbols that they lose. */
  adviceOn(texts: readonly (readonly [text: string, weight: Weight])[]): Notice[] {
    const leftOut = new Set<string>();
    for (const [text, weight] of texts) this.printable(singleLine(text), weight, leftOut);
    for (const symbol of leftOut) this.#told.add(symbol);
    return leftOutNotice(leftOut);
  }

  /** After pages are drawn: the symbols that any text on them lost, unless they have been told of. */
  untold(): Notice[] {
    const symbols = [...this.#leftOut].filter((symbol) => !this.#told.has(symbol));
    for (const symbol of symbols) this.#told.add(symbol);
    return leftOutNotice(symbols);
  }
}
