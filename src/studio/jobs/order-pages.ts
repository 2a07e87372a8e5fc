// An order's pages: one to look at, all to print, or as files.
import { DicepressError } from '../../core/errors.js';
import { type LeafReply, ORDER_FILES, type Order, type OrderFile, type PrintReply } from '../orders.js';
import type { Download } from '../protocol.js';
import { pdfDownload, puzzlesDownload } from './download.js';
import type { Errand } from './errand.js';
import { type Made, makeOrder } from './order.js';
import { pageSvgs } from './pages.js';

/** The way to each file that it has. */
function filesOf({ printout, puzzles, input }: Made): Partial<Record<OrderFile, () => Promise<Download>>> {
  const answers = printout.documents.findIndex(({ suffix }) => suffix === 'answers');
  return {
    pages: () => pdfDownload(printout),
    ...(answers > 0 && { answers: () => pdfDownload(printout, answers) }),
    ...(puzzles?.length && { puzzles: async () => puzzlesDownload(puzzles) }),
    ...(input && { input: async () => input }),
  };
}

export async function describeLeaf(asked: { order: Order; leaf: number }, errand: Errand): Promise<LeafReply> {
  const made = await makeOrder(asked.order, errand);
  const { printout, advice = [], line, input } = made;
  const { document } = printout.documents[0];
  const leaf = Math.min(asked.leaf, document.pageCount - 1);
  return {
    svg: pageSvgs(document, leaf)[0],
    leaf,
    pages: document.pageCount,
    files: ORDER_FILES.filter((file) => filesOf(made)[file]),
    advice,
    command: line ? { line, needs: input && { file: 'input', name: input.name } } : undefined,
  };
}

export async function pagesToPrint(order: Order, errand: Errand): Promise<PrintReply> {
  const { document } = (await makeOrder(order, errand)).printout.documents[0];
  const [{ width, height }] = document.pages();
  return { svgs: pageSvgs(document, 0, document.pageCount), paper: { width, height } };
}

export async function orderFile({ order, file }: { order: Order; file: OrderFile }, errand: Errand): Promise<Download> {
  const download = filesOf(await makeOrder(order, errand))[file];
  if (!download) throw new DicepressError(`These pages come with no ${file}; download the pages themselves.`);
  return download();
}
