// The options that say what is printed beside the sheets, and which files are written.
import { LIMITS, LONGEST_PATH } from '../core/limits.js';
import { oneOf, onOrOff, text, whole } from '../core/option-kinds.js';
import { declareOptions } from '../core/options.js';
import { ANSWER_PLACES } from '../render/printout.js';
import { CARD_OPTIONS } from './cards.js';

export const ANSWER_OPTIONS = declareOptions('Files', {
  answers: { kind: oneOf(ANSWER_PLACES), help: 'Where answers go', default: 'separate' },
});

export const PUZZLE_PRINT_OPTIONS = declareOptions('Sums of Ten', {
  ...ANSWER_OPTIONS,
  tens: { kind: whole(0, LIMITS.sheets), help: 'Add Sums of Ten scorecards', default: 0 },
  ...CARD_OPTIONS,
});

export const OUT_OPTIONS = declareOptions('Files', {
  out: {
    kind: text(LONGEST_PATH, 'FILE'),
    help: 'A .pdf, .svg or .png',
    otherwise: 'a new PDF in out/',
    aliases: ['o'],
    common: true,
  },
});

export const SAVE_OPTIONS = declareOptions('Files', {
  save: { kind: text(LONGEST_PATH, 'FILE'), help: 'Also save the mask or the puzzles, to edit or print again' },
  force: { kind: onOrOff, help: 'Let saving replace a file' },
});
