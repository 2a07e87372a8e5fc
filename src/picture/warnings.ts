// A picture's warnings, both as the sentences that the API promises and as data.
import type { Notice } from '../core/notice.js';
import { sentenceOf } from '../core/terms.js';
import type { Picture } from './types.js';

export function warned<T extends { warnings: Notice[] }>(
  drawing: T,
): Omit<T, 'warnings'> & Pick<Picture, 'warnings' | 'advice'> {
  const advice = drawing.warnings;
  return { ...drawing, warnings: advice.map(sentenceOf), ...(advice.length > 0 && { advice }) };
}
