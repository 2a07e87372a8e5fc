// What a browser's worker would hold: the engine, and a host with no files, threads or images.
import { zlibSync } from 'fflate';
import { setHost } from '../../src/core/host.js';
import { loadLayout } from '../../src/make/layout.js';
import { makePack } from '../../src/make/pack/pack.js';
import { paintPictures } from '../../src/make/paint.js';
import { puzzlePrintout } from '../../src/make/printouts.js';
import { renderPdf } from '../../src/render/printout.js';

export async function run(assets, source, options) {
  setHost({
    assets,
    compression: { deflate: zlibSync },
    locale: { paper: () => 'a4', language: () => 'en' },
    pause: async () => {},
  });
  const layout = await loadLayout({});
  const { made, problems } = await paintPictures([source, 'photos/cat.png'], layout, options);
  const { puzzle } = made[0];
  const pdf = await renderPdf(puzzlePrintout([puzzle], layout, { answers: 'none' }).documents[0].document);
  const { puzzles } = await makePack([], { ...options, count: 2 });
  return { pdf, json: JSON.stringify({ puzzle, puzzles, problems: problems.map(({ message }) => message) }) };
}
