// What the first screen offers, in its order, and the settings that each choice keeps.
import type { Bound } from '../parts/controls.js';
import type { Quick } from '../state/parts.js';
import { freshGame } from '../state/stored.js';
import { change, work } from '../state/work.js';
import type { QuickChoice } from './choice.js';
import { MURAL } from './mural.js';
import { BOOKLET, CARDS, CLASS_SET, RULES } from './sets.js';
import { MY_PICTURE, SURPRISE, YOUNG_CHILD } from './sheets.js';

export const QUICK_CHOICES = [SURPRISE, YOUNG_CHILD, MY_PICTURE, MURAL, CARDS, RULES, BOOKLET, CLASS_SET];

export const freshSettings = ({ fresh }: QuickChoice): Quick => ({ game: freshGame(), words: {}, ...fresh?.() });

export function settingsOf(choice: QuickChoice): Bound<Quick> {
  const fresh = freshSettings(choice);
  return {
    get: () => work.quick[choice.name] ?? fresh,
    set: (settings) => change({ quick: { ...work.quick, [choice.name]: settings } }),
  };
}
