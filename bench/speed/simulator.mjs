// The simulator against the plain one in the tests.
import { readFileSync } from 'node:fs';
import { importSource, projectPath } from '../../scripts/bundle.mjs';
import { medians, report } from '../measure.mjs';

export default async function () {
  const { createRandom, simulate, Stream, dealOf, playPlainGame } = await importSource(
    'src/core/random.ts',
    'src/games/paint/simulator/simulate.ts',
    'src/games/paint/simulator/stream.ts',
    'src/games/paint/spaces.ts',
    'test/games/paint/plain-game.ts',
  );
  const puzzle = JSON.parse(readFileSync(projectPath('test/fixtures/note.json'), 'utf8'));
  const stream = new Stream(createRandom('bench'));
  const [fastGames, plainGames] = [100_000, 500];
  for (const player of ['steady', 'casual']) {
    const [fast, plain] = medians(3, [
      () => simulate({ deal: dealOf(puzzle), players: 4, player, rerolls: puzzle.rerolls }, fastGames, stream),
      () => Array.from({ length: plainGames }, () => playPlainGame(puzzle, 4, player, stream)),
    ]);
    const ratio = plain / plainGames / (fast / fastGames);
    report(
      `simulator, ${player}: speed-up on the plain one`,
      ratio,
      { least: 20 },
      `${Math.round(fastGames / fast)} games a second`,
    );
  }
}
