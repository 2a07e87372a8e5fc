// The exports that read pictures and masks.
import * as masks from '../core/mask.js';
import { checkOptions } from '../core/options.js';
import { sentenceOf } from '../core/terms.js';
import { PAGE_OPTIONS } from '../make/layout.js';
import { onItsTiles } from '../make/mural/picture.js';
import * as listing from '../make/pictures.js';
import * as printouts from '../make/printouts.js';
import * as textMasks from '../picture/1-source/text-mask.js';
import { GALLERY_OPTIONS, PICTURE_OPTIONS, TILE_OPTIONS } from '../picture/options.js';
import * as sources from '../picture/source.js';
import type * as drawn from '../picture/types.js';
import { checked, checkedAsync, optional, options, record } from './checked.js';
import { bytes, callback, mask, path, sourceName, text } from './values.js';

const sourceOptions = options({ ...PICTURE_OPTIONS, ...TILE_OPTIONS, lang: PAGE_OPTIONS.lang });

export type Picture = drawn.Picture & { warnings: string[] };
export type OpenPicture = Omit<sources.OpenPicture, 'draw'> & { draw(style?: drawn.Style | 'auto'): Promise<Picture> };

/** The picture that is opened checks its `draw` too. */
function opening<Given extends unknown[]>(open: (...given: Given) => Promise<sources.OpenPicture>) {
  return async (...given: Given): Promise<OpenPicture> => {
    const picture = await onItsTiles(await open(...given), given.at(-1) ?? {});
    const draw: OpenPicture['draw'] = async (style) => {
      checkOptions(PICTURE_OPTIONS, { style });
      const made = await picture.draw(style);
      return { ...made, warnings: made.advice.map(sentenceOf) };
    };
    return { ...picture, draw };
  };
}

const loadOnItsTiles = async (source: string, options: sources.SourceOptions = {}): Promise<Picture> =>
  (await opening(sources.openPicture)(source, options)).draw();

/** A picture with its mask, from an image, a text mask, a gallery name, `icon:NAME` or `text:CHARACTERS`. */
export const loadPicture = checkedAsync('loadPicture', loadOnItsTiles, { source: path, options: sourceOptions });

/** A picture that is read once, to be drawn in several styles. */
export const openPicture = checkedAsync('openPicture', opening(sources.openPicture), {
  source: path,
  options: sourceOptions,
});

/** A gallery name, `icon:NAME` or `text:CHARACTERS`. It never reads a path. */
export const openBuiltInPicture = checkedAsync('openBuiltInPicture', opening(sources.openBuiltInPicture), {
  source: text,
  options: sourceOptions,
});

/** The content of an image file or a text mask. `name` is used in errors and for the answer, never as a path. */
export const openPictureBytes = checkedAsync('openPictureBytes', opening(sources.openPictureBytes), {
  bytes,
  name: text,
  options: sourceOptions,
});

/** A picture's source, and its mask in each style that can be drawn. */
export const compareStyles = checkedAsync('compareStyles', printouts.compareStyles, {
  picture: record('a picture from openPicture', { draw: callback, original: callback }),
});

/** The gallery's matches, then the icons'. Without a word, the whole gallery; with a theme, no icons. */
export const listPictures = checkedAsync('listPictures', listing.listPictures, {
  word: optional(text),
  options: options({ ...GALLERY_OPTIONS, colour: PICTURE_OPTIONS.colour }),
});

export const parseTextMask = checked('parseTextMask', textMasks.parseTextMask, { text, name: sourceName });
export const formatMask = checked('formatMask', masks.formatMask, { mask });
export const countSpaces = checked('countSpaces', masks.countSpaces, { mask });
