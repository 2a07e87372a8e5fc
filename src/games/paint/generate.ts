// Makes a Mystery Picture from a mask.
import { type Colours, CRAYON_LETTERS, crayonsIn, isCrayon, MOST_CRAYONS, maskOfColours } from '../../core/crayons.js';
import { DicepressError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { countSpaces, isMask, type Mask } from '../../core/mask.js';
import { clauses, type Notice, notice } from '../../core/notice.js';
import { text } from '../../core/option-kinds.js';
import { checkOptions } from '../../core/options.js';
import { createRandom } from '../../core/random.js';
import { adviceFor } from './advice.js';
import { DICE } from './dice.js';
import { fillGrid, patchRows, withDecoyCrayons } from './fill-grid.js';
import { withBudgetsFrom } from './measure.js';
import { type BriefOptions, briefFor } from './numbering/brief.js';
import { choosePlan } from './numbering/choose.js';
import { areClassic } from './numbering/plan.js';
import { refusalFor } from './numbering/refusal.js';
import { checkGameOptions, settledGame } from './options.js';
import { membersOf } from './patches/cut.js';
import { withDecoys } from './patches/decoys.js';
import { DEFAULT_TITLE, LONGEST_NOTE, ownSeed, type Puzzle, versionFor } from './puzzle.js';
import { toRemember } from './remembered.js';

export interface PuzzleOptions extends BriefOptions {
  seed: string;
  title?: string;
  answer?: string;
  credit?: string;
  /** It goes into a booklet, which prints no chances, and is not kept. So the other player's odds are not measured. */
  printOnly?: boolean;
}

export interface GeneratedPuzzle {
  puzzle: Puzzle;
  numbering: 'classic' | 'tuned';
  /** What had to give. Like the errors, it tells nothing about the picture. */
  advice: Notice[];
}

/** What is saved with a puzzle must be able to be read again. */
const SAVED_WORDS = {
  title: { kind: text(LIMITS.titleCharacters) },
  answer: { kind: text(LONGEST_NOTE) },
  seed: { kind: text(LONGEST_NOTE) },
  credit: { kind: text(LONGEST_NOTE) },
};

function checkMask(mask: Mask): void {
  if (!isMask(mask)) throw new DicepressError(notice('bad-mask'));
  const spaces = countSpaces(mask);
  if (spaces >= LIMITS.minSpaces) return;
  throw new DicepressError(notice('too-few-paint-spaces', { least: LIMITS.minSpaces, spaces }));
}

function checkColours(colours: Colours, mask: Mask): void {
  const fits = `${maskOfColours(colours)}` === `${mask}` && [...colours.join('').replaceAll('.', '')].every(isCrayon);
  if (fits && crayonsIn(colours).length <= MOST_CRAYONS) return;
  throw new DicepressError(notice('bad-colours', { letters: clauses(CRAYON_LETTERS, 'or'), most: MOST_CRAYONS }));
}

/** The same mask and options give the same puzzle on every machine. It refuses rather than miss the level. */
export function generatePuzzle(mask: Mask, options: PuzzleOptions): GeneratedPuzzle {
  checkGameOptions(options);
  checkOptions(SAVED_WORDS, options);
  const settled = settledGame(options);
  const { seed, title = DEFAULT_TITLE, answer = '', credit = '', difficulty, seats } = settled;
  checkMask(mask);
  if (options.colours) checkColours(options.colours, mask);

  const brief = briefFor(mask, options);
  const { colours, mural } = options;
  const drawnFrom = ownSeed({ seed, tile: mural?.tile });
  const chosen = choosePlan(brief, drawnFrom);
  if (!chosen) throw new DicepressError(refusalFor(mask, options));

  const random = createRandom(drawnFrom, 'grid', mask.join(''));
  const whole = withDecoys(chosen.patches, random, brief.few?.numbers);
  const grid = {
    ...((brief.inPatches || membersOf(whole).size < whole.length) && { patches: patchRows(whole) }),
    ...fillGrid(chosen, whole, random),
    ...(colours && { colours: withDecoyCrayons(colours, whole, random) }),
  };
  const { dice, player, rerolls } = brief.contest;
  const levels = { difficulty, ...(seats && { seats }), ...(dice !== DICE && { dice }) };
  const unmeasured: Puzzle = {
    format: 'dicepress-puzzle',
    version: versionFor({ ...grid, ...levels }),
    title,
    answer,
    seed,
    ...levels,
    ...chosen.headers,
    ...grid,
    ...(mural && { tile: mural.tile }),
    rerolls,
    turns: {},
    player,
    odds: {},
    ...toRemember(settled),
    ...(credit ? { credit } : {}),
  };
  const puzzle = withBudgetsFrom(unmeasured, chosen.played, !options.printOnly);
  return {
    puzzle,
    numbering: areClassic(chosen.headers) ? 'classic' : 'tuned',
    advice: adviceFor(brief, chosen, puzzle),
  };
}
