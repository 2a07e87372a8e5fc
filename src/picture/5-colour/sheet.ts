// Draws a subject in colour on one sheet. Its shape is fitted as in one colour, and so keeps its thin parts and gaps.
import { type Colours, crayonsIn, inOneCrayon, maskOfColours } from '../../core/crayons.js';
import { countSpaces, GRID } from '../../core/mask.js';
import { stencilOfRows } from '../../raster/stencil.js';
import { drawSubject, type Fitted, fitSubject } from '../4-reduce/draw.js';
import { Overlay } from '../overlay.js';
import { DEFAULT_MAX_SPACES, type Drawing, MAX_SPACES_IN_COLOUR, type PenStyle, type Subject } from '../types.js';
import { artworkOf, colourCells } from './colour.js';

/** So few bare cells are not worth drawing it again. */
const FEW_BARE = 3;

const spacesIn = (colours: Colours): number => countSpaces(maskOfColours(colours));

export function drawInColour(subject: Subject, style: PenStyle | 'auto', maxSpaces?: number): Drawing {
  const inLines = Boolean(subject.strokes) || style === 'outline';
  const artwork = artworkOf(subject, GRID, !inLines && style !== 'fill');
  const coloured = ({ mask, grid }: Fitted): Colours =>
    colourCells(artwork, new Overlay(grid, subject), stencilOfRows(mask));
  const limit = maxSpaces ?? (inLines ? DEFAULT_MAX_SPACES : MAX_SPACES_IN_COLOUR);
  const fitted = fitSubject(subject, inLines ? style : 'fill', limit);
  if (!fitted) {
    const speck = drawSubject(subject, { style, maxSpaces });
    return { ...speck, colours: inOneCrayon(speck.mask, 'K') };
  }
  let colours = coloured(fitted);
  const bare = countSpaces(fitted.mask) - spacesIn(colours);
  const crayons = crayonsIn(colours);
  if (crayons.length === 1 && bare === 0) {
    // Colour tells nothing here, so what is inside must be shown by gaps.
    const plain = drawSubject(subject, { style, maxSpaces });
    return { ...plain, colours: inOneCrayon(plain.mask, crayons[0]) };
  }
  if (bare > FEW_BARE && countSpaces(fitted.mask) + bare > limit) {
    const larger = coloured(fitSubject(subject, 'fill', limit + bare) ?? fitted);
    if (spacesIn(larger) <= limit) colours = larger;
  }
  const drawn = inLines || style === 'fill' ? fitted.style : 'detail';
  return { mask: maskOfColours(colours), colours, style: drawn, advice: [] };
}
