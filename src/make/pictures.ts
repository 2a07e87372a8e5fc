// Lists and searches the built-in pictures.
import { countSpaces, type Mask } from '../core/mask.js';
import { searchGallery } from '../picture/1-source/gallery.js';

export interface ListedPicture {
  /** What to give as a PICTURE: a gallery name, or `icon:NAME`. */
  name: string;
  mask: Mask;
  spaces: number;
  /** The theme comes first; for an icon it is `icon`. */
  tags: string[];
}

const MOST_ICONS = 8;

/** The gallery's matches, then the icons'. Without a word, the whole gallery; with a theme, no icons. */
export async function listPictures(word?: string, { theme }: { theme?: string } = {}): Promise<ListedPicture[]> {
  const listed = (name: string, mask: Mask, tags: string[]): ListedPicture => ({
    name,
    mask,
    spaces: countSpaces(mask),
    tags,
  });
  const iconWord = word?.replace(/^icon:/i, '');
  const gallery = iconWord === word ? await searchGallery(word, theme) : [];
  const pictures = gallery.map(({ name, mask, tags }) => listed(name, mask, tags));
  if (!iconWord?.trim() || theme !== undefined) return pictures;
  const { iconPicture, searchIcons } = await import('../picture/1-source/icons.js');
  for (const name of await searchIcons(iconWord, MOST_ICONS)) {
    pictures.push(listed(`icon:${name}`, (await iconPicture(name)).mask, ['icon']));
  }
  return pictures;
}
