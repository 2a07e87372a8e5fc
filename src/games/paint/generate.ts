// Makes a Mystery Picture from a mask.
import { DicepressError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { countSpaces, isMask, type Mask } from '../../core/mask.js';
import { createRandom } from '../../core/random.js';
import { fillGrid } from './deal.js';
import { ADDED_SUM, type Brief, briefFor, meets } from './numbering/brief.js';
import { type Choice, chooseNumbering } from './numbering/choose.js';
import { refusalFor } from './numbering/refusal.js';
import { budgetFor, roundOdds } from './odds.js';
import { checkGameOptions, type GameOptions } from './options.js';
import { DEFAULT_TITLE, LONGEST_NOTE, type Puzzle } from './puzzle.js';

export interface PuzzleOptions extends GameOptions {
  seed: string;
  title?: string;
  answer?: string;
  credit?: string;
}

export interface GeneratedPuzzle {
  puzzle: Puzzle;
  numbering: 'classic' | 'tuned';
  /** Sentences on what had to give. Like the errors, they tell nothing about the picture. */
  notices: string[];
}

/** What is saved with a puzzle must be able to be read again. */
function checkText(name: string, text: unknown, most: number): void {
  if (typeof text === 'string' && [...text].length <= most) return;
  throw new DicepressError(`${name} must be text of at most ${most} characters.`, 'usage');
}

function checkMask(mask: Mask): void {
  if (!isMask(mask)) throw new DicepressError('the mask is not 12 rows of 12 cells; write each cell as "#" or ".".');
  const spaces = countSpaces(mask);
  if (spaces >= LIMITS.minSpaces) return;
  throw new DicepressError(
    `a puzzle needs at least ${LIMITS.minSpaces} paint spaces, and this picture has ${spaces}; use a fuller picture.`,
  );
}

function noticesFor({ mask, aim, sums, level }: Brief, { numbering, deal, curves }: Choice): string[] {
  const notices: string[] = [];
  const spaces = `${countSpaces(mask)} paint spaces`;
  const longest = Math.max(...[...curves.values()].map((curve) => budgetFor(curve, level.winShare)));
  const keptAdding = meets(deal.flat(), sums);
  if (longest > aim) {
    const lengthened = `so the track is lengthened from ${aim} to ${longest} turns`;
    if (numbering === 'classic') notices.push(`Classic headers make ${spaces} a long game, ${lengthened}.`);
    else if (sums.added > 0 && sums.least < ADDED_SUM && keptAdding) {
      notices.push(`${spaces} with a third of the sums at ${ADDED_SUM} or more make a long game, ${lengthened}.`);
    } else notices.push(`${spaces} make a long game, ${lengthened}.`);
  }
  if (numbering === 'tuned' && !keptAdding) {
    notices.push(
      `To fit ${spaces} in ${longest} turns, fewer than a third of the sums are ${ADDED_SUM} or more, ` +
        'which leaves less adding to do.',
    );
  }
  return notices;
}

/** The same mask and options give the same puzzle on every machine. It refuses rather than miss the level. */
export function generatePuzzle(mask: Mask, options: PuzzleOptions): GeneratedPuzzle {
  const { seed, title = DEFAULT_TITLE, answer = '', credit = '', difficulty = 'normal', extraTurns = 0 } = options;
  checkGameOptions(options);
  checkText('--title', title, LIMITS.titleCharacters);
  checkText('--answer', answer, LONGEST_NOTE);
  checkText('--seed', seed, LONGEST_NOTE);
  checkText('The credit', credit, LONGEST_NOTE);
  checkMask(mask);

  const brief = briefFor(mask, options);
  const choice = chooseNumbering(brief, seed);
  if (!choice) throw new DicepressError(refusalFor(mask, options));

  const puzzle: Puzzle = {
    format: 'dicepress-puzzle',
    version: 1,
    title,
    answer,
    seed,
    difficulty,
    ...choice.headers,
    ...fillGrid(mask, choice.headers, choice.deal, createRandom(seed, 'grid', mask.join(''))),
    rerolls: brief.level.rerolls,
    turns: {},
    odds: {},
    ...(extraTurns ? { extraTurns } : {}),
    ...(credit ? { credit } : {}),
  };
  for (const [players, curve] of choice.curves) {
    const turns = budgetFor(curve, brief.level.winShare) + extraTurns;
    puzzle.turns[players] = turns;
    puzzle.odds[players] = roundOdds(curve[turns]);
  }
  return { puzzle, numbering: choice.numbering, notices: noticesFor(brief, choice) };
}
