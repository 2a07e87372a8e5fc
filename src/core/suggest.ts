// "Did you mean": the known names nearest to a mistyped one.
import { distance } from 'fastest-levenshtein';

const LONGEST_NAME = 60;

/** `max-spaces`, `Max Spaces` and `maxSpaces` are one name. */
const bare = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

/** Up to `most` names that are close enough to be what was meant, nearest first. */
export function nearestNames(typed: string, names: Iterable<string>, most = 3): string[] {
  const wanted = bare(typed.slice(0, LONGEST_NAME));
  const sortedLetters = (text: string): string => [...text].sort().join('');
  const allowed = Math.max(1, Math.floor(wanted.length / 3));
  const gapTo = (name: string): number => {
    const gap = distance(wanted, name);
    // Two swapped letters are one slip of the fingers, though two edits.
    return gap === 2 && sortedLetters(name) === sortedLetters(wanted) ? 1 : gap;
  };
  return [...names]
    .map((name) => ({ name, gap: gapTo(bare(name)) }))
    .filter(({ gap }) => gap <= allowed)
    .sort((a, b) => a.gap - b.gap)
    .slice(0, most)
    .map(({ name }) => name);
}

/** `a`, `a or b`, `a, b or c`. */
export function listOf(items: readonly (string | number)[], conjunction: 'or' | 'and' = 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}
