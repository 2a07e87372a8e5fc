// From the work to what the engine is asked to make. Nothing here is stored, so none of it can be out of date.
import type { Mask } from '../../../core/mask.js';
import type { DrawnPicture, Listed } from '../../calls.js';
import type { Drawing, GameSettings, PrintRequest } from '../../request.js';
import { type Cells, cellsOf, sameCells } from './cell-edits.js';
import type { Collected, Origin, Source } from './parts.js';
import { choices, work } from './work.js';

export type Drawn = { style: string; mask: Mask; colours?: Cells; chosen?: boolean };

export function nameOf({ name, names }: Listed): string {
  return names?.[work.page.lang] ?? name.replace('icon:', '').replaceAll('-', ' ');
}

/** A gallery picture is named in the sheet's language, in whichever it was collected. */
export function answerOf({ saved, source, ownAnswer }: Collected): string {
  const gaveAnswer = ({ name, names = {}, mask, colours = mask }: Listed): boolean =>
    Object.values(names).includes(saved.answer) &&
    (name === source || sameCells(saved.colours ? colours : mask, cellsOf(saved)));
  const picture = !ownAnswer && choices.gallery.find(gaveAnswer);
  return picture ? nameOf(picture) : saved.answer;
}

/** What a source offers, before any edit. */
export function drawingsOf(source: Source): Drawn[] {
  if ('picture' in source) return source.picture.drawings;
  const whole = source.kind === 'saved' ? source.saved : source.kind === 'kept' ? source.kept : undefined;
  return whole ? [{ style: 'as-saved', mask: whole.mask, colours: whole.colours ?? undefined }] : [];
}

export const chosenOf = ({ drawings }: DrawnPicture): Drawn => drawings.find(({ chosen }) => chosen) ?? drawings[0];

/** The style that the workbench shows, unless it has been edited. */
export const styleOnBench = (drawings = drawingsOf(work.source)): Drawn | undefined =>
  drawings.find((drawn) => sameCells(cellsOf(drawn), cellsOf(work)));

export function drawingFrom(origin: Origin, picture: DrawnPicture, { mask, colours }: Omit<Drawn, 'style'>): Drawing {
  const { name, credit, drawings, crayons } = picture;
  if (origin.kind === 'upload') return { kind: 'drawing', mask, colours, name };
  const unedited = drawings.find((drawn) => sameCells(cellsOf(drawn), colours ?? mask));
  const style = unedited?.chosen ? 'auto' : unedited?.style;
  return { kind: 'drawing', mask, colours, name, credit, builtIn: { source: origin.source, style, crayons } };
}

export function benchDrawing(): Drawing {
  const { source, mask, colours, cleared } = work;
  const unnamed = { kind: 'drawing', mask, colours: colours ?? undefined, name: '' } as const;
  if (cleared && !styleOnBench()) return unnamed;
  if (source.kind === 'saved') return { ...unnamed, name: answerOf(source), credit: source.saved.credit };
  if (source.kind === 'kept') return { ...unnamed, name: source.kept.name, credit: source.kept.credit };
  return 'picture' in source ? drawingFrom(source, source.picture, unnamed) : unnamed;
}

/** Upright numbers only change how a puzzle is printed. */
function dealsAlike(a: GameSettings, b: GameSettings): boolean {
  const names = Object.keys({ ...a, ...b }) as (keyof GameSettings)[];
  return names.every((name) => name === 'upright' || JSON.stringify(a[name]) === JSON.stringify(b[name]));
}

/** A saved puzzle keeps its numbers for as long as its picture and its game are as they were. */
export function benchRequest(): PrintRequest {
  const { source, game, words, page } = work;
  if (source.kind === 'surprise') {
    const picture = { ...source, colour: work.colours ? true : undefined };
    return { content: { kind: 'sheet', picture }, game, words: { title: words.title }, page };
  }
  const owners = work.owners ?? undefined;
  if (source.kind !== 'saved' || !styleOnBench() || !dealsAlike(game, source.saved.game)) {
    return { content: { kind: 'sheet', picture: benchDrawing(), owners }, game, words, page };
  }
  const { text, title } = source.saved;
  const reworded = {
    title: (words.title ?? '') === title ? undefined : (words.title ?? ''),
    answer: words.answer ?? answerOf(source),
    clue: words.clue === JSON.parse(text).clue ? undefined : (words.clue ?? ''),
  };
  return { content: { kind: 'sheet', picture: { kind: 'saved', text }, owners }, game, words: reworded, page };
}

/** Its title goes with the words, where a way out of a refusal can change it. */
export function packRequest(): PrintRequest {
  const { pack, page } = work;
  const { title, seed, ...booklet } = work.booklet;
  return {
    content: { kind: 'pack', puzzles: pack.map(({ saved }) => saved.text), answers: pack.map(answerOf), booklet },
    game: { difficulty: 'normal', seed },
    words: { title: title || undefined },
    page,
  };
}
