// The 12×12 picture that a puzzle hides.

export const GRID = 12;

/** Twelve rows of twelve cells, top row first: `#` is a paint space and `.` is empty. */
export type Mask = readonly string[];

/** Rows and columns count from 0. */
export function maskFrom(painted: (row: number, column: number) => boolean): Mask {
  return Array.from({ length: GRID }, (_, row) =>
    Array.from({ length: GRID }, (_, column) => (painted(row, column) ? '#' : '.')).join(''),
  );
}

/** Centres a picture of up to 12×12 cells. An odd spare cell goes below and to the right. */
export function centredMask(height: number, width: number, painted: (row: number, column: number) => boolean): Mask {
  const top = Math.floor((GRID - height) / 2);
  const left = Math.floor((GRID - width) / 2);
  return maskFrom((row, column) => {
    const [y, x] = [row - top, column - left];
    return y >= 0 && y < height && x >= 0 && x < width && painted(y, x);
  });
}

export function isPainted(mask: Mask, row: number, column: number): boolean {
  return mask[row]?.[column] === '#';
}

export function countSpaces(mask: Mask): number {
  let spaces = 0;
  for (const row of mask) for (const cell of row) if (cell === '#') spaces++;
  return spaces;
}

export function isMask(value: unknown): value is Mask {
  return (
    Array.isArray(value) &&
    value.length === GRID &&
    value.every((row) => typeof row === 'string' && row.length === GRID && /^[#.]+$/.test(row))
  );
}

/** The text mask as dicepress saves it. */
export function formatMask(mask: Mask): string {
  return `${mask.join('\n')}\n`;
}
