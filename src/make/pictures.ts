// Lists and searches the built-in pictures.
import type { Colours } from '../core/crayons.js';
import { countSpaces, type Mask } from '../core/mask.js';
import { galleryCells, searchGallery } from '../picture/1-source/gallery.js';

export interface ListedPicture {
  /** What to give as a PICTURE: a gallery name, or `icon:NAME`. */
  name: string;
  mask: Mask;
  colours?: Colours;
  spaces: number;
  /** The theme comes first; for an icon it is `icon`. */
  tags: string[];
  themes: string[];
}

const MOST_ICONS = 8;

function listed(
  name: string,
  { mask, colours }: { mask: Mask; colours?: Colours },
  tags: string[],
  themes: string[] = [],
): ListedPicture {
  return { name, mask, ...(colours && { colours }), spaces: countSpaces(mask), tags, themes };
}

/** The gallery's matches, then the icons'. Without a word, the whole gallery; with a theme, no icons. */
export async function listPictures(
  word?: string,
  { theme, colour }: { theme?: string; colour?: boolean } = {},
): Promise<ListedPicture[]> {
  const iconWord = word?.replace(/^icon:/i, '');
  const gallery = iconWord === word ? await searchGallery(word, theme) : [];
  const pictures = gallery.map((picture) =>
    listed(picture.name, galleryCells(picture, colour), picture.tags, picture.themes),
  );
  if (!iconWord?.trim() || theme !== undefined) return pictures;
  const { iconPicture, searchIcons } = await import('../picture/1-source/icons.js');
  for (const name of await searchIcons(iconWord, MOST_ICONS)) {
    pictures.push(listed(`icon:${name}`, await iconPicture(name, { colour }), ['icon']));
  }
  return pictures;
}
