// What a printer's preflight measures on each page of a finished PDF, by way of pdf.js.
import { getDocument, OPS, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';

const MM = 25.4 / 72;
/** In ems: how far the tails and the capitals of letters reach from the baseline. */
const [TAIL, CAPITAL] = [0.18, 0.71];
/** How many numbers follow each code in a path of pdf.js: move, line, curve, quadratic curve, close. */
const OPERANDS = [2, 2, 6, 4, 0];
const STROKES = [OPS.stroke, OPS.closeStroke, OPS.fillStroke, OPS.closeFillStroke];
const FILLS = [OPS.fill, OPS.fillStroke, OPS.closeFillStroke];

const placed = ([a, b, c, d, e, f], x, y) => [a * x + c * y + e, b * x + d * y + f];

/** The ends of the segments of each subpath. */
function subpathsOf(data, matrix) {
  const subpaths = [];
  for (let i = 0; i < data.length; i += OPERANDS[data[i]] + 1) {
    const end = i + OPERANDS[data[i]];
    if (data[i] === 0) subpaths.push([]);
    if (end > i) subpaths.at(-1).push(placed(matrix, data[end - 1], data[end]));
  }
  return subpaths;
}

function spansOf(points) {
  return [0, 1].map((axis) => [Math.min, Math.max].map((pick) => pick(...points.map((point) => point[axis]))));
}

/** The share of black in a colour that is printed in grey. */
function greyOf(hex) {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  return 1 - (0.299 * red + 0.587 * green + 0.114 * blue) / 255;
}

async function marksOf(page) {
  const [, , width, height] = page.view;
  const clear = { left: Infinity, right: Infinity, top: Infinity, bottom: Infinity };
  const marks = { type: Infinity, smallest: '', line: Infinity, tint: 1, clear, text: '' };
  const ink = (points, reach = 0) => {
    const [[left, right], [bottom, top]] = spansOf(points);
    for (const [edge, room] of Object.entries({ left, bottom, right: width - right, top: height - top }))
      clear[edge] = Math.min(clear[edge], (room - reach) * MM);
  };

  const { fnArray, argsArray } = await page.getOperatorList();
  const stack = [{ matrix: [1, 0, 0, 1, 0, 0], lineWidth: 1, grey: 1 }];
  for (const [i, op] of fnArray.entries()) {
    const args = argsArray[i];
    if (op === OPS.save || op === OPS.paintFormXObjectBegin) stack.push({ ...stack.at(-1) });
    if (op === OPS.restore || op === OPS.paintFormXObjectEnd) stack.pop();
    const state = stack.at(-1);
    if (op === OPS.transform) state.matrix = Util.transform(state.matrix, args);
    if (op === OPS.setLineWidth) state.lineWidth = args[0];
    if (op === OPS.setFillRGBColor) state.grey = greyOf(args[0]);
    if (op === OPS.paintImageXObject) ink([placed(state.matrix, 0, 0), placed(state.matrix, 1, 1)]);
    if (op !== OPS.constructPath || !args[1][0]) continue;
    const stroke = STROKES.includes(args[0]) ? state.lineWidth * Math.hypot(...state.matrix.slice(0, 2)) : undefined;
    const isFilled = FILLS.includes(args[0]) && state.grey > 0.001;
    if (isFilled) marks.tint = Math.min(marks.tint, state.grey);
    for (const points of stroke !== undefined || isFilled ? subpathsOf(args[1][0], state.matrix) : []) {
      ink(points, (stroke ?? 0) / 2);
      // A thin filled box, such as an underline, is a line too.
      marks.line = Math.min(marks.line, stroke ?? Math.min(...spansOf(points).map(([from, to]) => to - from)));
    }
  }

  for (const { str, transform, width: length } of (await page.getTextContent()).items) {
    if (!str.trim()) continue;
    const size = Math.hypot(transform[0], transform[1]);
    ink([placed(transform, 0, -TAIL), placed(transform, length / size, CAPITAL)]);
    if (size < marks.type) Object.assign(marks, { type: size, smallest: str });
    marks.text += `${str.trim()} `;
  }
  return marks;
}

/** For each page: its smallest type and thinnest line in points, its palest fill, and the millimetres clear at each edge. */
export async function readMarks(bytes) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) pages.push(await marksOf(await pdf.getPage(number)));
  const [hasBookmarks, preferences] = [Boolean(await pdf.getOutline()), await pdf.getViewerPreferences()];
  await pdf.destroy();
  return { pages, hasBookmarks, preferences };
}
