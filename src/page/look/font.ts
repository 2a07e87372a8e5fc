// A font file: which characters it has, how wide text is, and the outlines of its glyphs. Sizes are in ems.

import { create, type Font as Face } from 'fontkit';
import { latin1 } from '../../core/bytes.js';
import { badInput } from '../../core/errors.js';
import { assetText, host } from '../../core/host.js';
import { mirrored } from '../bidi.js';

export interface Glyph {
  id: number;
  /** The characters that it stands for. */
  text: string;
  /** Its own width. `advance` adds the kerning. */
  width: number;
  advance: number;
  /** How far a mark is moved from the pen, right and up. */
  dx: number;
  dy: number;
}

export interface GlyphRun {
  glyphs: Glyph[];
  width: number;
}

/**
 * The kerning of the usual characters, in the font's units, worked out by the build. Reading it from the font takes a
 * tenth of a whole run for one sheet.
 */
interface Kerning {
  characters: string;
  /** By the places in `characters` of the first and the second of a pair. */
  pairs: number[][];
}

// Without ligatures a glyph is a character, so that text copied from a page is the text that was typed.
const FEATURES = { liga: false, clig: false, calt: false };
// Reading a font's tables for placing accents takes longer than all else in a sheet's text, and plain words need none.
const PLAIN = /^[\p{ASCII}\p{P}×]+$/u;
const NO_MARKS = { mark: false, mkmk: false };
// Numbers and codes are set unkerned: digits then line up, and a sheet's id costs no shaping.
const UNKERNED = /^(?=.*\d)[ -~]+$|^[b-df-hj-np-tv-xz]{5,} ?$/i;
// The joiners and the marks of direction steer their neighbours, and need no glyph.
const JOINER_OR_MARK = /[\u200C-\u200F\u061C]/;
const MARKS_OF_DIRECTION = /[\u200E\u200F\u061C]/g;
const MOST_CACHED_RUNS = 5000;

/** A variable font's own default may be hairline. */
function atWeight(face: Face, wght: number): Face {
  // A PDF tells its fonts apart by name.
  const name = `${face.postscriptName?.replace(/-.*/, '')}-wght${wght}`;
  return Object.defineProperty(face.getVariation({ wght }), 'postscriptName', { value: name });
}

function remembered(runs: Map<string, GlyphRun>, text: string, glyphs: Glyph[]): GlyphRun {
  const run = { glyphs, width: glyphs.reduce((width, glyph) => width + glyph.advance, 0) };
  if (runs.size >= MOST_CACHED_RUNS) runs.clear();
  runs.set(text, run);
  return run;
}

const wordsIn = (text: string): string[] => text.replace(MARKS_OF_DIRECTION, '').split(/(?<= )/);

export class Font {
  /** The fontkit font, for embedding. */
  readonly face: Face;
  readonly family: string;
  readonly capHeight: number;
  readonly #runs = new Map<string, GlyphRun>();
  readonly #rightToLeftRuns = new Map<string, GlyphRun>();
  readonly #plainGlyphs = new Map<string, Glyph | undefined>();
  /** 1 for each Latin character that the font is known to have. Nearly all text is checked by this alone. */
  readonly #knownCodes = new Uint8Array(0x180);
  readonly #kerning: Kerning | undefined;

  /** A variable font is set to `weight`, from 100 to 900, or as near as it goes. */
  constructor(bytes: Uint8Array, kerning?: Kerning, weight?: number) {
    this.#kerning = kerning;
    const face = create(bytes) as Face;
    this.face = weight && face.variationAxes.wght ? atWeight(face, weight) : face;
    this.family = this.face.familyName ?? 'Font';
    this.capHeight = (this.face.capHeight || this.face.ascent * 0.75) / this.face.unitsPerEm;
  }

  /** The first character of `text` that the font cannot print. */
  missing(text: string): string | undefined {
    let known = 0;
    while (known < text.length && this.#knownCodes[text.charCodeAt(known)] === 1) known++;
    if (known === text.length) return undefined;
    for (const character of text) {
      if (!this.#plainGlyph(character) && !JOINER_OR_MARK.test(character)) return character;
    }
    return undefined;
  }

  covers(text: string): boolean {
    return this.missing(text) === undefined;
  }

  /** From left to right, whatever its script. */
  shape(text: string): GlyphRun {
    const known = this.#runs.get(text);
    if (known) return known;
    const words = wordsIn(text);
    const glyphs = words.length > 1 ? words.flatMap((word) => this.shape(word).glyphs) : this.#shapeWord(words[0]);
    return remembered(this.#runs, text, glyphs);
  }

  /** The glyphs as they stand, last first. A bracket is drawn as its mirror image, and still stands for itself. */
  shapeRightToLeft(text: string): GlyphRun {
    const known = this.#rightToLeftRuns.get(text);
    if (known) return known;
    const glyphs = wordsIn(text)
      .reverse()
      .flatMap((word) => {
        const turned = mirrored(word);
        if (!this.covers(turned)) return this.#laidOut(word, 'rtl');
        return this.#laidOut(turned, 'rtl').map((glyph) => ({ ...glyph, text: mirrored(glyph.text) }));
      });
    return remembered(this.#rightToLeftRuns, text, glyphs);
  }

  /** SVG path data for one glyph, at `size` units to the em, with y down and the baseline at 0. */
  glyphOutline(id: number, size: number, x = 0, y = 0): string {
    const scale = size / this.face.unitsPerEm;
    return this.face.getGlyph(id).path.transform(scale, 0, 0, -scale, x, y).toSVG();
  }

  /** SVG path data for `text` and its width, at 1,000 units to the em, with y down and the baseline at 0. */
  outline(text: string): { path: string; width: number } {
    const size = 1000;
    let pen = 0;
    let path = '';
    for (const glyph of this.shape(text).glyphs) {
      path += this.glyphOutline(glyph.id, size, (pen + glyph.dx) * size, -glyph.dy * size);
      pen += glyph.advance;
    }
    return { path, width: pen * size };
  }

  #plainGlyph(character: string): Glyph | undefined {
    if (!this.#plainGlyphs.has(character)) {
      const { id, advanceWidth } = this.face.glyphForCodePoint(character.codePointAt(0) ?? 0);
      const width = advanceWidth / this.face.unitsPerEm;
      this.#plainGlyphs.set(character, id ? { id, text: character, width, advance: width, dx: 0, dy: 0 } : undefined);
      if (id) this.#knownCodes[character.charCodeAt(0)] = 1;
    }
    return this.#plainGlyphs.get(character);
  }

  #fromKerning(characters: string[]): Glyph[] | undefined {
    const kerning = this.#kerning;
    if (!kerning) return undefined;
    const places = characters.map((character) => kerning.characters.indexOf(character));
    if (places.includes(-1)) return undefined;
    const em = this.face.unitsPerEm;
    return characters.map((character, i) => {
      const glyph = this.#plainGlyph(character) as Glyph;
      const shift = kerning.pairs[places[i]][places[i + 1]] ?? 0;
      return { ...glyph, advance: (Math.round(glyph.width * em) + shift) / em };
    });
  }

  #shapeWord(word: string): Glyph[] {
    const characters = [...word];
    if (JOINER_OR_MARK.test(word)) return this.#laidOut(word, 'ltr');
    if (characters.length < 2 || UNKERNED.test(word)) {
      return characters.flatMap((character) => this.#plainGlyph(character) ?? []);
    }
    return this.#fromKerning(characters) ?? this.#laidOut(word, 'ltr');
  }

  #laidOut(word: string, direction: 'ltr' | 'rtl'): Glyph[] {
    const features = { ...FEATURES, ...(PLAIN.test(word) && NO_MARKS) };
    const { glyphs, positions } = this.face.layout(word, features, null, null, direction);
    const em = this.face.unitsPerEm;
    // fontkit hides a joiner behind a space of no width, which is to be copied as the joiner.
    const joiners = word.match(/[\u200C\u200D]/g) ?? [];
    const textOf = (codePoints: number[], advance: number): string => {
      const joiner = codePoints[0] === 32 && advance === 0 && (direction === 'rtl' ? joiners.pop() : joiners.shift());
      return joiner || String.fromCodePoint(...codePoints);
    };
    return glyphs.map((glyph, i) => ({
      id: glyph.id,
      text: textOf(glyph.codePoints, positions[i].xAdvance),
      width: glyph.advanceWidth / em,
      advance: positions[i].xAdvance / em,
      dx: positions[i].xOffset / em,
      dy: positions[i].yOffset / em,
    }));
  }
}

const BUILT_IN_FILES = {
  nunito: {
    regular: 'Nunito_500Medium.ttf',
    bold: 'Nunito_700Bold.ttf',
    heavy: 'Nunito_900Black.ttf',
  },
  'noto-sans': {
    regular: 'NotoSans_400Regular.ttf',
    bold: 'NotoSans_700Bold.ttf',
    heavy: 'NotoSans_800ExtraBold.ttf',
  },
} as const;

export type BuiltInFamily = keyof typeof BUILT_IN_FILES;
/** Titles are set in `heading`, which is `heavy` unless a template has a font for them. */
export type Weight = 'regular' | 'bold' | 'heavy' | 'heading';

export function isBuiltInFamily(name: string): name is BuiltInFamily {
  return Object.hasOwn(BUILT_IN_FILES, name);
}

const builtInFonts = new Map<string, Font>();

export function builtInFont(family: BuiltInFamily, weight: Weight): Font {
  const file = BUILT_IN_FILES[family][weight === 'heading' ? 'heavy' : weight];
  let font = builtInFonts.get(file);
  if (!font) {
    const kerning = family === 'nunito' ? JSON.parse(assetText(`fonts/${file}.json`)) : undefined;
    font = new Font(host().assets.read(`fonts/${file}`), kerning);
    builtInFonts.set(file, font);
  }
  return font;
}

const WEIGHTS: Record<Weight, number> = { regular: 400, bold: 700, heavy: 900, heading: 900 };

/** A user's font. It is tried out here, so that a damaged one fails with its name and not halfway through a page. */
export function parseFont(bytes: Uint8Array, name: string, weight: Weight = 'regular'): Font {
  if (latin1(bytes.subarray(0, 4)) === 'wOF2') {
    throw badInput(name, 'bad-font.woff2');
  }
  try {
    const font = new Font(bytes, undefined, WEIGHTS[weight]);
    const subset = font.face.createSubset();
    for (const { id } of font.shape('Aa 0123456789').glyphs) subset.includeGlyph(id);
    subset.encode();
    font.outline('Aa');
    return font;
  } catch {
    throw badInput(name, 'bad-font');
  }
}
