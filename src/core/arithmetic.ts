// Sums, averages and bounds of plain numbers.

type Numbers = ArrayLike<number>;

export function sumOf(numbers: Numbers): number {
  let sum = 0;
  for (let i = 0; i < numbers.length; i++) sum += numbers[i];
  return sum;
}

export const averageOf = (numbers: Numbers): number => sumOf(numbers) / numbers.length;

/** Where the bounds cross, `least` holds. */
export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
