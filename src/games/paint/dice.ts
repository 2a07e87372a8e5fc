// What five dice can paint.

export const DICE = 5;
export const FACES = 6;

/** Every number that one or more of the dice add up to, smallest first. */
export function sumsOf(dice: readonly number[]): number[] {
  const sums = new Set<number>();
  for (const die of dice) for (const sum of [0, ...sums]) sums.add(sum + die);
  return [...sums].sort((a, b) => a - b);
}

/** The dice that make each of the numbers, no die serving twice; or nothing if they cannot all be made. */
export function diceFor(dice: readonly number[], numbers: readonly number[]): number[][] | undefined {
  if (numbers.length > dice.length) return undefined;
  const groups = numbers.map((): number[] => []);
  const lacking = [...numbers];
  // Largest first, so that a number tends to be shown with few dice.
  const sorted = dice.toSorted((a, b) => b - a);
  const placeFrom = (index: number): boolean => {
    if (lacking.every((pips) => pips === 0)) return groups.every((group) => group.length > 0);
    if (index === sorted.length) return false;
    const die = sorted[index];
    for (const [i, group] of groups.entries()) {
      if (die > lacking[i]) continue;
      lacking[i] -= die;
      group.unshift(die);
      if (placeFrom(index + 1)) return true;
      group.shift();
      lacking[i] += die;
    }
    return placeFrom(index + 1);
  };
  return placeFrom(0) ? groups : undefined;
}

/** Whether one roll can paint all of these numbers in the same turn. */
export function canPaint(dice: readonly number[], numbers: readonly number[]): boolean {
  return diceFor(dice, numbers) !== undefined;
}
