import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import * as api from '../../src/index.js';
import { projectPath } from '../support/cli.js';

const manual = readFileSync(projectPath('docs/api.md'), 'utf8');
const documented = [...manual.matchAll(/^\| (`.*?`) \|/gm)].flatMap(([, cell]) =>
  cell.match(/(?<=(?:^|, )`(?:new )?)\w+(?=[(`])/g),
);

it('documents every export, and nothing else', () => {
  expect([...documented, 'DicepressError'].sort()).toEqual(Object.keys(api).sort());
});
