// What the page's controls may offer.

import { host } from '../../core/host.js';
import { LEVELS } from '../../games/paint/levels.js';
import { DIFFICULTIES } from '../../games/paint/puzzle.js';
import { PAPERS } from '../../page/look/paper.js';
import { DEFAULT_TEMPLATE, templatesAtHand } from '../../page/look/template.js';
import { languagesAtHand } from '../../page/look/wording.js';
import { loadGallery } from '../../picture/1-source/gallery.js';
import { galleryName } from '../../picture/source.js';
import type { Choices, Listed } from '../calls.js';

async function gallery(): Promise<Listed[]> {
  const languages = languagesAtHand();
  return (await loadGallery()).map((picture) => ({
    name: picture.name,
    mask: picture.mask,
    colours: picture.colours(),
    tags: picture.tags,
    names: Object.fromEntries(languages.map((lang) => [lang, galleryName(picture, lang)])),
  }));
}

export async function choices(): Promise<Choices> {
  return {
    levels: DIFFICULTIES.map((name) => ({ name, winShare: LEVELS[name].winShare, rerolls: LEVELS[name].rerolls })),
    papers: Object.keys(PAPERS),
    templates: templatesAtHand(),
    languages: languagesAtHand(),
    page: { paper: host().locale.paper(), template: DEFAULT_TEMPLATE, lang: host().locale.language() },
    gallery: await gallery(),
  };
}
