// Summaries of many values.

export function shareOf<T>(items: readonly T[], has: (item: T) => unknown): number {
  let count = 0;
  for (const item of items) if (has(item)) count++;
  return count / Math.max(1, items.length);
}

/** The first of them, where several are as common. */
export function commonest<T>(items: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** The value that `share` of them lie below. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return new Float32Array(values).sort()[Math.min(values.length - 1, Math.floor(share * values.length))] ?? 0;
}

/** The lightest value of the darker class, where values from 0 to 255 part best into two (Otsu's method). */
export function bestSplit(values: ArrayLike<number>): number {
  const counts = new Float64Array(256);
  let total = 0;
  for (let i = 0; i < values.length; i++) {
    counts[values[i]]++;
    total += values[i];
  }
  let [below, belowTotal, best, first, last] = [0, 0, 0, 0, 0];
  for (let level = 0; level < 255; level++) {
    below += counts[level];
    belowTotal += level * counts[level];
    const above = values.length - below;
    const apart = below && above ? below * above * (belowTotal / below - (total - belowTotal) / above) ** 2 : 0;
    if (apart > best) [best, first] = [apart, level];
    if (apart === best) last = level;
  }
  return Math.floor((first + last) / 2);
}
