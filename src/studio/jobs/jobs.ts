// The work behind each of the page's calls. Its signal is aborted once the page no longer wants the reply.
import { refuse } from '../../core/errors.js';
import { notice } from '../../core/notice.js';
import { decodeText } from '../../formats/text.js';
import { listPictures } from '../../make/pictures.js';
import type { Calls } from '../calls.js';
import { LONGEST_ROSTER } from '../request.js';
import { choices } from './choices.js';
import { download, keep, pagesToPrint, preview } from './pages.js';
import { drawBuiltIn, openFile } from './pictures.js';
import { measure } from './sheet-facts.js';
import { wayOut } from './way-out.js';

type Jobs = {
  [Name in keyof Calls]: (given: Parameters<Calls[Name]>[0], signal: AbortSignal) => Promise<ReturnType<Calls[Name]>>;
};

export const JOBS: Jobs = {
  choices,
  search: ({ word, colour }) => listPictures(word, { colour: colour || undefined }),
  drawBuiltIn,
  openFile,
  async readList({ name, bytes }) {
    const text = await decodeText(bytes, name);
    if (text.length > LONGEST_ROSTER || /[^\P{Cc}\s]/u.test(text)) refuse(notice('not-a-class-list', { name }));
    return text;
  },
  preview,
  measure,
  pagesToPrint,
  download,
  keep,
  wayOut,
};
