// Draws a subject once, over all the tiles of a mural.
import { maskOfColours } from '../../core/crayons.js';
import { centredOn, type Tiles } from '../../core/mask.js';
import { longerSide, wholeOf } from '../../raster/box.js';
import { rescaled, shrunk } from '../../raster/resample.js';
import { isShaded } from '../5-colour/1-tones.js';
import { artworkOf, colourCells } from '../5-colour/colour.js';
import type { Drawing, Style, Subject } from '../types.js';
import { hollowed, inOneColour } from './one-colour.js';
import { overlayOn, shapeOf } from './shape.js';
import { tilesFor } from './tiles.js';

/** In pixels. A photo has no finer detail worth a crayon, and its grain would break up creases and eyes. */
const PHOTO_SIDE = 224;

function atPhotoSize(subject: Subject): Subject {
  const whole = wholeOf(subject);
  const raster = shrunk(subject, whole, PHOTO_SIDE);
  return { ...raster, silhouette: rescaled(subject.silhouette, whole, raster.width, raster.height) };
}

export function drawOnTiles(given: Subject, grid: Tiles | 'auto', asked: Style | 'auto', colour: boolean): Drawing {
  const isPhoto = isShaded(given);
  const subject = isPhoto && longerSide(given) > PHOTO_SIDE ? atPhotoSize(given) : given;
  const style = asked !== 'auto' ? asked : subject.strokes ? 'outline' : 'detail';
  const tiles = grid === 'auto' ? tilesFor(subject, isPhoto ? 'photo' : 'drawing') : grid;
  const strokes = style === 'outline' ? subject.strokes : undefined;
  const overlay = overlayOn(subject, tiles);
  const artwork = artworkOf({ ...subject, strokes }, longerSide(overlay), !strokes && style !== 'fill');
  const shape = shapeOf(artwork.body, overlay);
  const solid = colourCells(artwork, overlay, shape);
  const cells = style === 'outline' && !strokes ? hollowed(solid, shape) : solid;
  if (!colour) {
    const mask = style === 'detail' ? inOneColour(cells, shape) : maskOfColours(cells);
    return { mask: centredOn(tiles, mask), style, warnings: [] };
  }
  const colours = centredOn(tiles, cells);
  return { mask: maskOfColours(colours), colours, style, warnings: [] };
}
