import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/list.js';
import { projectPath } from '../support/cli.js';

function filesNaming(folder: string, game: string) {
  const files = readdirSync(projectPath(folder), { recursive: true }).filter((file) => file.endsWith('.ts'));
  const naming = new RegExp(`['/]${game}['/.]`);
  return files.filter((file) => naming.test(readFileSync(projectPath(`${folder}/${file}`), 'utf8')));
}

test('every game in the folder is in the list', () => {
  const folders = readdirSync(projectPath('src/games'), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).sort()).toEqual(GAMES.toSorted());
});

test.each(GAMES)('%s is not named by the booklet, by page/ or by another game', (game) => {
  const others = GAMES.filter((other) => other !== game).map((other) => `src/games/${other}`);
  expect(filesNaming(`src/games/${game}`, game)).toContain('printed.ts');
  expect(['src/make/booklet', 'src/page', ...others].flatMap((folder) => filesNaming(folder, game))).toEqual([]);
});
