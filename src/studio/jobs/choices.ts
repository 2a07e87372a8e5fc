// What the page's controls may offer.

import { host } from '../../core/host.js';
import { LIMITS } from '../../core/limits.js';
import { LEVELS } from '../../games/paint/levels.js';
import { LARGEST_SUM, NUMBERINGS } from '../../games/paint/options.js';
import { DIFFICULTIES, MAX_REROLLS, MAX_TURNS, PLAYER_COUNTS } from '../../games/paint/puzzle.js';
import { listPictures } from '../../make/pictures.js';
import { PAPERS } from '../../page/look/paper.js';
import { DEFAULT_TEMPLATE, templatesAtHand } from '../../page/look/template.js';
import { languagesAtHand } from '../../page/look/wording.js';
import type { Choices } from '../protocol.js';

export async function choices(): Promise<Choices> {
  return {
    levels: DIFFICULTIES.map((name) => ({ name, winShare: LEVELS[name].winShare, rerolls: LEVELS[name].rerolls })),
    playerCounts: PLAYER_COUNTS,
    numberings: NUMBERINGS,
    papers: Object.keys(PAPERS),
    templates: templatesAtHand(),
    languages: languagesAtHand(),
    most: {
      turns: MAX_TURNS,
      rerolls: MAX_REROLLS,
      sum: LARGEST_SUM,
      characters: LIMITS.titleCharacters,
      uploadBytes: LIMITS.imageBytes,
    },
    page: { paper: host().locale.paper(), template: DEFAULT_TEMPLATE, lang: host().locale.language() },
    gallery: await listPictures(),
  };
}
