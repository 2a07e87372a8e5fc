// A TypeScript user's program. It is type-checked and then run, beside an installed dicepress.
import {
  DicepressError,
  loadLayout,
  loadPicture,
  makePack,
  makePuzzle,
  type Puzzle,
  puzzlePrintout,
  savePrintout,
} from 'dicepress';

const puzzle: Puzzle = makePuzzle(await loadPicture('cat'), { difficulty: 'easy', seed: 'a' }).puzzle;
const layout = await loadLayout({ paper: 'a4', template: 'colourful' });
await savePrintout(puzzlePrintout([puzzle], layout), { out: 'from the api.pdf' });

// Large enough for worker threads.
const { booklet } = await makePack(['owl'], { count: 60, jobs: 2 });

let refusal: string | undefined;
try {
  // @ts-expect-error The types are real: there is no such difficulty.
  makePuzzle(await loadPicture('cat'), { difficulty: 'impossible' });
} catch (error) {
  if (error instanceof DicepressError) refusal = error.kind;
}
console.log(JSON.stringify({ answer: puzzle.answer, sheets: booklet?.puzzles.length, refusal }));
