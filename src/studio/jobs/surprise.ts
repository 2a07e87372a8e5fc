// Finds surprises that were not printed lately. It does so by its seed, so the command line still makes the same sheets.
import { host } from '../../core/host.js';
import type { Mask } from '../../core/mask.js';
import { shortCode } from '../../core/random.js';
import { maskOf } from '../../games/paint/puzzle.js';
import { secretPictures } from '../../make/sheet.js';
import { surprisePictures } from '../../picture/source.js';
import { type Content, type GameSettings, type PrintRequest, pictureCode } from '../request.js';
import { make } from './make.js';

const SEEDS_TRIED = 150;
/** In pictures. */
const MOST_WEIGHED = 100;

const nthSeed = (seed: string, i: number): string => (i === 0 ? seed : shortCode(`${seed} ${i}`, 6));

/** The seed whose booklet has the fewest of the pictures `lately`. Weighing is slow, so it waits for a good shuffle. */
async function bookletSeed(
  { count, theme, colour, crayons }: Content<'booklet'>,
  game: GameSettings,
  lately: string[],
  signal: AbortSignal,
): Promise<string> {
  const options = { ...game, theme, colour, crayons };
  const repeatsIn = (pictures: { mask: Mask }[]): number =>
    pictures.slice(0, count).filter(({ mask }) => lately.includes(pictureCode(mask))).length;
  let best = { seed: game.seed, repeats: Infinity };
  for (let i = 0, weighed = 0; i < SEEDS_TRIED && weighed < MOST_WEIGHED && best.repeats > 0; i++) {
    const seed = nthSeed(game.seed, i);
    await host().pause();
    signal.throwIfAborted();
    if (repeatsIn(await surprisePictures(seed, options)) >= best.repeats) continue;
    const repeats = repeatsIn(await secretPictures(seed, options, count));
    weighed += count;
    if (repeats < best.repeats) best = { seed, repeats };
  }
  return best.seed;
}

/** Its own seed, or one whose picture is not among the codes `lately`, or else is as near their end as any. */
export async function unprintedSeed(
  { request, lately }: { request: PrintRequest; lately: string[] },
  signal: AbortSignal,
): Promise<string> {
  const { content, game } = request;
  if (content.kind === 'booklet') return bookletSeed(content, game, lately, signal);
  if (content.kind !== 'sheet' || content.picture.kind !== 'surprise' || lately.length === 0) return game.seed;
  const { kind, ...fromGallery } = content.picture;
  const ageOf = (code: string): number => (lately.includes(code) ? lately.indexOf(code) : Infinity);
  let best = { seed: game.seed, age: -1 };
  for (let i = 0; i < SEEDS_TRIED && best.age < Infinity; i++) {
    const seed = nthSeed(game.seed, i);
    const [first] = await secretPictures(seed, { ...game, ...fromGallery }, 1);
    if (i > 0 && ageOf(pictureCode(first.mask)) <= best.age) continue;
    // The first picture may not fit, and then the sheet has another.
    const { puzzles = [] } = await make({ ...request, game: { ...game, seed } }, signal);
    const age = ageOf(pictureCode(maskOf(puzzles[0])));
    if (age > best.age) best = { seed, age };
  }
  return best.seed;
}
