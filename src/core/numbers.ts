// Numbers as people type them, on a command line or in a file.

/**
 * The number that text means; anything else comes back as it is. Full-width digits count, and a fraction below 10 may
 * have a decimal comma, where that cannot part thousands.
 */
export function asNumber(value: unknown): unknown {
  if (typeof value !== 'string' || value.length > 40) return value;
  const digits = value
    .normalize('NFKC')
    .trim()
    .replace(/^(\d),(\d\d?)$/, '$1.$2');
  return /^[+-]?(\d+(\.\d+)?|\.\d+)(e[+-]?\d+)?$/i.test(digits) ? Number(digits) : value;
}
