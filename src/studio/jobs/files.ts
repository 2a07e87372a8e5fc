// Files on their way to and from the page: saved puzzles, and downloads. No name tells what a picture shows.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { utf8 } from '../../core/bytes.js';
import type { Colours } from '../../core/crayons.js';
import { DicepressError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { formatMask, type Mask } from '../../core/mask.js';
import { notice } from '../../core/notice.js';
import { freshSeed } from '../../core/random.js';
import { LEVELS } from '../../games/paint/levels.js';
import { colouredMaskOf, DEFAULT_TITLE, maskOf, type Puzzle, puzzleId } from '../../games/paint/puzzle.js';
import { rememberedBy } from '../../games/paint/remembered.js';
import { formatPuzzles } from '../../games/paint/serialise.js';
import { checkPrintable } from '../../make/printable.js';
import { parsePuzzles } from '../../make/saved-puzzles.js';
import type { Look } from '../../page/look/look.js';
import { type Printout, renderPdf } from '../../render/printout.js';
import type { GameSettings } from '../request.js';

export type Download = { name: string; type: string; content: string | Uint8Array };

/** A puzzle as its file holds it, with what the page shows of it. */
export interface Saved extends Pick<Puzzle, 'title' | 'answer' | 'credit'> {
  text: string;
  id: string;
  mask: Mask;
  colours?: Colours;
  /** The settings from which a new puzzle is made, once this one is changed. */
  game: GameSettings;
}

/** In messages, a puzzle that the page holds goes by its number in the list. */
const placeOf = (index: number): string => `#${index + 1}`;

export async function puzzleFrom(text: string, index = 0): Promise<Puzzle> {
  const [first] = await parsePuzzles(text, placeOf(index));
  if (first?.puzzle) return first.puzzle;
  throw first?.problems[0] ?? new DicepressError(notice('studio-no-puzzle', { name: placeOf(index) }));
}

/** `answers` has, for each puzzle, the answer to print in place of its own. */
export async function printablePuzzles(texts: string[], look: Look, answers: string[] = []): Promise<Puzzle[]> {
  const puzzles: Puzzle[] = [];
  for (const [index, text] of texts.entries()) {
    const puzzle = await puzzleFrom(text, index);
    puzzles.push({ ...puzzle, answer: answers[index] ?? puzzle.answer });
    checkPrintable(look, puzzles[index], placeOf(index));
  }
  return puzzles;
}

export function asSaved(puzzle: Puzzle): Saved {
  const { title, answer, credit, difficulty, rerolls, seed } = puzzle;
  return {
    text: formatPuzzles([puzzle]),
    id: puzzleId(puzzle),
    mask: maskOf(puzzle),
    colours: colouredMaskOf(puzzle),
    title: title === DEFAULT_TITLE ? '' : title,
    answer,
    credit: credit || undefined,
    game: {
      difficulty,
      ...rememberedBy(puzzle),
      rerolls: rerolls === LEVELS[difficulty].rerolls ? undefined : rerolls,
      seed: seed && seed.length <= LIMITS.seedCharacters ? seed : freshSeed(),
    },
  };
}

/** Named by its content, so that a command line cannot pick up an earlier download by mistake. */
export function textDownload(kind: string, extension: string, content: string): Download {
  const code = bytesToHex(sha256(utf8(content))).slice(0, 6);
  return { name: `${kind}-${code}.${extension}`, type: 'application/octet-stream', content };
}

export function maskDownload({ mask, colours }: { mask: Mask; colours?: Colours }): Download {
  return textDownload('mask', 'txt', formatMask(colours ?? mask));
}

export function puzzlesDownload(puzzles: readonly Puzzle[]): Download {
  const content = formatPuzzles(puzzles);
  return puzzles.length === 1 ? textDownload('puzzle', 'json', content) : textDownload('puzzles', 'jsonl', content);
}

export async function pdfDownload({ name, documents }: Printout, index = 0): Promise<Download> {
  const { suffix, document } = documents[index];
  return {
    name: `${name}${suffix ? `-${suffix}` : ''}.pdf`,
    type: 'application/pdf',
    content: await renderPdf(document),
  };
}
