// Draws a cut-out subject as a 12×12 mask.
import { centredMask, countSpaces, GRID } from '../../core/mask.js';
import { DEFAULT_MAX_SPACES, type Drawing, type Style, type Subject } from '../types.js';

export function drawSubject(subject: Subject, options: { style?: Style | 'auto'; maxSpaces?: number } = {}): Drawing {
  const { width, height, silhouette } = subject;
  const style = options.style === undefined || options.style === 'auto' ? 'fill' : options.style;
  for (let size = GRID; ; size--) {
    const columns = Math.max(2, Math.round((size * width) / Math.max(width, height)));
    const rows = Math.max(2, Math.round((size * height) / Math.max(width, height)));
    const votes = new Int32Array(rows * columns);
    silhouette.forEach((inside, i) => {
      const cell =
        Math.floor((Math.floor(i / width) * rows) / height) * columns + Math.floor(((i % width) * columns) / width);
      votes[cell] += inside ? 3 : -2;
    });
    const mask = centredMask(rows, columns, (row, column) => size === 2 || votes[row * columns + column] > 0);
    const spaces = countSpaces(mask);
    if (spaces >= 4 && spaces <= (options.maxSpaces ?? DEFAULT_MAX_SPACES)) return { mask, style, warnings: [] };
    if (size === 2) return { mask, style, warnings: [] };
  }
}
