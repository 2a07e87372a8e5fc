// Turns a PICTURE into masks, whatever it is: an image, a text mask, a gallery name, an icon or letters.

import { crayonsIn, inOneCrayon } from '../core/crayons.js';
import { badInput, DicepressError } from '../core/errors.js';
import { files } from '../core/host.js';
import type { Bitmap } from '../core/images.js';
import { LIMITS } from '../core/limits.js';
import { countSpaces, tilesOf } from '../core/mask.js';
import { clauses, type Notice, notice, placed } from '../core/notice.js';
import { nearestNames } from '../core/suggest.js';
import { roughText, tooLarge } from '../formats/text.js';
import { findInGallery, type GalleryPicture, galleryCells, loadGallery, shuffledGallery } from './1-source/gallery.js';
import { isBuiltInSource, PREFIXED } from './1-source/paths.js';
import { nameOfFile, spaced } from './1-source/picture-name.js';
import { imageFormatOf } from './1-source/sniff.js';
import { readTextMask, type TextMask } from './1-source/text-mask.js';
import { inBox } from './5-colour/box.js';
import type { Cells } from './kept.js';
import type { DrawingOptions } from './options.js';
import { boxOf, checkPictureOptions, isMural } from './options.js';
import type { Crop, Picture, Style } from './types.js';

export interface SourceOptions extends DrawingOptions {
  /** Gallery pictures are named in this language. */
  lang?: string;
}

/** A picture that has been read, and can be drawn in each style without being read again. */
export interface OpenPicture {
  /** It is kept cell for cell, so all styles give one mask. */
  exact: boolean;
  /** For an image: its upright size, and the bounds of its subject, in the pixels that a crop counts. */
  image?: { width: number; height: number; subject: Crop };
  /** In the style of the options, unless another is given. */
  draw(style?: Style | 'auto'): Promise<Picture>;
  /** A small copy of the image or icon. */
  original(): Promise<Bitmap | undefined>;
}

export function keptExactly(source: string, name: string, cells: Cells, advice: Notice[] = []): OpenPicture {
  return {
    exact: true,
    draw: async () => ({ source, name, ...cells, style: 'exact' as const, advice }),
    original: async () => undefined,
  };
}

/** With one crayon, the parts of a picture are shown by gaps, as they are without colour. */
async function inItsCrayons<Options extends DrawingOptions>(
  options: Options,
  open: (options: Options) => Promise<OpenPicture>,
): Promise<OpenPicture> {
  checkPictureOptions(options);
  const box = boxOf(options);
  if (!box) return open(options);
  const opened = await open({ ...options, colour: box.length > 1 });
  const draw: OpenPicture['draw'] = async (style) => {
    const picture = await opened.draw(style);
    return { ...picture, colours: inBox(picture, box) };
  };
  return { ...opened, draw };
}

const NO_CRAYONS = notice('no-crayons');

/** A mask that was coloured stays so, unless colour is turned off. One in black alone is plain, unless it is turned on. */
async function openTextMask(text: string, name: string, options: DrawingOptions): Promise<OpenPicture> {
  const { colour, crayons, tiles } = options;
  const { mask, colours, notices } = readOnFewestTiles(text, name, tiles);
  const inColour = (colours || !crayons) && (colour ?? crayonsIn(colours ?? []).some((crayon) => crayon !== 'K'));
  if (!inColour && !isMural(tiles)) return keptExactly(name, nameOfFile(name), { mask }, notices);
  const { onTiles, withFewCrayons } = await import('./kept.js');
  const few = inColour ? withFewCrayons(colours ?? inOneCrayon(mask, 'K')) : undefined;
  const cells = { mask, ...(few && { colours: few.colours }) };
  const advice = [...notices, ...(few?.advice ?? []), ...(few && !colours ? [NO_CRAYONS] : [])];
  return keptExactly(name, nameOfFile(name), isMural(tiles) ? onTiles(cells, tiles) : cells, advice);
}

/** So that one drawn for fewer tiles than are asked for can be told from one with a margin, and enlarged. */
function readOnFewestTiles(text: string, name: string, tiles: DrawingOptions['tiles']): TextMask {
  if (!isMural(tiles)) return readTextMask(text, name);
  const read = readTextMask(text, name, 'auto');
  const { columns, rows } = tilesOf(read.mask);
  return tiles === 'auto' || (columns <= tiles.columns && rows <= tiles.rows) ? read : readTextMask(text, name, tiles);
}

export function galleryName({ name, translations }: GalleryPicture, lang = 'en'): string {
  return translations[lang] ?? spaced(name);
}

/** An empty text file may still hold a byte order mark. */
const BLANK_BYTES = 3;

async function openText(bytes: Uint8Array, name: string, options: DrawingOptions): Promise<OpenPicture> {
  if (bytes.length > LIMITS.textBytes) throw tooLarge(name, LIMITS.textBytes);
  try {
    const text = await roughText(bytes);
    if (text === '' && bytes.length > BLANK_BYTES) throw badInput(name, 'not-a-picture.nor-text');
    if (text.includes('dicepress-puzzle')) throw badInput(name, 'not-a-picture.puzzle');
    return await openTextMask(text, name, options);
  } catch (error) {
    throw (await (await import('./1-source/image-source.js')).refusalOfKind(bytes, name)) ?? error;
  }
}

async function openBytes(bytes: Uint8Array, name: string, options: DrawingOptions): Promise<OpenPicture> {
  if (bytes.length > LIMITS.imageBytes) throw tooLarge(name, LIMITS.imageBytes);
  if (!imageFormatOf(bytes)) return openText(bytes, name, options);
  const image = await (await import('./image.js')).readImage(bytes, name, options);
  return {
    exact: image.exact,
    image: { width: image.width, height: image.height, subject: image.box },
    draw: async (style = options.style ?? 'auto') => ({
      source: name,
      name: nameOfFile(name),
      ...image.draw(style),
    }),
    original: async () => (await import('./bitmap.js')).bitmapOfRaster(image.raster),
  };
}

async function notInGallery(word: string): Promise<DicepressError> {
  const near = nearestNames(
    word,
    (await loadGallery()).map(({ name }) => name),
  );
  const [icon] = near.length ? [] : await (await import('./1-source/icon-names.js')).searchIcons(word, 1);
  const list = notice('list-gallery');
  const search = icon ? notice('try-icon', { icon, list }) : notice('try-list', { list });
  const wayOut = near.length ? notice('did-you-mean', { names: clauses(near, 'or') }) : search;
  return new DicepressError(placed(word, notice('no-such-picture', { wayOut })));
}

async function openBuiltIn(source: string, options: SourceOptions): Promise<OpenPicture> {
  const [, prefix, rest] = PREFIXED.exec(source) ?? [];
  if (!prefix) {
    const found = await findInGallery(source);
    if (!found) throw await notInGallery(source);
    const own = galleryCells(found, options.colour);
    const cells = isMural(options.tiles) ? (await import('./kept.js')).onTiles(own, options.tiles, true) : own;
    return keptExactly(source, galleryName(found, options.lang), cells);
  }
  const isIcon = prefix.toLowerCase() === 'icon';
  const drawer = isIcon
    ? (await import('./1-source/icons.js')).iconPicture
    : (await import('./1-source/letters/letters.js')).lettersPicture;
  return {
    exact: false,
    draw: async (style = options.style) => ({ ...(await drawer(rest, { ...options, style })), source }),
    original: async () =>
      isIcon
        ? (await import('./bitmap.js')).bitmapOfIcon(await (await import('./1-source/icons.js')).iconSvg(rest))
        : undefined,
  };
}

/** The content of an image file or a text mask. `name` is used in errors and for the answer, never as a path. */
export function openPictureBytes(bytes: Uint8Array, name: string, options: DrawingOptions = {}): Promise<OpenPicture> {
  return inItsCrayons(options, (drawing) => openBytes(bytes, name, drawing));
}

/** A gallery name, `icon:WORD` or `text:CHARACTERS`. It never reads a path. */
export function openBuiltInPicture(source: string, options: SourceOptions = {}): Promise<OpenPicture> {
  return inItsCrayons(options, (drawing) => openBuiltIn(source, drawing));
}

export async function openPictureFile(path: string, options: DrawingOptions = {}): Promise<OpenPicture> {
  checkPictureOptions(options);
  return openPictureBytes(await files().read(path, LIMITS.imageBytes), path, options);
}

export async function openPicture(source: string, options: SourceOptions = {}): Promise<OpenPicture> {
  const meantFolder = files().kindOf(source) === 'folder' && !(await findInGallery(source));
  return (isBuiltInSource(source) && !meantFolder ? openBuiltInPicture : openPictureFile)(source, options);
}

export async function loadPicture(source: string, options: SourceOptions = {}): Promise<Picture> {
  return (await openPicture(source, options)).draw();
}

export interface SurpriseOptions extends Pick<SourceOptions, 'lang' | 'maxSpaces' | 'colour' | 'crayons'> {
  theme?: string;
}

/** The gallery in the seed's order. The `source` of each is its gallery name. */
export async function surprisePictures(seed: string, options: SurpriseOptions = {}): Promise<Picture[]> {
  const { theme, lang, maxSpaces, colour } = options;
  const box = boxOf(options);
  const pictures = (await shuffledGallery(seed, theme)).map((picture): Picture => {
    const cells = galleryCells(picture, box ? box.length > 1 : colour);
    const own = box && { colours: inBox(cells, box) };
    return { source: picture.name, name: galleryName(picture, lang), ...cells, ...own, style: 'exact', advice: [] };
  });
  const small = pictures.filter(({ mask }) => countSpaces(mask) <= (maxSpaces ?? Infinity));
  if (small.length === 0) {
    const least = Math.min(...pictures.map(({ mask }) => countSpaces(mask)));
    throw new DicepressError(
      notice(
        'too-few-spaces.gallery',
        { spaces: maxSpaces ?? 0 },
        { option: 'maxSpaces', settings: { maxSpaces: least } },
      ),
    );
  }
  return small;
}
