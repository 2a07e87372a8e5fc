// A puzzle for a booklet's cover. It is of the kind that the booklet holds, and shows none of its pictures.

import { inOneCrayon } from '../../core/crayons.js';
import { asInputProblem } from '../../core/errors.js';
import { countSpaces } from '../../core/mask.js';
import { shortCode } from '../../core/random.js';
import { type Puzzle, playerCountsOf } from '../../games/paint/puzzle.js';
import { shortlist } from '../../games/paint/shortlist.js';
import { type GalleryPicture, galleryCells, shuffledGallery } from '../../picture/1-source/gallery.js';
import { makePuzzle } from '../make-puzzle.js';

const [LIKEABLE_THEME, FEW] = ['animals', 6];
/** For a pack of its maker's own pictures, or one that leaves none in the gallery. */
const QUESTION_MARK = [
  '............',
  '....####....',
  '...######...',
  '..###..###..',
  '..##....##..',
  '.......###..',
  '......###...',
  '.....###....',
  '.....##.....',
  '............',
  '.....##.....',
  '.....##.....',
];

/** `shown` has the gallery picture of each puzzle that has one. */
export async function coverSample(
  puzzles: readonly Puzzle[],
  shown: readonly (GalleryPicture | undefined)[],
  theme: string | undefined,
  seed: string,
): Promise<Puzzle | undefined> {
  const [first] = puzzles;
  if (!first) return undefined;
  const colour = puzzles.some(({ colours }) => colours);
  const patches = puzzles.some((puzzle) => puzzle.patches);
  const counts = playerCountsOf(first);
  const players = counts.length === 1 ? counts[0] : undefined;
  const options = {
    seed: shortCode(`${seed} cover`, 8),
    difficulty: first.difficulty,
    upright: first.upright,
    players,
    patches,
  };
  const answers = new Set(puzzles.map(({ answer }) => answer.toLowerCase()));
  const isSpare = (picture: GalleryPicture): boolean =>
    !shown.includes(picture) &&
    ![picture.name, ...Object.values(picture.translations)].some((name) => answers.has(name));
  const gallery = shown.every(Boolean) ? await shuffledGallery(options.seed, theme ?? LIKEABLE_THEME) : [];
  const spare = gallery.filter(isSpare).map((picture) => galleryCells(picture, colour));
  // Of a few, the fullest is the easiest to tell before it is finished.
  const fullest = spare.slice(0, FEW).sort((a, b) => countSpaces(b.mask) - countSpaces(a.mask));
  const question = { mask: QUESTION_MARK, colours: colour ? inOneCrayon(QUESTION_MARK, 'O') : undefined };
  for (const picture of [...shortlist([...fullest, ...spare.slice(FEW)], options, 1).slice(0, 1), question]) {
    try {
      return makePuzzle(picture, options).puzzle;
    } catch (error) {
      asInputProblem(error);
    }
  }
  return undefined;
}
