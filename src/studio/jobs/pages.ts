// A request's pages: one to look at, all to print, as files, to keep, or in figures.
import { host } from '../../core/host.js';
import { playerOf } from '../../games/paint/levels.js';
import { winCurves } from '../../games/paint/measure.js';
import { oddsPercent } from '../../games/paint/pages/answer.js';
import { colouredMaskOf, maskOf, paintSpaces, playerCountsOf, puzzleId, squaresOf } from '../../games/paint/puzzle.js';
import { diceAt } from '../../games/paint/seating.js';
import { chancesOf } from '../../games/paint/stated-odds.js';
import { loadLayout } from '../../make/layout.js';
import { clearMargins } from '../../page/imposition.js';
import type { Document } from '../../page/page.js';
import { renderSvg } from '../../render/svg.js';
import type { PrintRequest } from '../request.js';
import { asSaved, type Download, maskDownload, pdfDownload, puzzlesDownload } from './files.js';
import { type Made, make } from './make.js';

/** What is handed out, or its answers where they are separate. */
export type Part = 'pages' | 'answers';
/** A part is a PDF, `puzzles` is the saved puzzles, `mask` a sheet's picture, and `input` what the command line reads. */
export type FileKind = Part | 'picture-credits' | 'puzzles' | 'mask' | 'input';
type Asked = { request: PrintRequest; part?: Part };

const AS_ON_SCREEN = { outlinesOnly: true };

function documentOf({ printout: { documents } }: Made, part?: Part): Document {
  return (documents.find(({ suffix }) => suffix === part) ?? documents[0]).document;
}

/** The way to each file that it has. */
function filesOf({ content }: PrintRequest, made: Made): Map<FileKind, () => Download | Promise<Download>> {
  const { printout, puzzles = [], input } = made;
  const [first] = puzzles;
  const files: ReturnType<typeof filesOf> = new Map([['pages', () => pdfDownload(printout)]]);
  for (const [i, { suffix }] of printout.documents.entries())
    if (suffix === 'answers' || suffix === 'picture-credits') files.set(suffix, () => pdfDownload(printout, i));
  if (first) files.set('puzzles', () => puzzlesDownload(puzzles));
  if (content.kind === 'sheet' && content.picture.kind !== 'surprise')
    files.set('mask', () => maskDownload({ mask: maskOf(first), colours: colouredMaskOf(first) }));
  if (input) files.set('input', () => input);
  return files;
}

/** Pages count from 0. The last stands in for any beyond it. */
export async function preview(asked: Asked & { page?: number }, signal: AbortSignal) {
  const made = await make(asked.request, signal);
  const document = documentOf(made, asked.part);
  const page = Math.min(asked.page ?? 0, document.pageCount - 1);
  let [index, svg] = [0, ''];
  for (const each of document.pages()) {
    if (index++ < page) continue;
    svg = renderSvg(each, AS_ON_SCREEN);
    break;
  }
  const command = { line: made.line, needs: made.input?.name };
  const files = [...filesOf(asked.request, made).keys()];
  return { svg, page, pages: document.pageCount, files, advice: made.advice ?? [], command };
}

export async function pagesToPrint({ request, part }: Asked, signal: AbortSignal) {
  const document = documentOf(await make(request, signal), part);
  const layout = await loadLayout(request.page);
  const svgs: string[] = [];
  for (const page of document.pages()) {
    svgs.push(renderSvg(page, AS_ON_SCREEN));
    await host().pause();
    signal.throwIfAborted();
  }
  return { svgs, paper: layout.paper, clear: clearMargins(layout) };
}

export async function download({ request, file }: Asked & { file: FileKind }, signal: AbortSignal): Promise<Download> {
  const { content } = request;
  // A drawing can be saved even while it makes no puzzle.
  if (file === 'mask' && 'picture' in content && content.picture.kind === 'drawing')
    return maskDownload(content.picture);
  const write = filesOf(request, await make(request, signal)).get(file);
  if (!write) throw new Error(`These pages come with no ${file}.`);
  return write();
}

/** The request that it gives prints the same again from saved puzzles, whatever becomes of the generator or gallery. */
export async function keep(request: PrintRequest, signal: AbortSignal) {
  const { printout, puzzles = [], booklet } = await make(request, signal);
  const sheets = puzzles.map(asSaved);
  const saved = sheets.map(({ text }) => text);
  let { content } = request;
  if (booklet) content = { kind: 'pack', puzzles: saved, booklet: { ...booklet, order: 'given' } };
  else if (saved.length > 0) content = { kind: 'reprint', puzzles: saved };
  return { request: { ...request, content }, name: printout.name, sheets };
}

/** What the workbench shows of a single sheet. Of a surprise, it tells no more than the printed sheet does. */
export async function measure(request: PrintRequest, signal: AbortSignal) {
  const [{ content }, { sheet }] = [request, await make(request, signal)];
  if (!sheet || content.kind !== 'sheet') throw new Error('Only a single sheet is measured.');
  const { puzzle, numbering, dealtId } = sheet;
  const [curves, chances, player, counts] = [
    winCurves(puzzle),
    chancesOf(puzzle),
    playerOf(puzzle),
    playerCountsOf(puzzle),
  ];
  // A curve is the share of games won within 0, 1, 2… turns. An edited puzzle states no percent.
  const odds = counts.map((players) => {
    const [casual, steady] = [chances.casual?.[players], chances.steady?.[players]].map(
      (share) => share && oddsPercent(share),
    );
    return {
      players,
      turns: puzzle.turns[players] as number,
      percents: { casual, steady },
      curve: curves[players] as number[],
    };
  });
  const dice = Array.from({ length: counts[0] }, (_, seat) => diceAt(puzzle, seat));
  const spaces = paintSpaces(puzzle).map((space) => ({ ...space, squares: squaresOf(puzzle, space) }));
  const numbers = spaces.map(({ number }) => number);
  const sums = { least: Math.min(...numbers), most: Math.max(...numbers) };
  const told = content.picture.kind !== 'surprise' && { answer: puzzle.answer, owners: { sheet: dealtId, spaces } };
  return {
    id: puzzleId(puzzle),
    spaces: spaces.length,
    sums,
    numbering,
    odds,
    player,
    dice,
    stars: puzzle.stars,
    ...told,
  };
}
