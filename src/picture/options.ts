// Checks the options that say how an image is reduced.
import { LIMITS } from '../core/limits.js';
import { GRID } from '../core/mask.js';
import { checkChoice, checkRange, refuse } from '../core/option-checks.js';
import { type Crop, type PictureOptions, STYLES } from './types.js';

export const STYLE_CHOICES = ['auto', ...STYLES] as const;
export const CROP_PATTERN = /^\s*\d+(?:[\s,]+\d+){3}\s*$/;
const BAD_CROP = '--crop must be X,Y,W,H in whole pixels, with a width and height above 0, such as 40,20,300,300.';

export function parseCrop(typed: string): Crop {
  if (!CROP_PATTERN.test(typed)) refuse(BAD_CROP);
  const [x, y, width, height] = typed
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  return { x, y, width, height };
}

export function checkPictureOptions({ style, maxSpaces, threshold, crop }: PictureOptions): void {
  checkChoice('--style', style, STYLE_CHOICES);
  checkRange('--max-spaces', maxSpaces, LIMITS.minSpaces, GRID * GRID);
  checkRange('--threshold', threshold, 0, 255);
  if (crop && ![crop.x, crop.y, crop.width - 1, crop.height - 1].every((side) => Number.isInteger(side) && side >= 0)) {
    refuse(BAD_CROP);
  }
}
