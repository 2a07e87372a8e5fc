// The sizes past which input is refused. docs/formats.md lists them for users.

const MEGABYTE = 1_000_000;

export const LIMITS = {
  imageBytes: 100 * MEGABYTE,
  imagePixels: 250_000_000,
  textBytes: 50 * MEGABYTE,
  nesting: 32,
  sheets: 20_000,
  titleCharacters: 80,
  seedCharacters: 80,
  minSpaces: 4,
} as const;

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / MEGABYTE)} MB`;
}
