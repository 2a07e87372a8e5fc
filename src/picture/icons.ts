// `icon:WORD`: a picture from the Material Design Icons.
import { readFile } from 'node:fs/promises';
import { DicepressError } from '../core/errors.js';
import { listOf } from '../core/suggest.js';
import { drawSubject } from './draw/draw.js';
import { findIcon, type Icon, iconSetFile, isBrandName, nearIconNames } from './icon-names.js';
import { inkSubject, renderInk } from './ink.js';
import type { Picture, PictureOptions } from './types.js';
import { plainWords } from './words.js';

export { searchIcons } from './icon-names.js';

export const ICON_CREDIT = 'Material Design Icons by Pictogrammers (Apache-2.0)';

// Ten pixels to each of an icon's 24 units, so that its straight edges fall between pixels.
const RENDER_SIZE = 240;
const MOST_SUGGESTIONS = 4;

async function iconFor(word: string): Promise<Icon> {
  if (!plainWords(word)) throw new DicepressError('icon: needs a word after the colon; try icon:rocket.');
  const icon = await findIcon(word);
  if (icon) return icon;
  const cause = (await isBrandName(word)) ? 'brand logos are left out' : 'there is no icon of that name';
  const near = (await nearIconNames(word, MOST_SUGGESTIONS)).map((name) => `icon:${name}`);
  const wayOut = near.length > 0 ? `try ${listOf(near)}` : 'search for an English word with `dicepress pictures WORD`';
  throw new DicepressError(`icon:${word}: ${cause}; ${wayOut}.`);
}

const svgOf = (icon: Icon): Promise<string> => readFile(iconSetFile(`svg/${icon.name}.svg`), 'utf8');

/** The icon as its set draws it: black, in a view box of 24 units, with no size of its own. */
export async function iconSvg(word: string): Promise<string> {
  return svgOf(await iconFor(word));
}

export async function iconPicture(word: string, options: PictureOptions = {}): Promise<Picture> {
  const icon = await iconFor(word);
  const ink = await renderInk(
    (await svgOf(icon)).replace('<svg ', `<svg width="${RENDER_SIZE}" height="${RENDER_SIZE}" `),
  );
  const typed = plainWords(word).replace(/^mdi[-:]/, '');
  // Whoever asks for a house expects that answer, though the set calls it `home`.
  const name = (typed === icon.name ? icon.thing : typed).replaceAll('-', ' ');
  return { source: `icon:${word}`, name, ...drawSubject(inkSubject(ink), options), credit: ICON_CREDIT };
}
