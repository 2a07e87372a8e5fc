// Saves a command's pages and says which files it wrote.

import type { Notice } from '../core/notice.js';
import { sentenceOf } from '../core/terms.js';
import { type SaveOptions, savePrintout } from '../node/files/save.js';
import { type Printout, pagesOf } from '../render/printout.js';
import { describeFiles } from './describe.js';
import type { Terminal } from './terminal.js';

/** A template file is an input too. */
export function saveOptions(
  { out, save, force, template }: SaveOptions & { template?: string },
  inputs: readonly string[] = [],
): SaveOptions {
  return { out, save, force, inputs: template ? [...inputs, template] : inputs };
}

export async function write(
  terminal: Terminal,
  printout: Printout | undefined,
  options: SaveOptions,
  editable: readonly string[] = [],
): Promise<string[]> {
  const pages = printout ? pagesOf(printout) : 0;
  let done = 0;
  const notices: Notice[] = [];
  const onNotice = (told: Notice): void => void notices.push(told);
  try {
    const paths = await terminal.withProgress('Pages ', (update) =>
      savePrintout(printout, { ...options, onPage: () => update(++done, pages), onNotice }, editable),
    );
    if (paths.length > 0) terminal.summary(describeFiles(paths));
    return paths;
  } finally {
    for (const sentence of new Set(notices.map(sentenceOf))) terminal.notice(sentence);
  }
}
