// The collected pack: what the page shows of it, and its files.

import type { Puzzle } from '../../games/paint/puzzle.js';
import type { BookletOptions } from '../../make/pack/options.js';
import { type Booklet, makeBooklet } from '../../make/pack/pack.js';
import { checkPrintable } from '../../make/printable.js';
import { pagesOf } from '../../render/printout.js';
import type { Download, PackFile, PackRecipe, PackReply } from '../protocol.js';
import { commandLine } from './command-line.js';
import { pdfDownload, puzzlesDownload } from './download.js';
import { layoutFor, pageSvgs } from './pages.js';
import { puzzleFrom } from './saved.js';

function optionsOf({ booklet: { title, seed, tens, challenges, rules, answers, order, cover } }: PackRecipe) {
  return {
    title: title || undefined,
    tens,
    challenges: challenges || undefined,
    rules,
    answers: answers ? undefined : 'none',
    order: order === 'given' ? order : undefined,
    cover,
    contents: cover,
    credits: cover,
    seed,
  } satisfies BookletOptions;
}

export async function bookletFor(recipe: PackRecipe): Promise<Booklet> {
  const layout = await layoutFor(recipe.page);
  const puzzles: Puzzle[] = [];
  for (const [index, text] of recipe.puzzles.entries()) {
    const name = `Puzzle ${index + 1} of the pack`;
    const puzzle = await puzzleFrom(text, name);
    puzzles.push({ ...puzzle, answer: recipe.answers?.[index] ?? puzzle.answer });
    checkPrintable(layout.look, puzzles[index], name);
  }
  return makeBooklet(puzzles, layout, optionsOf(recipe));
}

/** The command line that binds the same, and the file that it reads. */
export function packCommand(recipe: PackRecipe, { puzzles }: Booklet): { line: string; input?: Download } {
  const input = puzzles.length ? puzzlesDownload(puzzles) : undefined;
  return { line: commandLine(['pack', input?.name ?? '--no-sheets'], optionsOf(recipe), recipe.page), input };
}

export async function describePack(recipe: PackRecipe): Promise<PackReply> {
  const booklet = await bookletFor(recipe);
  const { printout } = booklet;
  const { line, input } = packCommand(recipe, booklet);
  const needs = input && ({ file: 'puzzles', name: input.name } as const);
  return { pages: pagesOf(printout), coverSvg: pageSvgs(printout.documents[0].document)[0], command: { line, needs } };
}

export async function packFile(recipe: PackRecipe, file: PackFile): Promise<Download> {
  const { printout, puzzles } = await bookletFor(recipe);
  return file === 'puzzles' ? puzzlesDownload(puzzles) : pdfDownload(printout);
}
