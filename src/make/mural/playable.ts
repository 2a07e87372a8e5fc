// Makes every tile of a picture fit for a game of about the same length. The preview shows the result, so this step
// knows nothing of the game's options.
import { maskOfColours } from '../../core/crayons.js';
import { joinedTiles, tileAt, tilesOf } from '../../core/mask.js';
import { type Notice, type NoticeKey, notice } from '../../core/notice.js';
import { range } from '../../page/shapes.js';
import { isBuiltInSource } from '../../picture/1-source/paths.js';
import { boxOf, type DrawingOptions } from '../../picture/options.js';
import type { Picture } from '../../picture/types.js';
import { withGround } from './ground.js';
import { simplified } from './simplify.js';

/** A turn paints about one patch. Cells that somebody chose, and letters, are changed only where there is no other way. */
const DRAWN = { fewestSquares: 18, mostPatches: 26 };
const CHOSEN = { fewestSquares: 12, mostPatches: 44 };

function tilesIn(cells: readonly string[]): (readonly string[])[][] {
  const { rows, columns } = tilesOf(cells);
  return range(rows).map((row) => range(columns).map((column) => tileAt(cells, row, column)));
}

function countChanged(before: readonly string[], after: readonly string[]): number {
  const was = tilesIn(before).flat();
  return tilesIn(after)
    .flat()
    .filter((tile, i) => `${tile}` !== `${was[i]}`).length;
}

export function playable(picture: Picture, options: DrawingOptions): Picture {
  const isOwn = picture.style === 'exact' && !isBuiltInSource(picture.source);
  const isChosen = isOwn || /^text:/i.test(picture.source);
  const { fewestSquares, mostPatches } = isChosen ? CHOSEN : DRAWN;
  const given = picture.colours ?? picture.mask;
  const simplify = (cells: readonly string[]): string[] =>
    joinedTiles(tilesIn(cells).map((row) => row.map((tile) => simplified(tile, mostPatches))));
  const simple = simplify(given);
  const grounded = withGround(simple, {
    below: fewestSquares,
    upTo: DRAWN.fewestSquares,
    bordered: !isChosen,
    box: boxOf(options),
  });
  const told = (key: NoticeKey, count: number): Notice[] =>
    isOwn && count > 0 ? [notice(key, { sheets: notice('sheets', { count }), least: fewestSquares })] : [];
  const advice = [
    ...picture.advice,
    ...told('tiles-simplified', countChanged(given, simple)),
    ...told('ground-added', countChanged(simple, grounded)),
  ];
  return { ...picture, mask: maskOfColours(grounded), ...(picture.colours && { colours: grounded }), advice };
}
