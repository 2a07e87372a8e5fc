// The built-in pictures in images/: loading, finding and shuffling them.

import { type Colours, inOneCrayon, maskOfColours } from '../../core/crayons.js';
import { refuse } from '../../core/errors.js';
import { assetText, host } from '../../core/host.js';
import type { Mask } from '../../core/mask.js';
import { clauses, notice } from '../../core/notice.js';
import { shortCode } from '../../core/random.js';
import { readTextMask, type TextMask } from './text-mask.js';
import { compareText, plainWords, singularsOf, wordKey } from './words.js';

export interface GalleryPicture {
  name: string;
  /** Its folder's comes first. */
  themes: string[];
  /** Its first theme, then other words for the picture. */
  tags: string[];
  mask: Mask;
  /** Read when asked for. It may paint cells that `mask` leaves as holes, such as eyes. */
  colours(): Colours;
  /** Its name by language code. */
  translations: Record<string, string>;
}

/** An entry of images/names.json. */
interface Names {
  synonyms?: string[];
  /** Those beside its folder's. */
  themes?: string[];
  translations?: Record<string, string>;
}

const NOT_A_THEME = 'examples';
// Dot files are left out, as macOS puts a `._cat.txt` beside each file on some disks. `cat.colour.txt` is the cat too.
const MASK_FILE = /^([^.].*)(?<!\.colour)\.txt$/i;
const ORDER_CODE_LENGTH = 12;

function readTheme(theme: string, names: Record<string, Names>): GalleryPicture[] {
  const files = host().assets.list(`images/${theme}`);
  const read = (file: string): TextMask => {
    const path = `images/${theme}/${file}`;
    return readTextMask(assetText(path), path);
  };
  return files
    .filter((file) => MASK_FILE.test(file))
    .map((file) => {
      const name = file.replace(MASK_FILE, '$1');
      const { synonyms = [], themes = [], translations = {} } = names[name] ?? {};
      const { mask } = read(file);
      const coloured = `${name}.colour.txt`;
      const colours = (): Colours => (files.includes(coloured) && read(coloured).colours) || inOneCrayon(mask, 'K');
      return { name, themes: [theme, ...themes], tags: [theme, ...synonyms], mask, colours, translations };
    });
}

function readGallery(): GalleryPicture[] {
  const names: Record<string, Names> = JSON.parse(assetText('images/names.json'));
  return host()
    .assets.list('images')
    .filter((entry) => entry !== NOT_A_THEME)
    .flatMap((entry) => readTheme(entry, names))
    .sort((a, b) => compareText(a.name, b.name));
}

/** Its plain mask, or its colours with their own. */
export function galleryCells(picture: GalleryPicture, inColour = false): Pick<TextMask, 'mask' | 'colours'> {
  if (!inColour) return { mask: picture.mask };
  const colours = picture.colours();
  return { mask: maskOfColours(colours), colours };
}

let gallery: GalleryPicture[] | undefined;

/** Every picture, by name. The files are read once. */
export async function loadGallery(): Promise<GalleryPicture[]> {
  gallery ??= readGallery();
  return [...gallery];
}

export function themesOf(pictures: readonly { themes: string[] }[]): string[] {
  return [...new Set(pictures.flatMap(({ themes }) => themes))].sort();
}

async function picturesOf(theme: string | undefined): Promise<GalleryPicture[]> {
  const pictures = await loadGallery();
  if (theme === undefined) return pictures;
  const wanted = wordKey(theme);
  const themes = themesOf(pictures);
  const chosen = themes.find((known) => [wanted, `${wanted}s`].includes(wordKey(known)));
  if (chosen) return pictures.filter((picture) => picture.themes.includes(chosen));
  refuse(notice('no-such-theme', { theme, themes: clauses(themes, 'or') }, { option: 'theme' }));
}

/** What a picture may be called, from the strongest claim on a word to the weakest. */
const WORDS_FOR: ((picture: GalleryPicture) => string[])[] = [
  ({ name }) => [name],
  ({ tags }) => tags.slice(1),
  ({ translations }) => Object.values(translations),
];

function pictureCalled(word: string, pictures: GalleryPicture[]): GalleryPicture | undefined {
  const typed = wordKey(word);
  for (const key of [typed, ...singularsOf(typed)]) {
    for (const wordsFor of WORDS_FOR) {
      const found = pictures.find((picture) => wordsFor(picture).some((known) => wordKey(known) === key));
      if (found) return found;
    }
  }
  return undefined;
}

/** The picture with that name, else that synonym, else that translated name; then the same for its singular. */
export async function findInGallery(word: string): Promise<GalleryPicture | undefined> {
  return pictureCalled(word, await loadGallery());
}

/** The picture that `word` names, then those whose name, themes or tags have a word that begins with it. */
export async function searchGallery(word?: string, theme?: string): Promise<GalleryPicture[]> {
  const pictures = await picturesOf(theme);
  const typed = plainWords(word ?? '');
  if (!typed) return pictures;
  const named = pictureCalled(typed, pictures);
  // A guessed singular must be a whole word, or `cars` would find the carrot.
  const parts = [`-${typed}`, ...singularsOf(typed).map((singular) => `-${singular}-`)];
  const related = pictures.filter(
    (picture) =>
      picture !== named &&
      [picture.name, ...picture.themes, ...picture.tags].some((known) =>
        parts.some((part) => `-${plainWords(known)}-`.includes(part)),
      ),
  );
  return named ? [named, ...related] : related;
}

/** Each picture's place depends only on the seed and its own name, so a new picture leaves the others in order. */
export async function shuffledGallery(seed: string, theme?: string): Promise<GalleryPicture[]> {
  return (await picturesOf(theme))
    .map((picture) => ({ picture, place: shortCode(JSON.stringify([seed, picture.name]), ORDER_CODE_LENGTH) }))
    .sort((a, b) => compareText(a.place, b.place))
    .map(({ picture }) => picture);
}
