// Ways to look at rows of crayon letters.
type Cells = readonly string[];

/** In the order of the alphabet. */
export const crayons = (cells: Cells) => [...new Set(cells.join('').replaceAll('.', ''))].sort().join('');

export const count = (cells: Cells, letter: string) => cells.join('').split(letter).length - 1;

export function places(cells: Cells, letter: string): { x: number; y: number }[] {
  return cells.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === letter ? { x, y } : [])));
}

/** The sizes of the groups of that letter that touch, if only at a corner. */
export function pieces(cells: Cells, letter: string): number[] {
  const left = cells.map((row) => [...row]);
  const take = (x: number, y: number): number => {
    if (left[y]?.[x] !== letter) return 0;
    left[y][x] = ' ';
    return [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => take(x + dx, y + dy))).reduce((a, b) => a + b, 1);
  };
  return places(cells, letter)
    .map(({ x, y }) => take(x, y))
    .filter(Boolean);
}
