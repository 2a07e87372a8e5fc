import { constants, createContext, runInContext } from 'node:vm';
import { build } from 'rolldown';
import { expect, it } from 'vitest';
import { loadLayout, makePack, paintPictures, puzzleId } from '../../src/index.js';
import { assets } from '../../src/node/assets.js';
import { projectPath } from '../support/cli.js';
import { gridOf, readPdf } from '../support/read-pdf.js';

it('bundled for a browser and run with nothing of Node, the engine makes the same sheets', async () => {
  const unresolved = [];
  const { output } = await build({
    input: projectPath('test/portable/worker.ts'),
    platform: 'browser',
    write: false,
    // pdfkit names its colour profile by this, though it reads nothing.
    transform: { define: { 'import.meta.url': '"file:///dicepress"' } },
    output: { format: 'iife', name: 'engine', codeSplitting: false },
    onLog: (_, { code, message }) => code === 'UNRESOLVED_IMPORT' && unresolved.push(message),
  });
  expect(unresolved).toEqual([]);

  // A context made from an object reaches its globals through a slow interceptor.
  const context = createContext(constants.DONT_CONTEXTIFY);
  Object.assign(context, { TextDecoder, TextEncoder, URL, atob, btoa, crypto, queueMicrotask, structuredClone });
  // There is no host yet, so an asset read on import would throw here.
  runInContext(output[0].code, context);
  const Bytes = runInContext('Uint8Array', context);
  const options = { seed: 'portable', difficulty: 'easy', patches: false };
  const handed = { list: assets.list, read: (path) => new Bytes(assets.read(path)) };
  const { pdf, json } = await context.engine.run(handed, 'owl', options);

  const { puzzle } = (await paintPictures(['owl'], await loadLayout({ lang: 'en' }), options)).made[0];
  const { puzzles } = await makePack([], { ...options, count: 2, lang: 'en' });
  const problems = [expect.stringContaining('photos/cat.png: files cannot be opened')];
  expect(JSON.parse(json)).toEqual({ puzzle, puzzles, problems });
  const [page] = (await readPdf(Buffer.from(pdf))).pages;
  expect(gridOf(page).numbers).toEqual(puzzle.numbers);
  expect(page.text).toContain(puzzleId(puzzle).toUpperCase());
});
