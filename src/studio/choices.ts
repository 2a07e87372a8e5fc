// What the page's controls may offer.
import {
  DIFFICULTIES,
  LANGUAGES,
  LARGEST_SUM,
  LEVELS,
  LIMITS,
  listPictures,
  localLanguage,
  localPaper,
  MAX_REROLLS,
  MAX_TURNS,
  NUMBERINGS,
  PAPERS,
  PLAYER_COUNTS,
  TEMPLATES,
} from '../index.js';
import type { Choices } from './protocol.js';

export async function choices(): Promise<Choices> {
  return {
    levels: DIFFICULTIES.map((name) => ({ name, winShare: LEVELS[name].winShare, rerolls: LEVELS[name].rerolls })),
    playerCounts: PLAYER_COUNTS,
    numberings: NUMBERINGS,
    papers: Object.keys(PAPERS),
    templates: TEMPLATES,
    languages: LANGUAGES,
    most: {
      turns: MAX_TURNS,
      rerolls: MAX_REROLLS,
      sum: LARGEST_SUM,
      characters: LIMITS.titleCharacters,
      uploadBytes: LIMITS.imageBytes,
    },
    page: { paper: localPaper(), template: TEMPLATES[0], lang: localLanguage() },
    gallery: await listPictures(),
  };
}
