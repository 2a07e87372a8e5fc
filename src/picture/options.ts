// The options that say which picture is taken, and how an image is reduced.

import { CRAYON_LETTERS, CRAYONS, type Crayon, type CrayonName } from '../core/crayons.js';
import { isFields } from '../core/fields.js';
import { LIMITS } from '../core/limits.js';
import { GRID, MOST_TILES, type Tiles } from '../core/mask.js';
import { notice } from '../core/notice.js';
import { type Kind, oneOf, onOrOff, text, whole, written } from '../core/option-kinds.js';
import { checkOptions, declareOptions, type OptionsOf } from '../core/options.js';
import {
  type Crop,
  DEFAULT_MAX_SPACES,
  type Hint,
  MAX_SPACES_IN_COLOUR,
  MAX_SPACES_IN_PHOTO,
  STYLES,
} from './types.js';

export const STYLE_CHOICES = ['auto', ...STYLES] as const;
const CROP_PATTERN = /^\s*\d+(?:[\s,]+\d+){3}\s*$/;

const isAtLeast = (least: number, side: unknown): boolean => Number.isInteger(side) && Number(side) >= least;

const crop = written<Crop>({
  takes: 'X,Y,W,H',
  wanted: notice('a-crop'),
  read(typed) {
    if (!CROP_PATTERN.test(typed)) return typed;
    const [x, y, width, height] = typed
      .trim()
      .split(/[\s,]+/)
      .map(Number);
    return width > 0 && height > 0 ? { x, y, width, height } : typed;
  },
  accepts: (box): box is Crop =>
    isFields(box) && isAtLeast(0, box.x) && isAtLeast(0, box.y) && isAtLeast(1, box.width) && isAtLeast(1, box.height),
  jsonSchema: {
    anyOf: [
      { type: 'string', pattern: CROP_PATTERN.source },
      { type: 'array', minItems: 4, maxItems: 4, items: { type: 'integer', minimum: 0 } },
    ],
  },
});

const TILES_PATTERN = /^\s*(\d+)\s*[xX×*,]\s*(\d+)\s*$/;
const fitsMural = (count: unknown): boolean => isAtLeast(1, count) && Number(count) <= MOST_TILES;

const tiles = written<Tiles | 'auto'>({
  takes: 'CxR',
  wanted: notice('a-mural-size', { most: MOST_TILES }),
  read(typed) {
    if (typed.toLowerCase() === 'auto') return 'auto';
    const [, columns, rows] = TILES_PATTERN.exec(typed)?.map(Number) ?? [];
    return fitsMural(columns) && fitsMural(rows) ? { columns, rows } : typed;
  },
  accepts: (grid): grid is Tiles | 'auto' =>
    grid === 'auto' || (isFields(grid) && fitsMural(grid.columns) && fitsMural(grid.rows)),
  jsonSchema: { type: 'string', pattern: `${TILES_PATTERN.source}|^auto$` },
});

const CRAYON_NAMES = CRAYON_LETTERS.map((letter) => CRAYONS[letter].name);
const OTHER_NAMES = new Map(Object.entries({ gray: 'grey', purple: 'violet' }));

const crayons: Kind<CrayonName[]> = written<CrayonName[]>({
  takes: 'LIST',
  wanted: notice('some-crayons', { names: CRAYON_NAMES.join(', ') }),
  read(typed) {
    const words = typed.toLowerCase().match(/[^\s,;+]+/g) ?? [];
    const names = words.map((word) => OTHER_NAMES.get(word) ?? word);
    return crayons.accepts(names) ? names : typed;
  },
  accepts: (names): names is CrayonName[] =>
    Array.isArray(names) && names.length > 0 && names.every((name) => CRAYON_NAMES.includes(name)),
  jsonSchema: {
    anyOf: [
      { type: 'string' },
      { type: 'array', minItems: 1, items: { enum: [...CRAYON_NAMES, ...OTHER_NAMES.keys()] } },
    ],
  },
});

export const PICTURE_OPTIONS = declareOptions('Picture', {
  colour: { kind: onOrOff, help: 'Use up to five crayons', aliases: ['color'], common: true },
  crayons: { kind: crayons, help: 'Colour it with only these, such as black,orange' },
  style: { kind: oneOf(STYLE_CHOICES), help: 'How an image is drawn', default: 'auto' },
  maxSpaces: {
    kind: whole(LIMITS.minSpaces, GRID * GRID),
    help: 'The most paint spaces',
    otherwise: `${DEFAULT_MAX_SPACES} for an image, ${MAX_SPACES_IN_COLOUR} in colour, ${MAX_SPACES_IN_PHOTO} for a photo`,
  },
  invert: { kind: onOrOff, help: 'Swap subject and background' },
  threshold: { kind: whole(0, 255), help: 'What is darker is the subject', otherwise: 'the subject is looked for' },
  crop: { kind: crop, help: 'Use only this part of the image, in pixels' },
});

export const TILE_OPTIONS = declareOptions('Picture', {
  tiles: {
    kind: tiles,
    help: `Columns by rows of a mural's sheets, up to ${MOST_TILES}x${MOST_TILES}, or auto`,
    common: true,
  },
});

export const GALLERY_OPTIONS = declareOptions('Picture', {
  theme: {
    kind: text(LIMITS.titleCharacters, 'NAME'),
    help: 'Take gallery pictures of one theme, such as animals',
  },
});

export interface PictureOptions extends OptionsOf<typeof PICTURE_OPTIONS> {}

export interface DrawingOptions extends PictureOptions {
  /** Draws the picture over that many sheets, or with `auto` over a small grid that suits it. */
  tiles?: Tiles | 'auto';
  /** For an image. */
  hints?: Hint[];
}

export function isMural(grid: DrawingOptions['tiles']): grid is Tiles | 'auto' {
  return grid === 'auto' || (grid !== undefined && grid.columns * grid.rows > 1);
}

/** The crayons that the options limit a picture to, in the order given. Turning colour off puts them away. */
export function boxOf({ crayons, colour }: Pick<PictureOptions, 'crayons' | 'colour'>): Crayon[] | undefined {
  if (!crayons || colour === false) return undefined;
  return [...new Set(crayons)].map((name) => CRAYON_LETTERS[CRAYON_NAMES.indexOf(name)]);
}

export function checkPictureOptions(options: DrawingOptions): void {
  checkOptions({ ...PICTURE_OPTIONS, ...TILE_OPTIONS }, options);
}
