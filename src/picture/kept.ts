// A drawing that is made of cells already, such as a text mask or a sprite, in the crayons and on the tiles asked for.
import { type Colours, crayonsIn, MOST_CRAYONS, maskOfColours } from '../core/crayons.js';
import { centredOn, GRID, type Mask, ONE_TILE, type Tiles, tilesOf } from '../core/mask.js';
import { clauses, type Notice, notice } from '../core/notice.js';
import type { PixelArt } from './2-pixel-art/pixel-art.js';
import { squeezed } from './2-pixel-art/squeeze.js';
import { spriteColours } from './5-colour/sprite.js';
import { lookOf } from './5-colour/swatches.js';
import { toneGap } from './5-colour/tone.js';
import { setOnTiles, trimmed } from './mural/tiles.js';
import { type DrawingOptions, isMural } from './options.js';

export interface Cells {
  mask: Mask;
  colours?: Colours;
}

/** `rounded` softens the steps of an enlargement, for drawings that nobody expects to get back cell for cell. */
export function onTiles({ mask, colours }: Cells, tiles: Tiles | 'auto', rounded = false): Cells {
  const cells = setOnTiles(colours ?? mask, tiles, rounded);
  return { mask: maskOfColours(cells), ...(colours && { colours: cells }) };
}

/** A sprite that needs all of the grid on which it was found stays in its place there. */
export function spriteCells(
  { mask, cells }: PixelArt,
  { colour, tiles, maxSpaces }: DrawingOptions,
): Cells & { advice: Notice[] } {
  const found = colour ? spriteColours(cells, mask) : mask;
  if (!isMural(tiles) && found.length > GRID) {
    const [drawn, small] = [trimmed(found), centredOn(ONE_TILE, squeezed(trimmed(found), maxSpaces))];
    const advice = notice('sprite-squeezed', { width: drawn[0].length, height: drawn.length, ...tilesOf(drawn) });
    return { mask: maskOfColours(small), ...(colour && { colours: small }), advice: [advice] };
  }
  const [needed, given] = [tilesOf(trimmed(found)), tilesOf(found)];
  const isSmall = needed.columns < given.columns || needed.rows < given.rows;
  const set = isMural(tiles) && isSmall ? setOnTiles(trimmed(found), tiles) : found;
  return { mask: maskOfColours(set), ...(colour && { colours: set }), advice: [] };
}

/** While there are too many crayons, the one that is missed least gives its cells to the one most like it. */
export function withFewCrayons(given: Colours): { colours: Colours; advice: Notice[] } {
  let colours = given;
  const changes: Notice[] = [];
  for (let used = crayonsIn(colours); used.length > MOST_CRAYONS; used = crayonsIn(colours)) {
    const all = colours.join('');
    const [{ from, to }] = used
      .flatMap((from) =>
        used
          .filter((to) => to !== from)
          .map((to) => ({ from, to, loss: (all.split(from).length - 1) * toneGap(lookOf(from), lookOf(to)) })),
      )
      .sort((a, b) => a.loss - b.loss);
    colours = colours.map((row) => row.replaceAll(from, to));
    changes.push(notice('crayon-became', { from: notice(`crayon.${from}`), to: notice(`crayon.${to}`) }));
  }
  if (changes.length === 0) return { colours, advice: [] };
  return { colours, advice: [notice('too-many-crayons', { most: MOST_CRAYONS, changes: clauses(changes, 'and') })] };
}
