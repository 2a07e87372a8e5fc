// Draws a subject in the way that the options ask: in one colour or in crayons, on one sheet or over several.
import { drawSubject } from './4-reduce/draw.js';
import { type DrawingOptions, isMural } from './options.js';
import type { Drawing, PenStyle, Style, Subject } from './types.js';

type Drawer = (subject: Subject, style: Style | 'auto') => Drawing;

/** Only an image has light and shade to draw. */
const byPen = (style: Style | 'auto'): PenStyle | 'auto' => (style === 'photo' ? 'auto' : style);

/** The code for colour and for murals is loaded only when it is asked for. */
export async function drawerFor({ colour = false, tiles, maxSpaces }: DrawingOptions): Promise<Drawer> {
  if (isMural(tiles)) {
    const { drawOnTiles } = await import('./mural/draw.js');
    return (subject, style) => drawOnTiles(subject, tiles, byPen(style), colour);
  }
  if (!colour) return (subject, style) => drawSubject(subject, { style: byPen(style), maxSpaces });
  const { drawInColour } = await import('./5-colour/sheet.js');
  return (subject, style) => drawInColour(subject, byPen(style), maxSpaces);
}
