// What the page's controls may offer.

import { host } from '../../core/host.js';
import { LIMITS } from '../../core/limits.js';
import { countSpaces } from '../../core/mask.js';
import { LEVELS } from '../../games/paint/levels.js';
import { LARGEST_SUM, NUMBERINGS } from '../../games/paint/options.js';
import { DIFFICULTIES, MAX_REROLLS, MAX_TURNS, PLAYER_COUNTS } from '../../games/paint/puzzle.js';
import { PAPERS } from '../../page/look/paper.js';
import { DEFAULT_TEMPLATE, templatesAtHand } from '../../page/look/template.js';
import { languagesAtHand } from '../../page/look/wording.js';
import { loadGallery } from '../../picture/1-source/gallery.js';
import { galleryName } from '../../picture/source.js';
import type { Choices, Listed } from '../protocol.js';

async function gallery(): Promise<Listed[]> {
  const languages = languagesAtHand();
  return (await loadGallery()).map((picture) => ({
    name: picture.name,
    mask: picture.mask,
    colours: picture.colours(),
    spaces: countSpaces(picture.mask),
    tags: picture.tags,
    names: Object.fromEntries(languages.map((lang) => [lang, galleryName(picture, lang)])),
  }));
}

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
    gallery: await gallery(),
  };
}
