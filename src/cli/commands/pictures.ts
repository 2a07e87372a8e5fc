// dicepress pictures

import { badInput, type DicepressError } from '../../core/errors.js';
import { GRID } from '../../core/mask.js';
import { notice } from '../../core/notice.js';
import { listOf, nearestNames } from '../../core/suggest.js';
import { kebabCase } from '../../core/terms.js';
import { counted } from '../../core/text.js';
import { loadLayout, PAGE_OPTIONS } from '../../make/layout.js';
import { type ListedPicture, listPictures } from '../../make/pictures.js';
import { OUT_OPTIONS } from '../../make/print-options.js';
import { cataloguePrintout } from '../../make/printouts.js';
import { themesOf } from '../../picture/1-source/gallery.js';
import { GALLERY_OPTIONS, PICTURE_OPTIONS } from '../../picture/options.js';
import { defineCommand } from '../command.js';
import { pictureLines } from '../picture-lines.js';

const [LINE_WIDTH, MASK_WIDTH] = [80, 26];

/** Names alone, by theme: the whole gallery drawn would fill many screens. */
function themeLists(pictures: ListedPicture[]): string {
  const lists = themesOf(pictures).map((theme) => {
    const names = pictures.filter(({ themes }) => themes.includes(theme)).map(({ name }) => name);
    const wrapped = `${names.join(', ')} `.match(new RegExp(`\\S.{0,${LINE_WIDTH - 4}} `, 'g')) ?? [];
    return [`${theme} (${names.length})`, ...wrapped.map((line) => `  ${line.trimEnd()}`)].join('\n');
  });
  return `${lists.join('\n')}\n\nSee one with "dicepress preview NAME", or search icons too with "dicepress pictures WORD".`;
}

function maskRows(pictures: ListedPicture[]): string {
  const across = Math.max(1, Math.floor((process.stdout.columns || LINE_WIDTH) / MASK_WIDTH));
  const rows: string[] = [];
  for (let first = 0; first < pictures.length; first += across) {
    const blocks = pictures
      .slice(first, first + across)
      .map(({ name, spaces, mask, colours }) => [
        ...[name, counted(spaces, 'space')].map((line) => `${line} `.padEnd(MASK_WIDTH)),
        ...pictureLines(colours ?? mask).map((line) => line + ' '.repeat(MASK_WIDTH - 2 * GRID)),
      ]);
    const lineAt = (_: string, line: number): string => blocks.reduce((all, block) => all + block[line], '').trimEnd();
    rows.push(blocks[0].map(lineAt).join('\n'));
  }
  return rows.join('\n\n');
}

async function nothingFound(word: string): Promise<DicepressError> {
  const names = (await listPictures()).map(({ name }) => name);
  const near = nearestNames(word, names);
  const wayOut = near.length ? notice('did-you-mean', { names: listOf(near) }) : notice('try-simpler-word');
  return badInput(word, 'nothing-found', { wayOut });
}

export const pictures = defineCommand({
  name: 'pictures',
  takes: '[WORD]',
  summary: 'List or search the built-in pictures',
  options: {
    out: { ...OUT_OPTIONS.out, otherwise: 'only the terminal' },
    ...GALLERY_OPTIONS,
    colour: PICTURE_OPTIONS.colour,
    ...PAGE_OPTIONS,
  },
  examples: [
    ['dicepress pictures', 'List the gallery'],
    ['dicepress pictures boat', 'Show matching pictures and icons'],
    ['dicepress pictures -o catalogue.pdf', 'Draw a catalogue'],
  ],
  async run([word], flags, terminal, write) {
    const found = await listPictures(word, flags);
    if (found.length === 0) throw await nothingFound(word);
    const unused = flags.out ? [] : Object.keys(PAGE_OPTIONS).filter((name) => name in flags);
    for (const name of unused) terminal.notice(`--${kebabCase(name)} has no effect without --out.`);
    if (flags.out) await write(cataloguePrintout(found, await loadLayout(flags)));
    else terminal.drawing(word ? maskRows(found) : themeLists(found));
    for (const picture of found) terminal.result(picture);
  },
});
