// Where a page's ink really lies: from the outlines of its glyphs, not from what the layout meant.
const ROTATIONS = { 0: [1, 0], 90: [0, 1], 180: [-1, 0], 270: [0, -1] };

const placed =
  (outer, { x = 0, y = 0, scale = 1, turn = 0 }) =>
  (px, py) => {
    const [cos, sin] = ROTATIONS[turn];
    return outer(x + scale * (px * cos - py * sin), y + scale * (px * sin + py * cos));
  };

function boundsOf(points, transform) {
  const corners = points.map(([x, y]) => transform(x, y));
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

function glyphCorners({ font, text }) {
  const em = font.face.unitsPerEm;
  const corners = [];
  let pen = 0;
  for (const { id, dx, dy, advance } of font.shape(text).glyphs) {
    const { minX, minY, maxX, maxY } = font.face.getGlyph(id).bbox;
    if (maxX > minX) corners.push([pen + dx + minX / em, -dy - maxY / em], [pen + dx + maxX / em, -dy - minY / em]);
    pen += advance;
  }
  return corners;
}

function outlinePoints(shape) {
  const reach = shape.stroke ? shape.lineWidth / 2 : 0;
  const corners = shape.boxes?.map((number, i, all) => (i % 4 < 2 ? number : number + all[i - 2]));
  const flat = corners ??
    shape.ends ??
    shape.points ?? [shape.x, shape.y, shape.x + shape.width, shape.y + shape.height];
  const points = [];
  for (let i = 0; i < flat.length; i += 2) {
    points.push([flat[i] - reach, flat[i + 1] - reach], [flat[i] + reach, flat[i + 1] + reach]);
  }
  return points;
}

/** Every mark with its bounds in millimetres; text also has its size in points. */
export function inkOf(page) {
  const marks = [];
  const visit = (shape, transform, scale) => {
    if (shape.kind === 'group') {
      for (const inner of shape.shapes) visit(inner, placed(transform, shape), scale * (shape.scale ?? 1));
    } else if (shape.kind === 'text') {
      const corners = glyphCorners(shape);
      const bounds = boundsOf(corners, placed(transform, { ...shape, scale: shape.size }));
      if (corners.length) marks.push({ shape, text: shape.text, points: (shape.size * scale * 72) / 25.4, ...bounds });
    } else if (outlinePoints(shape).length) marks.push({ shape, ...boundsOf(outlinePoints(shape), transform) });
  };
  for (const shape of page.shapes) visit(shape, (x, y) => [x, y], 1);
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
