// Colours what its source draws in one ink, and so gives no colour for: icons and letters.
import { type Colours, type Crayon, MOST_CRAYONS } from '../../core/crayons.js';
import type { Mask } from '../../core/mask.js';
import { largestFirst, pixelsIn, type Region, regionsOf } from '../../raster/regions.js';
import { stencilOfRows } from '../../raster/stencil.js';

/** Strong on white paper, and each unlike the next. */
const BRIGHT: readonly Crayon[] = ['R', 'B', 'O', 'G', 'V'];

/** The same for the same text, or the first of a `box` that is given. `after` counts on from it. */
export function brightCrayon(text: string, after: number, box = BRIGHT): Crayon {
  const sum = [...text].reduce((total, character) => total + (character.codePointAt(0) as number), after);
  return box === BRIGHT ? box[sum % box.length] : box[after % Math.min(box.length, MOST_CRAYONS)];
}

const piecesOf = (mask: Mask): Region[] => regionsOf(stencilOfRows(mask));

function inPieces(mask: Mask, pieces: Region[], crayonOf: (piece: Region, index: number) => Crayon): Colours {
  const crayons = new Map(pieces.flatMap((piece, i) => pixelsIn(piece).map((cell) => [cell, crayonOf(piece, i)])));
  return mask.map((row, y) => row.replace(/#/g, (_, x) => crayons.get(y * row.length + x) as Crayon));
}

/** A crayon for each character, which its dots and accents share. */
export function letterColours(mask: Mask, characters: readonly string[], box?: Crayon[]): Colours {
  const pieces = piecesOf(mask);
  const [, second] = largestFirst(pieces)
    .slice(0, characters.length)
    .sort((a, b) => a.box.x - b.box.x);
  const isSecond = ({ box: { x, width } }: Region): boolean => second && x + width > second.box.x;
  return inPieces(mask, pieces, (piece) => brightCrayon(characters.join(''), isSecond(piece) ? 1 : 0, box));
}

/** Black, unless it is given crayons. Its small loose pieces take the second. */
export function iconColours(mask: Mask, [main, second = main]: Crayon[] = ['K']): Colours {
  const pieces = largestFirst(piecesOf(mask));
  return inPieces(mask, pieces, ({ area }) => (2 * area > pieces[0].area ? main : second));
}
