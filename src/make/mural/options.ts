// The options of a mural.
import { refuse } from '../../core/errors.js';
import { notice } from '../../core/notice.js';
import type { OptionsOf } from '../../core/options.js';
import { GAME_OPTIONS } from '../../games/paint/options.js';
import { checkPictureOptions, GALLERY_OPTIONS, PICTURE_OPTIONS, TILE_OPTIONS } from '../../picture/options.js';
import { CREDIT_OPTIONS, checkSheetOptions, WORD_OPTIONS } from '../make-puzzle.js';

export const MURAL_OPTIONS = {
  tiles: { ...TILE_OPTIONS.tiles, otherwise: 'a small grid that suits the picture' },
  ...PICTURE_OPTIONS,
  ...GALLERY_OPTIONS,
  ...WORD_OPTIONS,
  ...CREDIT_OPTIONS,
  ...GAME_OPTIONS,
  patches: { ...GAME_OPTIONS.patches, help: 'A mural is always in patches', common: false },
};

export interface MuralOptions extends OptionsOf<typeof MURAL_OPTIONS> {
  onProgress?(done: number, total: number): void;
}

export function checkMuralOptions(options: MuralOptions): void {
  checkSheetOptions(options);
  checkPictureOptions(options);
  if (options.patches === false) refuse(notice('mural-in-patches', { patches: false }));
}
