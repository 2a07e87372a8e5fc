// From the work to what the server is asked to make.
import type { Game, PackRecipe, Recipe } from '../protocol.js';
import { sameMask } from './mask-edits.js';
import type { Work } from './work.js';

function sameGame(a: Game, b: Game): boolean {
  return (Object.keys({ ...a, ...b }) as (keyof Game)[]).every((name) => a[name] === b[name]);
}

function pictureOf({ source, mask }: Work): Recipe['picture'] {
  if (source.kind === 'surprise') return source;
  const drawing = { kind: 'drawing', mask } as const;
  if (source.kind === 'blank') return { ...drawing, name: '' };
  if (source.kind === 'saved') return { ...drawing, name: source.saved.answer, credit: source.saved.credit };
  const { name, credit, drawings } = source.picture;
  if (source.kind === 'upload') return { ...drawing, name };
  const unedited = drawings.find((drawn) => sameMask(drawn.mask, mask));
  const style = unedited?.chosen ? 'auto' : unedited?.style;
  return { ...drawing, name, credit, builtIn: { source: source.source, style } };
}

/** A saved puzzle keeps its numbers for as long as its picture and its game are as they were. */
export function recipeOf(work: Work): Recipe {
  const { source, mask, game, words, page } = work;
  if (source.kind !== 'saved' || !sameMask(mask, source.saved.mask) || !sameGame(game, source.saved.game)) {
    return { picture: pictureOf(work), game, words, page };
  }
  const title = words.title ?? '';
  const reworded = { title: title === source.saved.title ? undefined : title, answer: words.answer };
  return { picture: { kind: 'saved', text: source.saved.text }, game, words: reworded, page };
}

export function packRecipeOf({ pack, booklet, page }: Work): PackRecipe {
  return { puzzles: pack.map(({ saved }) => saved.text), booklet, page };
}
