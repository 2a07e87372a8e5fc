// Adds puzzles to the pack.
import { PACK_LIMIT, type Recipe, type Saved } from '../../protocol.js';
import { post } from '../api.js';
import { showNews, showProblem } from '../parts/message.js';
import { withEntry } from '../state/pack-edits.js';
import type { PackEntry } from '../state/parts.js';
import { change, work } from '../state/work.js';
import { say, sayCount } from '../words/say.js';

export function addToPack(entries: PackEntry[]): void {
  const before = work.pack;
  const pack = entries.reduce(withEntry, before);
  if (pack.length > PACK_LIMIT) {
    showProblem(say('A pack made here holds up to {count} puzzles; remove some first.', { count: PACK_LIMIT }));
    return;
  }
  change({ pack });
  if (pack.length > before.length) {
    showNews(
      sayCount(
        pack.length,
        'Added. Your pack now holds {count} puzzle.',
        'Added. Your pack now holds {count} puzzles.',
      ),
    );
  } else if (pack.some(({ saved }, i) => saved.text !== before[i].saved.text)) {
    showNews(say('That puzzle was in your pack already, and now has its new words.'));
  } else showNews(say('That is in your pack already. “New numbers” makes another sheet of the same picture.'));
}

export async function collect(recipe: Recipe): Promise<void> {
  const { picture } = recipe;
  const source = picture.kind === 'drawing' ? picture.builtIn?.source : undefined;
  addToPack([{ saved: await post<Saved>('collect', recipe), secret: picture.kind === 'surprise', source }]);
}
