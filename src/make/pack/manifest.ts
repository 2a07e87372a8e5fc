// Reads a pack manifest. Its paths are relative to itself.

import { DicepressError, refuse } from '../../core/errors.js';
import { files } from '../../core/host.js';
import { type Notice, notice, placed } from '../../core/notice.js';
import { given } from '../../core/options.js';
import type { DataPath } from '../../core/schema-problem.js';
import { KEY_TERMS } from '../../core/terms.js';
import { singleLine } from '../../core/text.js';
import { cutTextNotices, type PlaceFinder, placesIn } from '../../formats/data.js';
import { parseWithSchema } from '../../formats/validated.js';
import { checkGameOptions } from '../../games/paint/options.js';
import { layered } from '../../games/paint/remembered.js';
import { loadTemplate } from '../../page/look/look.js';
import { parsePaper } from '../../page/look/paper.js';
import { parseLanguage } from '../../page/look/wording.js';
import { searchGallery } from '../../picture/1-source/gallery.js';
import { checkPictureOptions } from '../../picture/options.js';
import { checkCardOptions } from '../cards.js';
import type { SheetRequest } from '../request.js';
import type { ChapterPlan } from './chapters.js';
import { manifestSchema } from './manifest-schema.js';
import type { ItemOptions, PackOptions } from './options.js';

/** As it is listed: it may yet turn out to be a folder, a wildcard or a file of saved puzzles. */
export type ListedSource = SheetRequest & { picture: { kind: 'source' } };

export interface ManifestChapter extends Omit<ChapterPlan, 'requests'> {
  /** Left out, it draws on the gallery. */
  pictures?: ListedSource[];
}

export interface Manifest {
  options: PackOptions;
  /** Left out, a pack without chapters draws on the gallery. */
  pictures?: ListedSource[];
  chapters?: ManifestChapter[];
  placeOf: PlaceFinder;
  advice: Notice[];
}

const TEXT_KEY =
  /^(title|subtitle|answer|clue|credit|author|introduction|copyright|coverImage|roster|seed|source|template)$/i;

/** A bare word is a built-in name unless there is a file or folder of that name beside the manifest. */
function resolved(manifest: string, typed: string): { source: string; builtIn: boolean } {
  if (/^(icon|text):/i.test(typed)) return { source: typed, builtIn: true };
  const path = files().beside(manifest, typed);
  const builtIn = !/[./\\*?]/.test(typed) && !files().kindOf(path);
  return { source: builtIn ? typed : path, builtIn };
}

export async function parseManifest(text: string, path: string): Promise<Manifest> {
  const {
    $schema,
    format,
    version,
    defaults = {},
    pictures,
    chapters,
    ...settings
  } = await parseWithSchema(manifestSchema, text, path);
  const placeOf = placesIn(text, path);
  const check = async (at: DataPath, test: () => unknown): Promise<void> => {
    try {
      await test();
    } catch (error) {
      if (!(error instanceof DicepressError)) throw error;
      throw new DicepressError(placed(await placeOf(at), error.notice), 'input', KEY_TERMS);
    }
  };
  const checkPicture = (options: ItemOptions): void => {
    checkGameOptions(options);
    checkPictureOptions(options);
  };
  const { paper, lang, theme, count } = settings;
  const template = settings.template && resolved(path, settings.template).source;
  await check(['paper'], () => paper === undefined || parsePaper(paper));
  await check(['lang'], () => lang === undefined || parseLanguage(lang));
  await check(['template'], () => template && loadTemplate(template));
  await check(['advanced'], () => checkCardOptions(settings));
  await check(['chapters'], () => chapters?.length === 0 && refuse(notice('empty-list.chapters')));
  await check(['count'], () => chapters && count !== undefined && refuse(notice('count-and-chapters.manifest')));

  /** Checks the keys that the top of a manifest and a chapter both have. */
  const picturesAt = async (at: DataPath, inherited: ItemOptions, listed: typeof pictures, theme?: string) => {
    await check([...at, 'theme'], () => theme === undefined || searchGallery(undefined, theme));
    await check([...at, 'pictures'], () => listed?.length === 0 && refuse(notice('empty-list.pictures')));
    await check([...at, 'theme'], () => theme !== undefined && listed && refuse(notice('theme-and-pictures')));
    await check([...at, 'defaults'], () => checkPicture(inherited));
    if (!listed) return undefined;
    const items: ListedSource[] = [];
    for (const [index, entry] of listed.entries()) {
      const { source, ...typed } = typeof entry === 'string' ? { source: entry } : entry;
      const options = given(typed);
      const here = [...at, 'pictures', index];
      await check(here, () => checkPicture(layered(inherited, options)));
      items.push({ picture: { kind: 'source', ...resolved(path, source) }, options, manifestEntry: here });
    }
    return items;
  };
  const coverImage = settings.coverImage && files().beside(path, settings.coverImage);
  const roster = settings.roster && files().beside(path, settings.roster);
  const manifest: Manifest = {
    options: given({ ...defaults, ...settings, template, coverImage, roster }),
    pictures: await picturesAt([], given(defaults), pictures, theme),
    placeOf,
    advice: await cutTextNotices(text, path, (key) => TEXT_KEY.test(key)),
  };
  for (const [index, { title, introduction, ...chapter }] of (chapters ?? []).entries()) {
    const [at, own] = [['chapters', index], given(chapter.defaults ?? {})];
    await check([...at, 'title'], () => singleLine(title) || refuse(notice('no-chapter-title')));
    const listed = await picturesAt(at, layered<ItemOptions>(defaults, own), chapter.pictures, chapter.theme);
    manifest.chapters ??= [];
    manifest.chapters.push({
      ...chapter,
      words: { title: singleLine(title), introduction },
      defaults: own,
      pictures: listed,
    });
  }
  return manifest;
}
