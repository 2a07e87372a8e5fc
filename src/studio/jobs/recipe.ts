// From a recipe to its puzzle, and to the command line that makes the same one.

import { DEFAULT_TITLE, type Puzzle } from '../../games/paint/puzzle.js';
import { formatPuzzles } from '../../games/paint/serialise.js';
import type { SheetOptions } from '../../make/make-puzzle.js';
import { checkPrintable } from '../../make/printable.js';
import { adviceOn, makeSheet, type SheetOrder } from '../../make/sheet.js';
import type { Layout } from '../../page/imposition.js';
import { openBuiltInPicture } from '../../picture/source.js';
import type { Drawing, Recipe, SheetReply } from '../protocol.js';
import { commandLine } from './command-line.js';
import { maskDownload, puzzlesDownload } from './download.js';
import type { Errand } from './errand.js';
import { puzzleFrom } from './saved.js';

type Made = Pick<SheetReply, 'numbering' | 'advice'> & { puzzle: Puzzle };

const THIS_SHEET = 'This sheet';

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

export async function puzzleFor(
  { picture, game, words }: Recipe,
  { look }: Layout,
  { draftAside }: Errand,
): Promise<Made> {
  if (picture.kind === 'saved') {
    const puzzle = await reworded(picture.text, words);
    checkPrintable(look, puzzle, THIS_SHEET);
    return { puzzle, numbering: 'saved', advice: [] };
  }
  // The engine checks these values itself.
  const options = { ...game, ...words } as SheetOptions;
  const order: SheetOrder =
    picture.kind === 'surprise'
      ? { picture: 'surprise', options: { ...options, theme: picture.theme } }
      : {
          picture: { mask: picture.mask, name: await nameOf(picture, look.language), credit: picture.credit },
          options,
        };
  const draft = picture.kind === 'surprise' ? draftAside : undefined;
  const sheet = await makeSheet(order, look, THIS_SHEET, draft);
  return { ...sheet.generated, advice: adviceOn(sheet) };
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
