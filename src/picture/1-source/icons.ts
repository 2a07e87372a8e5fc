// `icon:WORD`: a picture from the Material Design Icons.

import { badInput, DicepressError } from '../../core/errors.js';
import { assetText } from '../../core/host.js';
import { clauses, notice } from '../../core/notice.js';
import { drawerFor } from '../draw.js';
import { boxOf, type DrawingOptions } from '../options.js';
import { DEFAULT_MAX_SPACES, type Picture } from '../types.js';
import { findIcon, type Icon, iconWord, isBrandName, nearIconNames } from './icon-names.js';
import { inkSubject, renderInk } from './letters/ink.js';

export { searchIcons } from './icon-names.js';

export const ICON_CREDIT = 'Material Design Icons by Pictogrammers (Apache-2.0)';

// Ten pixels to each of an icon's 24 units, so that its straight edges fall between pixels.
const RENDER_SIZE = 240;
/** An icon is designed to be read solid, with its details cut out. With fewer spaces an outline may tell more. */
const SPACES_FOR_SOLID = 48;
const MOST_SUGGESTIONS = 4;

async function iconFor(word: string): Promise<Icon> {
  if (!iconWord(word)) throw new DicepressError(notice('no-such-icon.no-word'));
  const icon = await findIcon(word);
  if (icon) return icon;
  const near = (await nearIconNames(word, MOST_SUGGESTIONS)).map((name) => `icon:${name}`);
  const wayOut = near.length > 0 ? notice('try-icons', { icons: clauses(near, 'or') }) : notice('search-icons');
  throw badInput(`icon:${word}`, (await isBrandName(word)) ? 'no-such-icon.brand' : 'no-such-icon', { wayOut });
}

let paths: Record<string, string> | undefined;

function svgOf({ name }: Icon): string {
  paths ??= JSON.parse(assetText('icons/paths.json')) as Record<string, string>;
  return `<svg xmlns="http://www.w3.org/2000/svg" id="mdi-${name}" viewBox="0 0 24 24"><path d="${paths[name]}"/></svg>`;
}

/** The icon as its set draws it: black, in a view box of 24 units, with no size of its own. */
export async function iconSvg(word: string): Promise<string> {
  return svgOf(await iconFor(word));
}

export async function iconPicture(word: string, options: DrawingOptions = {}): Promise<Picture> {
  const icon = await iconFor(word);
  const ink = await renderInk(svgOf(icon).replace('<svg ', `<svg width="${RENDER_SIZE}" height="${RENDER_SIZE}" `));
  const typed = iconWord(word);
  // Whoever asks for a house expects that answer, though the set calls it `home`.
  const name = (typed === icon.name ? icon.thing : typed).replaceAll('-', ' ');
  const { style = 'auto', maxSpaces = DEFAULT_MAX_SPACES } = options;
  const solid = style === 'auto' && maxSpaces >= SPACES_FOR_SOLID;
  const drawing = (await drawerFor({ ...options, colour: false }))(inkSubject(ink), solid ? 'fill' : style);
  if (options.colour) {
    drawing.colours = (await import('../5-colour/one-ink.js')).iconColours(drawing.mask, boxOf(options));
  }
  return { source: `icon:${word}`, name, ...drawing, credit: ICON_CREDIT };
}
