// A request's pages: one to look at, all to print, as files, or to keep.
import { host } from '../../core/host.js';
import { colouredMaskOf, maskOf } from '../../games/paint/puzzle.js';
import type { Document } from '../../page/page.js';
import { renderSvg } from '../../render/svg.js';
import type { Download, FileKind, Kept, Part, Preview, PrintedPages } from '../calls.js';
import type { PrintRequest } from '../request.js';
import { maskDownload, pdfDownload, puzzlesDownload } from './download.js';
import { type Made, make } from './make.js';
import { asSaved } from './saved.js';

interface Asked {
  request: PrintRequest;
  part?: Part;
}

const AS_ON_SCREEN = { outlinesOnly: true };

function documentOf({ printout: { documents } }: Made, part?: Part): Document {
  return (documents.find(({ suffix }) => suffix === part) ?? documents[0]).document;
}

/** The way to each file that it has. */
function filesOf({ content }: PrintRequest, made: Made): Map<FileKind, () => Download | Promise<Download>> {
  const { printout, puzzles = [], input } = made;
  const [first] = puzzles;
  const answers = printout.documents.findIndex(({ suffix }) => suffix === 'answers');
  const files: ReturnType<typeof filesOf> = new Map([['pages', () => pdfDownload(printout)]]);
  if (answers > 0) files.set('answers', () => pdfDownload(printout, answers));
  if (first) files.set('puzzles', () => puzzlesDownload(puzzles));
  if (content.kind === 'sheet' && content.picture.kind !== 'surprise')
    files.set('mask', () => maskDownload({ mask: maskOf(first), colours: colouredMaskOf(first) }));
  if (input) files.set('input', () => input);
  return files;
}

export async function preview(asked: Asked & { page?: number }, signal: AbortSignal): Promise<Preview> {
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

export async function pagesToPrint({ request, part }: Asked, signal: AbortSignal): Promise<PrintedPages> {
  const document = documentOf(await make(request, signal), part);
  const [{ width, height }] = document.pages();
  const svgs: string[] = [];
  for (const page of document.pages()) {
    svgs.push(renderSvg(page, AS_ON_SCREEN));
    await host().pause();
    signal.throwIfAborted();
  }
  return { svgs, paper: { width, height } };
}

export async function download(
  { request, file }: { request: PrintRequest; file: FileKind },
  signal: AbortSignal,
): Promise<Download> {
  const { content } = request;
  // A drawing can be saved even while it makes no puzzle.
  if (file === 'mask' && 'picture' in content && content.picture.kind === 'drawing')
    return maskDownload(content.picture);
  const write = filesOf(request, await make(request, signal)).get(file);
  if (!write) throw new Error(`These pages come with no ${file}.`);
  return write();
}

export async function keep(request: PrintRequest, signal: AbortSignal): Promise<Kept> {
  const { printout, puzzles = [], booklet } = await make(request, signal);
  const sheets = puzzles.map(asSaved);
  const saved = sheets.map(({ text }) => text);
  let { content } = request;
  if (booklet) content = { kind: 'pack', puzzles: saved, booklet: { ...booklet, order: 'given' } };
  else if (saved.length > 0) content = { kind: 'reprint', puzzles: saved };
  return { request: { ...request, content }, name: printout.name, sheets };
}
