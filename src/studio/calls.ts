import { host } from '../core/host.js';
import { LEVELS } from '../games/paint/levels.js';
import { DIFFICULTIES } from '../games/paint/puzzle.js';
import { listInFile } from '../make/class/roster.js';
import { listPictures } from '../make/pictures.js';
import { PAPERS } from '../page/look/paper.js';
import { DEFAULT_TEMPLATE, templatesAtHand } from '../page/look/template.js';
import { languagesAtHand } from '../page/look/wording.js';
import { loadGallery } from '../picture/1-source/gallery.js';
import { galleryName } from '../picture/source.js';
import { download, keep, measure, pagesToPrint, preview } from './jobs/pages.js';
import { drawBuiltIn, openFile } from './jobs/pictures.js';
import { unprintedSeed } from './jobs/surprise.js';
import { wayOut } from './jobs/way-out.js';

/** What the page's controls may offer. */
async function choices() {
  const languages = languagesAtHand();
  return {
    levels: DIFFICULTIES.map((name) => ({ name, winShare: LEVELS[name].winShare, rerolls: LEVELS[name].rerolls })),
    papers: Object.keys(PAPERS),
    templates: templatesAtHand(),
    languages,
    page: { paper: host().locale.paper(), template: DEFAULT_TEMPLATE, lang: host().locale.language() },
    gallery: (await loadGallery()).map((picture) => ({
      name: picture.name,
      mask: picture.mask,
      colours: picture.colours(),
      themes: picture.themes,
      names: Object.fromEntries(languages.map((lang) => [lang, galleryName(picture, lang)])),
    })),
  };
}

export const CALLS = {
  choices,
  search: ({ word, colour }: { word: string; colour?: boolean }) => listPictures(word, { colour: colour || undefined }),
  drawBuiltIn,
  openFile,
  readList: ({ name, bytes }: { name: string; bytes: Uint8Array }) => listInFile(bytes, name),
  preview,
  measure,
  pagesToPrint,
  download,
  keep,
  unprintedSeed,
  wayOut,
};

export type CallName = keyof typeof CALLS;
export type Given<Name extends CallName> = Parameters<(typeof CALLS)[Name]>[0];
export type Reply<Name extends CallName> = Awaited<ReturnType<(typeof CALLS)[Name]>>;

export type Choices = Reply<'choices'>;
export type Listed = Pick<Choices['gallery'][number], 'name' | 'mask'> & Partial<Choices['gallery'][number]>;
export type OpenedFile = Reply<'openFile'>;
export type Preview = Reply<'preview'>;
export type SheetFacts = Reply<'measure'>;
export type Odds = SheetFacts['odds'][number];
export type { Saved } from './jobs/files.js';
export type { FileKind, Part } from './jobs/pages.js';
export type { DrawingSettings, DrawnPicture } from './jobs/pictures.js';
