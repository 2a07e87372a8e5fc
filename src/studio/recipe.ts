// From a recipe to its puzzle, and to the command line that makes the same one.
import {
  checkPrintable,
  DEFAULT_TITLE,
  formatPuzzles,
  type Layout,
  makePuzzle,
  openBuiltInPicture,
  type Puzzle,
  printableName,
  type SheetOptions,
} from '../index.js';
import { commandLine } from './command-line.js';
import { maskDownload, puzzlesDownload } from './download.js';
import type { Drawing, Recipe, SheetReply } from './protocol.js';
import { puzzleFrom } from './saved.js';
import { makeSurpriseAside } from './surprise.js';

type Made = Pick<SheetReply, 'numbering' | 'notices'> & { puzzle: Puzzle };

/** A gallery picture is named in the sheet's language. */
async function nameOf({ name, builtIn }: Drawing, lang: string): Promise<string> {
  const opened = builtIn && (await openBuiltInPicture(builtIn.source, { lang }));
  return opened?.exact ? (await opened.draw()).name : name;
}

/** New words leave a saved puzzle's numbers alone. It is read again, so that what is saved can be opened. */
async function reworded(text: string, words: Recipe['words']): Promise<Puzzle> {
  const name = 'The saved puzzle';
  const puzzle = await puzzleFrom(text, name);
  const title = words.title === undefined ? puzzle.title : words.title.trim() || DEFAULT_TITLE;
  return puzzleFrom(formatPuzzles([{ ...puzzle, title, answer: words.answer ?? puzzle.answer }]), name);
}

async function make({ picture, game, words }: Recipe, { look }: Layout, signal: AbortSignal): Promise<Made> {
  if (picture.kind === 'saved') return { puzzle: await reworded(picture.text, words), numbering: 'saved', notices: [] };
  // The API checks these values itself.
  const options = { ...game, ...words } as SheetOptions;
  if (picture.kind === 'surprise') {
    return makeSurpriseAside({ ...options, theme: picture.theme, lang: look.language }, signal);
  }
  const { name, notices } = printableName(look, words.answer === undefined ? await nameOf(picture, look.language) : '');
  const made = makePuzzle({ mask: picture.mask, name, credit: picture.credit }, options);
  return { ...made, notices: [...notices, ...made.notices] };
}

export async function puzzleFor(recipe: Recipe, layout: Layout, signal: AbortSignal): Promise<Made> {
  const made = await make(recipe, layout, signal);
  checkPrintable(layout.look, made.puzzle, 'This sheet');
  return made;
}

export function commandFor({ picture, game, words, page }: Recipe, puzzle: Puzzle): SheetReply['command'] {
  if (picture.kind === 'surprise') {
    return { line: commandLine(['paint'], { theme: picture.theme, ...game, ...words }, page) };
  }
  const options = { ...game, title: words.title, answer: puzzle.answer };
  if (picture.kind === 'drawing' && picture.builtIn?.style) {
    const { source, style } = picture.builtIn;
    return { line: commandLine(['paint', source], { style: style === 'auto' ? undefined : style, ...options }, page) };
  }
  // A text mask cannot carry a credit, so an edited icon goes by way of its puzzle.
  if (picture.kind === 'drawing' && !picture.credit) {
    const { name } = maskDownload(picture.mask);
    return { line: commandLine(['paint', name], options, page), needs: { file: 'mask', name } };
  }
  const { name } = puzzlesDownload([puzzle]);
  return { line: commandLine(['print', name], {}, page), needs: { file: 'puzzle', name } };
}
