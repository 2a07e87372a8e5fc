// `text:Jo`: one or two characters as a picture.
import { DicepressError } from '../core/errors.js';
import { builtInFont } from '../style/font.js';
import { drawSubject } from './draw/draw.js';
import { inkSubject, renderInk } from './ink.js';
import type { Picture, PictureOptions } from './types.js';

export async function lettersPicture(text: string, options: PictureOptions = {}): Promise<Picture> {
  const source = `text:${text}`;
  const name = text.trim().normalize('NFC');
  const font = builtInFont('noto-sans', 'regular');
  if (!name || [...name].length > 2) throw new DicepressError(`${source}: one or two characters fit; try text:Jo.`);
  if (!font.covers(name))
    throw new DicepressError(
      `${source}: the font has no "${font.missing(name)}"; use a Latin, Greek or Cyrillic letter, or a digit.`,
    );
  const ink = await renderInk(
    `<svg xmlns="http://www.w3.org/2000/svg" width="500" height="320" viewBox="-200 -1200 2500 1600"><path d="${font.outline(name).path}"/></svg>`,
  );
  return { source, name, ...drawSubject(inkSubject(ink), options) };
}
