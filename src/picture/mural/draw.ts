// Draws a subject once, over all the tiles of a mural.
import { maskOfColours } from '../../core/crayons.js';
import { centredOn, type Tiles } from '../../core/mask.js';
import { longerSide } from '../../raster/box.js';
import { artworkOf, colourCells } from '../5-colour/colour.js';
import { overlayOn, shapeOf } from '../overlay.js';
import type { Drawing, PenStyle, Subject } from '../types.js';
import { hollowed, inOneColour } from './one-colour.js';
import { tilesFor } from './tiles.js';

export function drawOnTiles(
  subject: Subject,
  grid: Tiles | 'auto',
  asked: PenStyle | 'auto',
  colour: boolean,
): Drawing {
  const style = asked !== 'auto' ? asked : subject.strokes ? 'outline' : 'detail';
  const tiles = grid === 'auto' ? tilesFor(subject, subject.isPhoto ? 'photo' : 'drawing') : grid;
  const strokes = style === 'outline' ? subject.strokes : undefined;
  const overlay = overlayOn(subject, tiles);
  const artwork = artworkOf({ ...subject, strokes }, longerSide(overlay), !strokes && style !== 'fill');
  const shape = shapeOf(artwork.body, overlay);
  const solid = colourCells(artwork, overlay, shape);
  const cells = style === 'outline' && !strokes ? hollowed(solid) : solid;
  if (!colour) {
    const mask = style === 'detail' ? inOneColour(cells, shape) : maskOfColours(cells);
    return { mask: centredOn(tiles, mask), style, advice: [] };
  }
  const colours = centredOn(tiles, cells);
  return { mask: maskOfColours(colours), colours, style, advice: [] };
}
