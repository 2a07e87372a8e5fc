// Colours what its source draws in one ink, and so gives no colour for: icons and letters.
import { type Colours, type Crayon, crayonsIn } from '../../core/crayons.js';
import type { Mask } from '../../core/mask.js';
import { largestFirst, pixelsIn, type Region, regionsOf } from '../../raster/regions.js';
import { stencilOfRows } from '../../raster/stencil.js';
import { findInGallery } from '../1-source/gallery.js';

/** Strong on white paper, and each unlike the next. */
const BRIGHT: readonly Crayon[] = ['R', 'B', 'O', 'G', 'V'];

/** The same for the same text. `after` counts on from it. */
export function brightCrayon(text: string, after = 0): Crayon {
  const sum = [...text].reduce((total, character) => total + (character.codePointAt(0) as number), after);
  return BRIGHT[sum % BRIGHT.length];
}

const piecesOf = (mask: Mask): Region[] => regionsOf(stencilOfRows(mask));

function inPieces(mask: Mask, pieces: Region[], crayonOf: (piece: Region, index: number) => Crayon): Colours {
  const crayons = new Map(pieces.flatMap((piece, i) => pixelsIn(piece).map((cell) => [cell, crayonOf(piece, i)])));
  return mask.map((row, y) => row.replace(/#/g, (_, x) => crayons.get(y * row.length + x) as Crayon));
}

/** A crayon for each character, which its dots and accents share. */
export function letterColours(mask: Mask, characters: readonly string[]): Colours {
  const pieces = piecesOf(mask);
  const [, second] = largestFirst(pieces)
    .slice(0, characters.length)
    .sort((a, b) => a.box.x - b.box.x);
  const isSecond = ({ box }: Region): boolean => second && box.x + box.width > second.box.x;
  return inPieces(mask, pieces, (piece) => brightCrayon(characters.join(''), isSecond(piece) ? 1 : 0));
}

/** By the headings under which the icons are filed. */
const BY_TAG: Record<string, Crayon> = {
  Animal: 'N',
  Nature: 'G',
  Agriculture: 'G',
  Weather: 'B',
  'Food / Drink': 'O',
  'Hardware / Tools': 'A',
};

/** The commonest first. */
function byUse(colours: Colours): Crayon[] {
  const count = (crayon: Crayon): number => colours.join('').split(crayon).length;
  return crayonsIn(colours).sort((a, b) => count(b) - count(a));
}

/** As the gallery colours that thing, or else by its kind. Small loose pieces take a second crayon. */
export async function iconColours(mask: Mask, thing: string, tags: readonly string[]): Promise<Colours> {
  const known = await findInGallery(thing);
  const likely = known ? byUse(known.colours()) : tags.flatMap((tag) => BY_TAG[tag] ?? []).slice(0, 1);
  const [main, second] = new Set([...likely, brightCrayon(thing), brightCrayon(thing, 1)]);
  const pieces = largestFirst(piecesOf(mask));
  return inPieces(mask, pieces, ({ area }) => (2 * area > pieces[0].area ? main : second));
}
