// The collected pack: what the page shows of it, and its files.

import type { Puzzle } from '../../games/paint/puzzle.js';
import type { BookletOptions } from '../../make/pack/options.js';
import { type Booklet, makeBooklet } from '../../make/pack/pack.js';
import { checkPrintable } from '../../make/printable.js';
import { pagesOf } from '../../render/printout.js';
import type { Download, PackFile, PackRecipe, PackReply } from '../protocol.js';
import { commandLine } from './command-line.js';
import { pdfDownload, puzzlesDownload } from './download.js';
import { firstPageSvg, layoutFor } from './pages.js';
import { puzzleFrom } from './saved.js';

function optionsOf({ booklet: { title, seed, tens, challenges, rules, answers } }: PackRecipe) {
  return {
    title: title || undefined,
    tens,
    challenges: challenges || undefined,
    rules,
    answers: answers ? undefined : 'none',
    seed,
  } satisfies BookletOptions;
}

async function bookletFor(recipe: PackRecipe): Promise<Booklet> {
  const layout = await layoutFor(recipe.page);
  const puzzles: Puzzle[] = [];
  for (const [index, text] of recipe.puzzles.entries()) {
    const name = `Puzzle ${index + 1} of the pack`;
    puzzles.push(await puzzleFrom(text, name));
    checkPrintable(layout.look, puzzles[index], name);
  }
  return makeBooklet(puzzles, layout, optionsOf(recipe));
}

export async function describePack(recipe: PackRecipe): Promise<PackReply> {
  const { printout, puzzles } = await bookletFor(recipe);
  const needs = puzzles.length ? ({ file: 'puzzles', name: puzzlesDownload(puzzles).name } as const) : undefined;
  const line = commandLine(['pack', needs?.name ?? '--no-sheets'], optionsOf(recipe), recipe.page);
  return { pages: pagesOf(printout), coverSvg: firstPageSvg(printout.documents[0].document), command: { line, needs } };
}

export async function packFile(recipe: PackRecipe, file: PackFile): Promise<Download> {
  const { printout, puzzles } = await bookletFor(recipe);
  return file === 'puzzles' ? puzzlesDownload(puzzles) : pdfDownload(printout.name, printout.documents[0].document);
}
