// A font file: which characters it has, how wide text is, and the outlines of its glyphs. Sizes are in ems.

import { create, type Font as Face } from 'fontkit';
import { latin1 } from '../../core/bytes.js';
import { DicepressError } from '../../core/errors.js';
import { assetText, host } from '../../core/host.js';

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
// Shaped word by word, such text would have its words in the wrong order.
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;
const MOST_CACHED_RUNS = 5000;

export class Font {
  /** The fontkit font, for embedding. */
  readonly face: Face;
  readonly family: string;
  readonly capHeight: number;
  readonly #runs = new Map<string, GlyphRun>();
  readonly #plainGlyphs = new Map<string, Glyph | undefined>();
  readonly #kerning: Kerning | undefined;

  constructor(bytes: Uint8Array, kerning?: Kerning) {
    this.#kerning = kerning;
    this.face = create(bytes) as Face;
    this.family = this.face.familyName ?? 'Font';
    this.capHeight = (this.face.capHeight || this.face.ascent * 0.75) / this.face.unitsPerEm;
  }

  /** The first character of `text` that the font cannot print. */
  missing(text: string): string | undefined {
    for (const character of text) if (!this.#plainGlyph(character)) return character;
    return undefined;
  }

  covers(text: string): boolean {
    return this.missing(text) === undefined;
  }

  shape(text: string): GlyphRun {
    let run = this.#runs.get(text);
    if (!run) {
      const words = RIGHT_TO_LEFT.test(text) ? [text] : text.split(/(?<= )/);
      const glyphs = words.length > 1 ? words.flatMap((word) => this.shape(word).glyphs) : this.#shapeWord(text);
      run = { glyphs, width: glyphs.reduce((width, glyph) => width + glyph.advance, 0) };
      if (this.#runs.size >= MOST_CACHED_RUNS) this.#runs.clear();
      this.#runs.set(text, run);
    }
    return run;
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
    if (characters.length < 2 || UNKERNED.test(word)) {
      return characters.flatMap((character) => this.#plainGlyph(character) ?? []);
    }
    const kerned = this.#fromKerning(characters);
    if (kerned) return kerned;
    const { glyphs, positions, direction } = this.face.layout(word, { ...FEATURES, ...(PLAIN.test(word) && NO_MARKS) });
    const em = this.face.unitsPerEm;
    // fontkit remembers the characters of a glyph from its first use, which may have had none.
    const oneToOne = glyphs.length === characters.length && direction === 'ltr';
    return glyphs.map((glyph, i) => ({
      id: glyph.id,
      text: oneToOne ? characters[i] : String.fromCodePoint(...glyph.codePoints),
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
export type Weight = keyof (typeof BUILT_IN_FILES)[BuiltInFamily];

export function isBuiltInFamily(name: string): name is BuiltInFamily {
  return Object.hasOwn(BUILT_IN_FILES, name);
}

const builtInFonts = new Map<string, Font>();

export function builtInFont(family: BuiltInFamily, weight: Weight): Font {
  const file = BUILT_IN_FILES[family][weight];
  let font = builtInFonts.get(file);
  if (!font) {
    const kerning = family === 'nunito' ? JSON.parse(assetText(`fonts/${file}.json`)) : undefined;
    font = new Font(host().assets.read(`fonts/${file}`), kerning);
    builtInFonts.set(file, font);
  }
  return font;
}

/** A user's font. It is tried out here, so that a damaged one fails with its name and not halfway through a page. */
export function parseFont(bytes: Uint8Array, name: string): Font {
  const wayOut = 'use a .ttf or .otf file that holds one font';
  if (latin1(bytes.subarray(0, 4)) === 'wOF2') {
    throw new DicepressError(`${name}: WOFF2 fonts cannot be embedded in a PDF; ${wayOut}.`);
  }
  try {
    const font = new Font(bytes);
    const subset = font.face.createSubset();
    for (const { id } of font.shape('Aa 0123456789').glyphs) subset.includeGlyph(id);
    subset.encode();
    font.outline('Aa');
    return font;
  } catch {
    throw new DicepressError(`${name}: this is not a font that can be read; ${wayOut}.`);
  }
}
