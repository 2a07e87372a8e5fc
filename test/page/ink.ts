// Where a page's ink really lies: from the outlines of its glyphs, not from what the layout meant.
import { glyphsOf, runsOf } from '../../src/page/text.js';

const ROTATIONS = { 0: [1, 0], 90: [0, 1], 180: [-1, 0], 270: [0, -1] };

const placed =
  (outer, { x = 0, y = 0, scale = 1, turn = 0 }) =>
  (px, py) => {
    const [cos, sin] = ROTATIONS[turn];
    return outer(x + scale * (px * cos - py * sin), y + scale * (px * sin + py * cos));
  };

/** Shapes turn only by right angles, so two opposite corners tell where a box goes. */
function boundsOf([left, top, right, bottom], transform) {
  const [[x1, y1], [x2, y2]] = [transform(left, top), transform(right, bottom)];
  return { left: Math.min(x1, x2), right: Math.max(x1, x2), top: Math.min(y1, y2), bottom: Math.max(y1, y2) };
}

/** `flat` is x and y in turn. */
function boxAround(flat, reach = 0) {
  if (flat.length === 0) return undefined;
  const box = [Infinity, Infinity, -Infinity, -Infinity];
  flat.forEach((value, i) => {
    box[i % 2] = Math.min(box[i % 2], value - reach);
    box[2 + (i % 2)] = Math.max(box[2 + (i % 2)], value + reach);
  });
  return box;
}

const textBoxes = new WeakMap();

function textBox(shape) {
  const key = shape.runs ?? glyphsOf(shape);
  if (!textBoxes.has(key)) {
    const corners = [];
    let pen = 0;
    for (const run of runsOf(shape)) {
      const { face } = run.font;
      const em = face.unitsPerEm;
      for (const { id, dx, dy, advance } of glyphsOf(run).glyphs) {
        const { minX, minY, maxX, maxY } = face.getGlyph(id).bbox;
        if (maxX > minX) corners.push(pen + dx + minX / em, -dy - maxY / em, pen + dx + maxX / em, -dy - minY / em);
        pen += advance;
      }
    }
    textBoxes.set(key, boxAround(corners));
  }
  return textBoxes.get(key);
}

function outlineBox(shape) {
  const flat = shape.ends ?? shape.points ?? [shape.x, shape.y, shape.x + shape.width, shape.y + shape.height];
  return boxAround(flat, shape.stroke ? shape.lineWidth / 2 : 0);
}

/** Every mark with its bounds in millimetres; text also has its size in points, and its turn on the page. */
export function inkOf(page) {
  const marks = [];
  const visit = (shape, transform, scale, turn) => {
    if (shape.kind === 'group') {
      const inside = placed(transform, shape);
      for (const inner of shape.shapes) visit(inner, inside, scale * (shape.scale ?? 1), turn + (shape.turn ?? 0));
    } else if (shape.kind === 'text') {
      const box = textBox(shape);
      const bounds =
        box && boundsOf(box, placed(transform, { x: shape.x, y: shape.y, turn: shape.turn, scale: shape.size }));
      if (bounds)
        marks.push({
          shape,
          text: shape.text,
          turn: (turn + shape.turn) % 360,
          points: (shape.size * scale * 72) / 25.4,
          ...bounds,
        });
    } else {
      const box = outlineBox(shape);
      if (box) marks.push({ shape, ...boundsOf(box, transform) });
    }
  };
  for (const shape of page.shapes) visit(shape, (x, y) => [x, y], 1, 0);
  return marks;
}

const MARGIN = 6.5;
// The boxes of neighbouring glyphs may touch where their outlines do not.
const TOUCH = 0.05;

export function faultsOf(page) {
  const marks = inkOf(page);
  const faults = marks
    .filter(
      ({ left, top, right, bottom }) => !(Math.min(left, top, page.width - right, page.height - bottom) >= MARGIN),
    )
    .map(({ text, shape }) => `outside the margins: ${text ?? shape.kind}`);
  const texts = marks.filter(({ text }) => text).sort((a, b) => a.top - b.top);
  texts.forEach((a, i) => {
    for (let j = i + 1; j < texts.length && texts[j].top < a.bottom - TOUCH; j++) {
      const b = texts[j];
      if (Math.min(a.right, b.right) - Math.max(a.left, b.left) > TOUCH)
        faults.push(`"${a.text}" overlaps "${b.text}"`);
    }
  });
  return faults;
}

/** The grid is the innermost of the large squares. */
export function gridOn(page) {
  const [grid] = inkOf(page)
    .filter(({ shape, left, right }) => shape.kind === 'rect' && shape.width === shape.height && right - left > 40)
    .map((mark) => ({
      ...mark,
      side: ((mark.right - mark.left) * mark.shape.width) / (mark.shape.width + (mark.shape.lineWidth ?? 0)),
    }))
    .sort((a, b) => a.side - b.side);
  return { ...grid, cell: grid.side / 12 };
}

export const within = (box, mark) =>
  mark.left > box.left && mark.right < box.right && mark.top > box.top && mark.bottom < box.bottom;
export const textsOn = (page) => inkOf(page).flatMap(({ text }) => text ?? []);
