// What colour and murals add to a mask: crayons, speckle and a ground. It shares no code with what it judges.

const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]));
const LARGEST_SPARKLE = 5;

/** The groups of painted cells that have one letter and touch, if only at a corner. */
function piecesOf(rows) {
  const left = rows.map((row) => [...row]);
  return rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => {
      if (left[y][x] === '.') return [];
      const piece = [[x, y]];
      left[y][x] = '.';
      for (const [u, v] of piece) {
        for (const [dx, dy] of AROUND) {
          if (left[v + dy]?.[u + dx] !== letter) continue;
          left[v + dy][u + dx] = '.';
          piece.push([u + dx, v + dy]);
        }
      }
      return [piece];
    }),
  );
}

/** A mural's mask without its border and sparkles. Loose parts of the subject that are as small go too. */
export function withoutGround(mask) {
  const isOuter = ([x, y]) => x % (mask[0].length - 1) === 0 || y % (mask.length - 1) === 0;
  const cells = mask.map((row) => [...row]);
  const ground = piecesOf(mask).filter((piece) => piece.length <= LARGEST_SPARKLE || piece.every(isOuter));
  for (const [x, y] of ground.flat()) cells[y][x] = '.';
  return cells.map((row) => row.join(''));
}

/** Means for each picture. A lone cell touches none of its own crayon: an eye, or else speckle. */
export function describeColours(pictures) {
  const mean = (count) => (pictures.reduce((sum, rows) => sum + count(rows), 0) / pictures.length).toFixed(1);
  const crayons = mean((rows) => new Set(rows.join('').replaceAll('.', '')).size);
  return `${crayons} crayons, ${mean((rows) => piecesOf(rows).filter(({ length }) => length === 1).length)} lone cells`;
}
