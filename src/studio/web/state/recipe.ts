// From the work to what the engine is asked to make.
import type { Mask } from '../../../core/mask.js';
import type { Order } from '../../orders.js';
import type { Drawing, Game, Listed, PackRecipe, PictureReply, Recipe } from '../../protocol.js';
import { type Cells, cellsOf, sameCells } from './cell-edits.js';
import { answerIn } from './gallery-names.js';
import { asShown } from './junior.js';
import type { Origin, Source, Work } from './parts.js';

export type Drawn = { style: string; mask: Mask; colours?: Cells; chosen?: boolean };

/** What a source offers, before any edit. */
export function drawingsOf(source: Source): Drawn[] {
  if ('picture' in source) return source.picture.drawings;
  const whole = source.kind === 'saved' ? source.saved : source.kind === 'kept' ? source.kept : undefined;
  return whole ? [{ style: 'as saved', mask: whole.mask, colours: whole.colours ?? undefined }] : [];
}

export const chosenOf = ({ drawings }: PictureReply): Drawn => drawings.find(({ chosen }) => chosen) ?? drawings[0];

export const isEdited = (work: Work): boolean =>
  !drawingsOf(work.source).some((drawn) => sameCells(cellsOf(drawn), cellsOf(work)));

export function drawingFrom(origin: Origin, picture: PictureReply, mask: Mask, colours?: Cells): Drawing {
  const { name, credit, drawings } = picture;
  if (origin.kind === 'upload') return { kind: 'drawing', mask, colours, name };
  const unedited = drawings.find((drawn) => sameCells(cellsOf(drawn), colours ?? mask));
  const style = unedited?.chosen ? 'auto' : unedited?.style;
  return { kind: 'drawing', mask, colours, name, credit, builtIn: { source: origin.source, style } };
}

export function drawingOf(work: Work): Drawing {
  const { source, mask, cleared } = work;
  const colours = work.colours ?? undefined;
  const unnamed = { kind: 'drawing', mask, colours, name: '' } as const;
  if (cleared && isEdited(work)) return unnamed;
  if (source.kind === 'saved') return { ...unnamed, name: source.saved.answer, credit: source.saved.credit };
  if (source.kind === 'kept') return { ...unnamed, name: source.kept.name, credit: source.kept.credit };
  return 'picture' in source ? drawingFrom(source, source.picture, mask, colours) : unnamed;
}

function sameGame(a: Game, b: Game): boolean {
  const names = Object.keys({ ...a, ...b }) as (keyof Game)[];
  return names.every((name) => JSON.stringify(a[name]) === JSON.stringify(b[name]));
}

/** A saved puzzle keeps its numbers for as long as its picture and its game are as they were. */
export function recipeOf(work: Work, gallery: Listed[]): Recipe {
  const { source, game, words, page } = work;
  if (source.kind === 'surprise') {
    const picture = { ...source, colour: work.colours ? true : undefined };
    return { picture, game, words: { title: words.title }, page };
  }
  const settings = { game, words, page, owners: work.owners ?? undefined };
  const drawing = drawingOf(work);
  if (source.kind !== 'saved') return { picture: drawing, ...settings };
  const { saved } = source;
  const name = answerIn(page.lang, gallery, saved);
  if (isEdited(work) || !sameGame(asShown(game), asShown(saved.game)))
    return { picture: { ...drawing, name: drawing.name && name }, ...settings };
  const title = words.title ?? '';
  const reworded = {
    title: title === saved.title ? undefined : title,
    answer: words.answer ?? (name === saved.answer ? undefined : name),
  };
  return { picture: { kind: 'saved', text: saved.text }, ...settings, words: reworded };
}

export function sheetOrderOf({ picture, owners, ...settings }: Recipe): Order {
  return { thing: { kind: 'sheet', picture, owners }, ...settings };
}

export function packRecipeOf({ pack, booklet, page }: Work, gallery: Listed[]): PackRecipe {
  const answers = pack.map(({ saved, source }) => answerIn(page.lang, gallery, saved, source));
  return { puzzles: pack.map(({ saved }) => saved.text), answers, booklet, page };
}

/** Its title goes with the words, where a way out of a refusal can change it. */
export function packOrderOf({ page, booklet, ...rest }: PackRecipe): Order {
  const game = { difficulty: 'normal', seed: booklet.seed };
  return { thing: { kind: 'pack', ...rest, booklet }, game, words: { title: booklet.title || undefined }, page };
}
