import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';
import { projectPath } from '../support/cli.js';

const bare = (path) => path.replace(/\.[jt]sx?$/, '');

/** Imports of types count, and so do those made on first use. */
function importsIn(path, text) {
  const found = text.matchAll(/(?:\bfrom |^import |\bimport\(\s*)'(\.[^']+\.js)'/gm);
  return [...found].map(([, target]) => bare(posix.join(posix.dirname(path), target)));
}

function circlesIn(files) {
  const graph = new Map(Object.entries(files).map(([path, text]) => [bare(path), importsIn(path, text)]));
  const [circles, cleared] = [[], new Set()];
  const visit = (file, trail) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' → '));
    if (trail.includes(file) || cleared.has(file)) return;
    for (const next of graph.get(file)) visit(next, [...trail, file]);
    cleared.add(file);
  };
  for (const file of graph.keys()) visit(file, []);
  return circles;
}

it('finds a circle through a type, a re-export and a late import', () => {
  const files = {
    'a.ts': "import type { B } from './in/b.js';",
    'in/b.tsx': "export {\n  c,\n} from './c.js';",
    'in/c.ts': "const a = await import('../a.js');",
  };
  expect(circlesIn(files)).toEqual(['a → in/b → in/c → a']);
});

it('no file of the source imports itself, by any way round', () => {
  const paths = readdirSync(projectPath('src'), { recursive: true }).filter((path) => /\.tsx?$/.test(path));
  const files = paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(projectPath(`src/${path}`), 'utf8')]);
  expect(files.length).toBeGreaterThan(200);
  expect(circlesIn(Object.fromEntries(files))).toEqual([]);
});
