// Finds a surprise that was not printed lately. It does so by its seed, so the command line still makes the same sheet.
import { shortCode } from '../../core/random.js';
import { maskOf } from '../../games/paint/puzzle.js';
import { secretPictures } from '../../make/sheet.js';
import { type PrintRequest, pictureCode } from '../request.js';
import { make } from './make.js';

const SEEDS_TRIED = 150;

/** Its own seed, or one whose picture is not among the codes `lately`, or else is as near their end as any. */
export async function unprintedSeed(
  { request, lately }: { request: PrintRequest; lately: string[] },
  signal: AbortSignal,
): Promise<string> {
  const { content, game } = request;
  if (content.kind !== 'sheet' || content.picture.kind !== 'surprise' || lately.length === 0) return game.seed;
  const { kind, ...fromGallery } = content.picture;
  const ageOf = (code: string): number => (lately.includes(code) ? lately.indexOf(code) : Infinity);
  let best = { seed: game.seed, age: -1 };
  for (let i = 0; i < SEEDS_TRIED && best.age < Infinity; i++) {
    const seed = i === 0 ? game.seed : shortCode(`${game.seed} ${i}`, 6);
    const [first] = await secretPictures(seed, { ...game, ...fromGallery }, 1);
    if (i > 0 && ageOf(pictureCode(first.mask)) <= best.age) continue;
    // The first picture may not fit, and then the sheet has another.
    const { puzzles = [] } = await make({ ...request, game: { ...game, seed } }, signal);
    const age = ageOf(pictureCode(maskOf(puzzles[0])));
    if (age > best.age) best = { seed, age };
  }
  return best.seed;
}
