// `text:Jo`: one or two characters as a picture, as large and bold as the grid and the spaces allow.

import { sumOf } from '../../../core/arithmetic.js';
import { DicepressError, naming } from '../../../core/errors.js';
import { LIMITS } from '../../../core/limits.js';
import { centredMask, countSpaces, GRID, type Mask, type Tiles } from '../../../core/mask.js';
import { type Notice, notice, placed } from '../../../core/notice.js';
import type { DrawingOptions } from '../../options.js';
import { boxOf, isMural } from '../../options.js';
import { DEFAULT_MAX_SPACES, type Picture, type Style } from '../../types.js';
import {
  type Cell,
  drawLetter,
  fontFor,
  type Letter,
  type LetterSize,
  naturalColumns,
  RUN_TOGETHER,
  readLetter,
} from './glyph-cells.js';

type TypeSize = Omit<LetterSize, 'mostColumns'>;

interface Setting {
  mask: Mask;
  faithful: boolean;
}

const sizes = (pen: TypeSize['pen'], heights: number[]): TypeSize[] => heights.map((capRows) => ({ pen, capRows }));
// The best first. In most, the centre lines span an odd number of rows, which puts a middle bar in the middle.
const BOLD = sizes(2, [12, 10, 9]);
const THIN = sizes(1, [11, 9, 8, 7, 6, 5]);
const TWO_LETTERS = sizes(1, [7, 9, 8, 6, 5]);
// Digits are narrow, and so can be taller in half the grid.
const TWO_DIGITS = sizes(1, [9, 7, 5]);
const PAIRED_COLUMNS = 5;
/** In cap heights: a letter as wide as M or Ю may take columns that its neighbour leaves. */
const WIDE_LETTER = 0.95;
// Crowded signs, small crosses, hooks and commas below, and an accent that squeezes a g.
const TOO_FINE_FOR_BOLD = /[&#*§«»{}×xх]|[\u0326-\u0328]|g\p{M}/u;

function charactersOf(text: string): string[] {
  const graphemes = [...new Intl.Segmenter('en').segment(text.normalize('NFC'))];
  // Pasted text brings invisible characters along, such as a phone's request for a sign's coloured form.
  return graphemes.map(({ segment }) => segment.replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')).filter(Boolean);
}

function sizesFor(characters: string[], style: Style): TypeSize[] {
  if (characters.length > 1) return /^\d+$/.test(characters.join('')) ? TWO_DIGITS : TWO_LETTERS;
  return style === 'outline' || TOO_FINE_FOR_BOLD.test(characters[0].normalize('NFD')) ? THIN : [...BOLD, ...THIN];
}

/** The wider of a pair gives up columns until both fit, with one empty column between them. */
function shareColumns(letters: Letter[], size: TypeSize): number[] {
  const columns = letters.map((letter) =>
    Math.min(
      naturalColumns(letter, size),
      letters.length > 1 && letter.body.width < WIDE_LETTER ? PAIRED_COLUMNS : GRID,
    ),
  );
  const room = GRID - (letters.length - 1);
  while (sumOf(columns) > room) columns[columns.lastIndexOf(Math.max(...columns))]--;
  return columns;
}

/** The letters side by side on one baseline, unless they overflow the grid. */
function set(letters: Letter[], size: TypeSize): Setting | undefined {
  const columns = shareColumns(letters, size);
  const drawn = letters.map((letter, i) => drawLetter(letter, { ...size, mostColumns: columns[i] }));
  const inked = drawn.reduce((sum, { width }) => sum + width, 0);
  const gap = drawn.length === 1 ? 0 : inked + 2 <= GRID ? 2 : 1;
  const cells: Cell[] = drawn.flatMap(({ cells }, i) =>
    cells.map(({ row, column }) => ({ row, column: column + i * (drawn[0].width + gap) })),
  );
  const top = Math.min(...cells.map(({ row }) => row));
  const height = Math.max(...cells.map(({ row }) => row)) - top + 1;
  if (cells.length === 0 || height > GRID || inked + gap > GRID) return undefined;
  const mask = centredMask(height, inked + gap, (row, column) =>
    cells.some((cell) => cell.row === top + row && cell.column === column),
  );
  return { mask, faithful: drawn.every(({ faithful }) => faithful) };
}

/** Of the options, `colour`, `tiles` and `maxSpaces` apply, and `style: 'outline'` asks for thin strokes. */
export async function lettersPicture(text: string, options: DrawingOptions = {}): Promise<Picture> {
  // One letter is one sheet, unless it is told to spread over more.
  const leastForBanner = options.tiles === 'auto' ? 1 : 2;
  if (isMural(options.tiles) && charactersOf(text).length >= leastForBanner)
    return bannerPicture(text, options.tiles, options);
  const picture = await plainLetters(text, options);
  if (options.colour) {
    picture.colours = (await import('../../5-colour/one-ink.js')).letterColours(
      picture.mask,
      charactersOf(text),
      boxOf(options),
    );
  }
  if (!isMural(options.tiles)) return picture;
  return { ...picture, ...(await import('../../kept.js')).onTiles(picture, options.tiles, true) };
}

async function readLetters(characters: string[], source: string): Promise<Letter[]> {
  const letters: Letter[] = [];
  for (const character of characters) {
    const font = fontFor(character);
    const letter = font && (await readLetter(character, font));
    const told = notice('no-such-letter', { letter: JSON.stringify(character) });
    if (!letter) throw new DicepressError(placed(source, told));
    letters.push(letter);
  }
  return letters;
}

async function bannerPicture(text: string, tiles: Tiles | 'auto', options: DrawingOptions): Promise<Picture> {
  const source = `text:${text}`;
  const words = text
    .split(/\s+/)
    .map(charactersOf)
    .filter((word) => word.length > 0);
  const name = words.map((word) => word.join('')).join(' ');
  const different = [...new Set(words.flat())];
  const letters = await readLetters(different, source);
  const places = words.flatMap((word) => [
    undefined,
    ...word.map((character) => letters[different.indexOf(character)]),
  ]);
  const { drawBanner } = await import('./banner.js');
  try {
    return { source, name, ...drawBanner(places.slice(1), name, tiles, options) };
  } catch (error) {
    throw naming(source, error);
  }
}

async function plainLetters(text: string, options: DrawingOptions): Promise<Picture> {
  const source = `text:${text}`;
  const refusal = (told: Notice): DicepressError => new DicepressError(placed(source, told));
  const characters = charactersOf(text);
  if (characters.length === 0) throw new DicepressError(notice('no-letters'));
  if (characters.length > 2) {
    throw refusal(
      notice('too-many-letters', {
        count: characters.length,
        source,
        start: characters.slice(0, 2).join(''),
      }),
    );
  }
  const letters = await readLetters(characters, source);

  const { maxSpaces = DEFAULT_MAX_SPACES } = options;
  const style: Style = options.style === 'outline' ? 'outline' : 'fill';
  const name = characters.join('');
  const passedOver: Setting[] = [];
  for (const size of sizesFor(characters, style)) {
    const setting = set(letters, size);
    if (!setting || countSpaces(setting.mask) < LIMITS.minSpaces) continue;
    if (setting.faithful && countSpaces(setting.mask) <= maxSpaces)
      return { source, name, mask: setting.mask, style, advice: [] };
    passedOver.push(setting);
  }
  const spacesNeeded = passedOver.filter(({ faithful }) => faithful).map(({ mask }) => countSpaces(mask));
  if (spacesNeeded.length > 0) {
    const wayOut = { option: 'maxSpaces', settings: { maxSpaces: Math.min(...spacesNeeded) } };
    throw new DicepressError(placed(source, notice('too-few-spaces', { spaces: maxSpaces }, wayOut)));
  }
  const cramped = passedOver.find(({ mask }) => countSpaces(mask) <= maxSpaces);
  if (!cramped) {
    throw refusal(notice(letters.length > 1 ? 'letters-do-not-fit.two' : 'letters-do-not-fit'));
  }
  return { source, name, mask: cramped.mask, style, advice: [RUN_TOGETHER] };
}
