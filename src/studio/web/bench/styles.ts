// The row above the editor: the source, and each way of drawing it.
import { openCrop } from '../parts/crop.js';
import { byId, html, setText } from '../parts/dom.js';
import { cropTile, styleTile } from '../parts/picture-tiles.js';
import { cellsOf, sameCells } from '../state/cell-edits.js';
import { step } from '../state/history.js';
import type { Source } from '../state/parts.js';
import { type Drawn, drawingsOf } from '../state/recipe.js';
import { watch, work } from '../state/work.js';
import { inPageWords } from '../words/advice.js';
import { say } from '../words/say.js';
import { manner, startDrawn, unedited } from './sources.js';

function sourceTiles(source: Source): HTMLElement[] {
  if (!('picture' in source) || !source.picture.original) return [];
  const { original } = source.picture;
  if (source.kind !== 'upload') {
    return [
      html('div', { class: 'tile plain' }, html('img', { src: original, alt: '' }), html('span', {}, say('Icon'))),
    ];
  }
  const crop = (): void =>
    openCrop(source, source.picture, manner(), (origin, picture) => startDrawn(origin, picture, { words: work.words }));
  return [cropTile(original, crop)];
}

export function setUpStyles(): void {
  let tiles: { drawn: Drawn; tile: HTMLElement }[] = [];
  watch(['source', 'page'], () => {
    const { source } = work;
    tiles = drawingsOf(source).map((drawn) => ({ drawn, tile: styleTile(drawn, () => step(unedited(drawn))) }));
    byId('styles').replaceChildren(...sourceTiles(source), ...tiles.map(({ tile }) => tile));
    const warnings = 'picture' in source ? (source.picture.advice ?? source.picture.warnings) : [];
    setText(byId('warnings'), warnings.map(inPageWords).join(' '));
  });
  watch(['source', 'page', 'mask', 'colours'], () => {
    const current = tiles.find(({ drawn }) => sameCells(cellsOf(drawn), cellsOf(work)));
    for (const each of tiles) each.tile.ariaPressed = `${each === current}`;
  });
}
