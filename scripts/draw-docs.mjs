// Redraws the pages that the README and the docs show. Build first.
import { execFileSync } from 'node:child_process';
import sharp from 'sharp';
import {
  cataloguePrintout,
  listPictures,
  loadLayout,
  loadPicture,
  makeMural,
  makePack,
  makePuzzle,
  puzzlePrintout,
  renderPng,
  TEMPLATES,
} from '../dist/index.js';
import { projectPath } from './bundle.mjs';

const PAGE = { paper: 'a4', lang: 'en' };
const [GAP, BACKDROP] = [24, '#e4eaf0'];

const pagesOf = ({ documents }) => documents.flatMap(({ document }) => [...document.pages()]);
const drawn = (pages, dotsPerInch) => Promise.all(pages.map((page) => renderPng(page, dotsPerInch)));

async function saveSideBySide(name, pictures) {
  const sizes = await Promise.all(pictures.map((picture) => sharp(picture).metadata()));
  const height = Math.max(...sizes.map((size) => size.height)) + 2 * GAP;
  let width = GAP;
  const placed = pictures.map((input, i) => {
    const left = width;
    width += sizes[i].width + GAP;
    return { input, left, top: Math.round((height - sizes[i].height) / 2) };
  });
  await sharp({ create: { width, height, channels: 3, background: BACKDROP } })
    .composite(placed)
    .png({ palette: true, colours: 256, dither: 0, effort: 10 })
    .toFile(projectPath(`docs/img/${name}.png`));
}

const layout = await loadLayout(PAGE);
const cat = projectPath('images/examples/cat.png');
const { puzzle } = makePuzzle(await loadPicture(cat), { seed: 'whiskers' });
const source = await sharp(cat).resize(520, 520, { fit: 'inside' }).toBuffer();
await saveSideBySide('picture-sheet-answer', [source, ...(await drawn(pagesOf(puzzlePrintout([puzzle], layout)), 75))]);

const coloured = makePuzzle(await loadPicture('owl', { colour: true }), { seed: 'hoot' }).puzzle;
await saveSideBySide('colour', await drawn(pagesOf(puzzlePrintout([coloured], layout)), 75));

const comparison = projectPath('out/images-colour.png');
execFileSync(process.execPath, [projectPath('dist/cli/bin.js'), 'preview', cat, '--colour', '-o', comparison]);
await saveSideBySide('images-colour', [await sharp(comparison).resize(1200).toBuffer()]);

const mural = await makeMural(cat, layout, { colour: true, tiles: { columns: 2, rows: 3 }, seed: 'purr' });
const muralPages = pagesOf(puzzlePrintout(mural.puzzles, layout));
await saveSideBySide('mural', await drawn([muralPages[2], ...muralPages.slice(6, 8)], 70));

const layouts = await Promise.all(TEMPLATES.map((template) => loadLayout({ ...PAGE, template })));
await saveSideBySide(
  'templates',
  await drawn(
    layouts.map((look) => pagesOf(puzzlePrintout([puzzle], look))[0]),
    60,
  ),
);

const sheetOf = async (name, colour, options, page = layout) =>
  pagesOf(
    puzzlePrintout([makePuzzle(await loadPicture(name, { colour }), { seed: name, ...options }).puzzle], page),
  )[0];
const forPlayers = [
  await sheetOf('snail', false, { seats: ['junior', 'hard'] }),
  await sheetOf('duck', true, { junior: true }),
  await sheetOf('castle', false, { players: 4 }, layouts[TEMPLATES.indexOf('colourful')]),
];
await saveSideBySide('players', await drawn(forPlayers, 75));

const corners = ['gilt', 'leaves', 'dabs', 'jewels', 'halloween', 'christmas', 'easter', 'space', 'sea'].map(
  async (frame) => {
    const [page] = pagesOf(puzzlePrintout([puzzle], { ...layout, look: layout.look.withFrame(frame) }));
    return sharp(await renderPng(page, 110))
      .extract({ left: 735, top: 710, width: 130, height: 245 })
      .toBuffer();
  },
);
await saveSideBySide('frames', await Promise.all(corners));

const sources = ['giraffe', 'sailboat', 'cherries', 'crab', 'rocket', 'umbrella', 'snail', 'castle', 'duck'];
const options = {
  ...PAGE,
  template: 'colourful',
  seed: 'shown',
  tens: 0,
  challenges: 2,
  advanced: true,
};
const pack = pagesOf((await makePack(sources, options)).booklet.printout);
await saveSideBySide('pack', await drawn([pack[0], pack[2], pack.at(-2), pack.at(-1)], 60));

await saveSideBySide('catalogue', await drawn(pagesOf(cataloguePrintout(await listPictures(), layout)), 80));
