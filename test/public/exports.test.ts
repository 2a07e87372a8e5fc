import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import * as api from '../../src/index.js';
import { projectPath } from '../support/cli.js';

const read = (path) => readFileSync(projectPath(path), 'utf8');
const [manual, deprecatedPart] = read('docs/api.md').split('## Deprecated');
const documented = [...manual.matchAll(/^\| (`.*?`) \|/gm)].flatMap(([, cell]) =>
  cell.match(/(?<=(?:^|, )`(?:new )?)\w+(?=[(`])/g),
);
const deprecated = deprecatedPart.match(/(?<=`)\w+(?=`)/g);

it('documents every export, and nothing else', () => {
  expect([...documented, ...deprecated, 'DicepressError'].sort()).toEqual(Object.keys(api).sort());
});

it('marks the helpers that the docs call deprecated', () => {
  const marked = read('src/public/deprecated.ts').matchAll(/@deprecated.*\nexport \w+ (\w+)/g);
  expect([...marked].map(([, name]) => name).sort()).toEqual(deprecated.toSorted());
});
