// Draws a subject in colour on one sheet. Its shape is that of the one-colour drawing, with its thin parts and gaps.
import { type Colours, crayonsIn, inOneCrayon, maskOfColours } from '../../core/crayons.js';
import { countSpaces, GRID, isPainted } from '../../core/mask.js';
import { stencilFrom } from '../../raster/stencil.js';
import { drawSubject, gridUnder } from '../4-reduce/draw.js';
import { Overlay } from '../overlay.js';
import type { Drawing, Style, Subject } from '../types.js';
import type { Artwork } from './4-votes.js';
import { artworkOf, colourCells } from './colour.js';

type Coloured = Drawing & { colours: Colours };

function coloured(subject: Subject, artwork: Artwork, style: Style | 'auto', maxSpaces: number): Coloured {
  const drawing = drawSubject(subject, { style, maxSpaces });
  const grid = gridUnder(subject, style, maxSpaces);
  if (!grid) return { ...drawing, colours: inOneCrayon(drawing.mask, 'K') };
  const shape = stencilFrom(GRID, GRID, (column, row) => isPainted(drawing.mask, row, column));
  const colours = colourCells(artwork, new Overlay(grid, subject), shape);
  return { ...drawing, mask: maskOfColours(colours), colours };
}

/** So few bare cells are not worth drawing it again. */
const FEW_BARE = 3;

export function drawInColour(subject: Subject, style: Style | 'auto', maxSpaces: number): Drawing {
  const inLines = Boolean(subject.strokes) || style === 'outline';
  const artwork = artworkOf(subject, GRID, !inLines && style !== 'fill');
  if (inLines) return coloured(subject, artwork, style, maxSpaces);
  const solid = drawSubject(subject, { style: 'fill', maxSpaces });
  let best = coloured(subject, artwork, 'fill', maxSpaces);
  const bare = countSpaces(solid.mask) - countSpaces(best.mask);
  const crayons = crayonsIn(best.colours);
  if (crayons.length === 1 && bare === 0) {
    // Colour tells nothing here, so what is inside must be shown by gaps.
    const plain = drawSubject(subject, { style, maxSpaces });
    return { ...plain, colours: inOneCrayon(plain.mask, crayons[0]) };
  }
  if (bare > FEW_BARE && countSpaces(solid.mask) + bare > maxSpaces) {
    const larger = coloured(subject, artwork, 'fill', maxSpaces + bare);
    if (countSpaces(larger.mask) <= maxSpaces) best = larger;
  }
  return { ...best, style: style === 'fill' ? style : 'detail', warnings: [] };
}
