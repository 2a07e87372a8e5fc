// From a recipe to its puzzle, and to the command line that makes the same one.

import { DEFAULT_TITLE, type Puzzle, puzzleId } from '../../games/paint/puzzle.js';
import { formatPuzzles } from '../../games/paint/serialise.js';
import type { SheetOptions } from '../../make/make-puzzle.js';
import { checkPrintable } from '../../make/printable.js';
import type { SheetRequest } from '../../make/request.js';
import { adviceOn, draftSheet, makeSheet, type Sheet } from '../../make/sheet.js';
import type { Layout } from '../../page/imposition.js';
import { openBuiltInPicture } from '../../picture/source.js';
import type { Drawing, Recipe, SheetReply } from '../protocol.js';
import { commandLine } from './command-line.js';
import { maskDownload, puzzlesDownload } from './download.js';
import type { Errand } from './errand.js';
import { ownersOf, withOwners } from './owners.js';
import { Recent } from './recent.js';
import { puzzleFrom } from './saved.js';

type Made = Pick<SheetReply, 'numbering' | 'advice' | 'owners'> & { puzzle: Puzzle };

const THIS_SHEET = 'This sheet';
const drafts = new Recent<Sheet>();

/** A gallery picture is named in the sheet's language. */
export async function nameOf({ name, builtIn }: Pick<Drawing, 'name' | 'builtIn'>, lang: string): Promise<string> {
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

async function asDealt({ picture, game, words }: Recipe, { look }: Layout, { draftAside }: Errand): Promise<Made> {
  if (picture.kind === 'saved') {
    const puzzle = await reworded(picture.text, words);
    checkPrintable(look, puzzle, THIS_SHEET);
    return { puzzle, numbering: 'saved', advice: [] };
  }
  // The engine checks these values itself.
  const options = { ...game, ...words } as SheetOptions;
  const order: SheetRequest =
    picture.kind === 'surprise'
      ? { picture: { kind: 'surprise' }, options: { ...options, theme: picture.theme, colour: picture.colour } }
      : { picture: { ...picture, name: await nameOf(picture, look.language) }, options };
  const draft = (picture.kind === 'surprise' && draftAside) || draftSheet;
  const sheet = await makeSheet(order, look, (asked) => drafts.of(asked, () => draft(asked)));
  return { ...sheet.generated, advice: adviceOn(sheet) };
}

export async function puzzleFor(recipe: Recipe, layout: Layout, errand: Errand): Promise<Made> {
  const dealt = await asDealt(recipe, layout, errand);
  if (recipe.picture.kind === 'surprise') return dealt;
  const puzzle = withOwners(dealt.puzzle, recipe.owners);
  return { ...dealt, puzzle, owners: ownersOf(dealt.puzzle, puzzle) };
}

export function commandFor({ picture, game, words, page }: Recipe, { puzzle, owners }: Made): SheetReply['command'] {
  if (picture.kind === 'surprise') {
    return { line: commandLine(['paint'], { theme: picture.theme, colour: picture.colour, ...game, ...words }, page) };
  }
  // No option gives a number to another side.
  const drawing = picture.kind === 'drawing' && owners?.sheet === puzzleId(puzzle) ? picture : undefined;
  const options = { colour: drawing?.colours && true, ...game, title: words.title, answer: puzzle.answer };
  if (drawing?.builtIn?.style) {
    const { source, style } = drawing.builtIn;
    return { line: commandLine(['paint', source], { style: style === 'auto' ? undefined : style, ...options }, page) };
  }
  // A text mask cannot carry a credit, so an edited icon goes by way of its puzzle.
  if (drawing && !drawing.credit) {
    const { name } = maskDownload(drawing);
    return { line: commandLine(['paint', name], options, page), needs: { file: 'mask', name } };
  }
  const { name } = puzzlesDownload([puzzle]);
  return { line: commandLine(['print', name], {}, page), needs: { file: 'puzzle', name } };
}
