// Draws a cut-out subject as a 12×12 mask, in the style that tells most within the limit of spaces.
import { centredMask, countSpaces, GRID, isPainted, type Mask, maskFrom } from '../../core/mask.js';
import { DEFAULT_MAX_SPACES, type Drawing, type Style, type Subject } from '../types.js';
import { cellAt } from './board.js';
import { toCanvas } from './canvas.js';
import { figuresOf } from './figures.js';
import { type Fit, fit } from './fit.js';
import { type Target, toTarget } from './target.js';

const targets = new WeakMap<Subject, Target[]>();

export function drawSubject(subject: Subject, options: { style?: Style | 'auto'; maxSpaces?: number } = {}): Drawing {
  const { style = 'auto', maxSpaces = DEFAULT_MAX_SPACES } = options;
  if (!targets.has(subject)) targets.set(subject, figuresOf(toCanvas(subject)).map(toTarget));
  const candidates = (targets.get(subject) as Target[])
    .filter(({ figure }) => style === 'auto' || figure.style === style)
    .flatMap((target) => {
      const found = fit(target, maxSpaces);
      if (!found) return [];
      const mask = toMask(found);
      return [{ mask, style: target.figure.style, score: found.cost + 1.3 * buried(mask) + 0.01 * countSpaces(mask) }];
    });
  const best = candidates.sort((a, b) => a.score - b.score)[0];
  return { mask: best?.mask ?? centredMask(2, 2, () => true), style: best?.style ?? 'fill', warnings: [] };
}

function toMask({ painted }: Fit): Mask {
  const all = Array.from({ length: GRID }, (_, i) => i);
  const rows = all.filter((row) => all.some((column) => painted[cellAt(row, column)]));
  const columns = all.filter((column) => all.some((row) => painted[cellAt(row, column)]));
  return centredMask(
    Math.max(...rows) - rows[0] + 1,
    Math.max(...columns) - columns[0] + 1,
    (row, column) => painted[cellAt(rows[0] + row, columns[0] + column)] === 1,
  );
}

function buried(mask: Mask): number {
  const steps = [-1, 0, 1];
  return countSpaces(
    maskFrom((row, column) => steps.every((dy) => steps.every((dx) => isPainted(mask, row + dy, column + dx)))),
  );
}
