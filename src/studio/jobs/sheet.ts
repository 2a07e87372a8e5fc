// From a request for one sheet to its puzzle, and to the command line that makes the same one.
import type { Notice } from '../../core/notice.js';
import { withFreshBudgets, withFreshOdds } from '../../games/paint/measure.js';
import { isUpright, type Puzzle, puzzleId } from '../../games/paint/puzzle.js';
import { withOwner } from '../../games/paint/spaces.js';
import type { SheetRequest } from '../../make/request.js';
import { adviceOn, draftSheet, makeSheet, type Sheet } from '../../make/sheet.js';
import type { Look } from '../../page/look/look.js';
import { openBuiltInPicture } from '../../picture/source.js';
import type { Content, Drawing, Owners, PrintSettings } from '../request.js';
import { commandLine } from './command-line.js';
import { type Download, maskDownload, puzzleFrom, puzzlesDownload } from './files.js';
import { Recent } from './recent.js';

export interface DealtSheet {
  puzzle: Puzzle;
  /** Its id before any number changed hands. */
  dealtId: string;
  numbering: 'classic' | 'tuned' | 'saved';
  advice: Notice[];
}

const drafts = new Recent<Sheet>();

/** A gallery picture is named in the sheet's language. */
export async function nameOf({ name, builtIn }: Drawing, lang: string): Promise<string> {
  const opened = builtIn && (await openBuiltInPicture(builtIn.source, { lang }));
  return opened?.exact ? (await opened.draw()).name : name;
}

async function sheetRequest(
  { picture }: Content<'sheet'>,
  { game, words, page }: PrintSettings,
): Promise<SheetRequest> {
  if (picture.kind === 'saved') {
    const puzzle = await puzzleFrom(picture.text);
    const upright = isUpright(game) === isUpright(puzzle) ? undefined : isUpright(game);
    return { picture: { kind: 'saved', puzzle }, options: { ...words, upright } };
  }
  const options = { ...game, ...words };
  if (picture.kind === 'drawing') return { picture: { ...picture, name: await nameOf(picture, page.lang) }, options };
  const { kind, ...fromGallery } = picture;
  return { picture: { kind }, options: { ...options, ...fromGallery } };
}

function withOwners(dealt: Puzzle, owners?: Owners): Puzzle {
  if (owners?.sheet !== puzzleId(dealt)) return dealt;
  const changed = owners.changes.reduce((puzzle, { row, column, side }) => withOwner(puzzle, row, column, side), dealt);
  if (puzzleId(changed) === owners.sheet) return dealt;
  return owners.refit ? withFreshBudgets(changed) : withFreshOdds(changed);
}

export async function dealSheet(content: Content<'sheet'>, settings: PrintSettings, look: Look): Promise<DealtSheet> {
  const request = await sheetRequest(content, settings);
  const sheet = await makeSheet(request, look, (asked) => drafts.of(asked, () => draftSheet(asked)));
  const { puzzle, numbering } = sheet.generated;
  return {
    puzzle: withOwners(puzzle, content.owners),
    dealtId: puzzleId(puzzle),
    numbering: content.picture.kind === 'saved' ? 'saved' : numbering,
    advice: adviceOn(sheet),
  };
}

export function sheetCommand(
  { picture }: Content<'sheet'>,
  { game, words, page }: PrintSettings,
  { puzzle, dealtId }: DealtSheet,
): { line: string; input?: Download } {
  if (picture.kind === 'surprise') {
    return { line: commandLine(['paint'], { ...picture, kind: undefined, ...game, ...words }, page) };
  }
  // No option gives a number to another side.
  const drawing = picture.kind === 'drawing' && dealtId === puzzleId(puzzle) ? picture : undefined;
  const options = {
    colour: drawing?.colours && true,
    ...game,
    title: words.title,
    clue: words.clue,
    answer: puzzle.answer,
  };
  if (drawing?.builtIn?.style) {
    const { source, style, crayons } = drawing.builtIn;
    return {
      line: commandLine(['paint', source], { style: style === 'auto' ? undefined : style, crayons, ...options }, page),
    };
  }
  // A text mask cannot carry a credit, so an edited icon goes by way of its puzzle.
  if (drawing && !drawing.credit) {
    const input = maskDownload(drawing);
    return { line: commandLine(['paint', input.name], options, page), input };
  }
  const input = puzzlesDownload([puzzle]);
  return { line: commandLine(['print', input.name], {}, page), input };
}
