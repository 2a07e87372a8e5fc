// The row above the editor: the source, and each way of drawing it.
import { countSpaces, type Mask } from '../../core/mask.js';
import { counted } from '../../core/text.js';
import { inPageWords } from './advice.js';
import { openCrop } from './crop.js';
import { button, byId, html, setText } from './dom.js';
import { step } from './history.js';
import { boundsOf, sameMask } from './mask-edits.js';
import { thumbnail } from './thumbnail.js';
import { sentenceCase } from './words.js';
import { type Source, watch, work } from './work.js';

type Drawn = { style: string; mask: Mask };

function drawingsOf(source: Source): Drawn[] {
  if (source.kind === 'saved') return [{ style: 'as saved', mask: source.saved.mask }];
  return 'picture' in source ? source.picture.drawings : [];
}

function styleTile({ style, mask }: Drawn): HTMLButtonElement {
  const pick = (): void => step({ mask, placement: boundsOf(mask) });
  const label = html('span', {}, style === 'exact' ? 'Original' : sentenceCase(style));
  return button({ class: 'tile', title: counted(countSpaces(mask), 'paint space') }, pick, thumbnail(mask), label);
}

function sourceTiles(source: Source): HTMLElement[] {
  if (!('picture' in source) || !source.picture.original) return [];
  const image = html('img', { src: source.picture.original, alt: '' });
  if (source.kind !== 'upload') return [html('div', { class: 'tile plain' }, image, html('span', {}, 'Icon'))];
  return [button({ class: 'tile action', id: 'open-crop' }, openCrop, image, html('span', {}, 'Crop…'))];
}

export function setUpStyles(): void {
  let tiles: { mask: Mask; tile: HTMLButtonElement }[] = [];
  watch(['source'], () => {
    const { source } = work;
    tiles = drawingsOf(source).map((drawn) => ({ mask: drawn.mask, tile: styleTile(drawn) }));
    byId('styles').replaceChildren(...sourceTiles(source), ...tiles.map(({ tile }) => tile));
    setText(
      byId('warnings'),
      'picture' in source ? (source.picture.advice ?? source.picture.warnings).map(inPageWords).join(' ') : '',
    );
  });
  watch(['source', 'mask'], () => {
    const current = tiles.find(({ mask }) => sameMask(mask, work.mask));
    for (const each of tiles) each.tile.ariaPressed = `${each === current}`;
  });
}
