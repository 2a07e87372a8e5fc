// Saves a command's pages and says which files it wrote.

import type { Notice } from '../core/notice.js';
import { sentenceOf } from '../core/terms.js';
import { counted } from '../core/text.js';
import { checkSaveOptions, type SaveOptions, savePrintout } from '../node/files/save.js';
import { pagesOf } from '../render/printout.js';
import type { Write } from './command.js';
import type { Terminal } from './terminal.js';

const MOST_LISTED_FILES = 8;

function describeFiles(paths: readonly string[]): string {
  if (paths.length <= MOST_LISTED_FILES) return paths.map((path) => `Wrote ${path}`).join('\n');
  return `Wrote ${counted(paths.length, 'file')}, from ${paths[0]} to ${paths.at(-1)}`;
}

/** A name that cannot be written is refused at once, before the command does its work. */
export function writerFor(terminal: Terminal, flags: SaveOptions & { template?: string }, words: string[]): Write {
  const { out, save, force, template } = flags;
  const options = { out, save, force, inputs: template ? [...words, template] : words };
  checkSaveOptions(options);
  if (force && save === undefined) terminal.notice('--force has no effect without --save.');
  return async (printout, editable = [], read = []) => {
    const pages = printout ? pagesOf(printout) : 0;
    let done = 0;
    const sentences = new Set<string>();
    const onNotice = (told: Notice): void => void sentences.add(sentenceOf(told));
    const inputs = [...options.inputs, ...read];
    try {
      const paths = await terminal.withProgress('Pages ', (update) =>
        savePrintout(printout, { ...options, inputs, onPage: () => update(++done, pages), onNotice }, editable),
      );
      if (paths.length > 0) terminal.summary(describeFiles(paths));
      return paths;
    } finally {
      for (const sentence of sentences) terminal.notice(sentence);
    }
  };
}
