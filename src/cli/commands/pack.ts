// dicepress pack

import { listOf } from '../../core/suggest.js';
import { counted } from '../../core/text.js';
import { formatPuzzles } from '../../games/paint/serialise.js';
import { PACK_OPTIONS } from '../../make/pack/options.js';
import { makePack } from '../../make/pack/pack.js';
import { OUT_OPTIONS, SAVE_OPTIONS } from '../../make/print-options.js';
import { pagesOf } from '../../render/printout.js';
import { defineCommand } from '../command.js';

const SELLING =
  'Selling this book needs the permission of the games’ makers: Candy Weber (Paint by Numbers) and Q4ia.com (Sums of Ten).';

const NOTHING_TO_SAVE = 'nothing was saved, because --save keeps Mystery Pictures and this pack has none.';

export const pack = defineCommand({
  name: 'pack',
  takes: '[SOURCE...]',
  summary: 'Make a booklet from folders, pictures, puzzles or a manifest',
  options: { ...OUT_OPTIONS, ...SAVE_OPTIONS, ...PACK_OPTIONS },
  examples: [
    ['dicepress pack --count 8 --theme animals', 'Eight secret pictures from the gallery'],
    ['dicepress pack photos --title "Our summer"', 'Every picture in a folder'],
    ['dicepress pack cat --count 30', 'One picture on 30 different sheets'],
    ['dicepress pack --roster class.csv', 'A named sheet for each table of a class'],
    ['dicepress pack pack.yaml --book --paper 6x9in', 'A manifest, laid out for binding'],
  ],
  async run(sources, flags, terminal, write) {
    const { booklet, problems, advice, inputs, book } = await terminal.withProgress('Sheets', (onProgress) =>
      makePack(sources, { ...flags, onProgress, printOnly: flags.save === undefined && !terminal.json }),
    );
    terminal.advise(advice, problems);
    if (!booklet) return;
    const { printout, puzzles, scorecards, challenges, seed } = booklet;
    const numbered = puzzles.map((puzzle, i) => ({ ...puzzle, number: i + 1 }));
    const editable = flags.save !== undefined && puzzles.length > 0 ? [formatPuzzles(numbered)] : [];
    await write(printout, editable, inputs);
    if (flags.save !== undefined && puzzles.length === 0) terminal.notice(`${flags.save}: ${NOTHING_TO_SAVE}`);
    const counts = { 'Mystery Picture': puzzles.length, scorecard: scorecards, 'challenge card': challenges };
    const holds = Object.entries(counts).flatMap(([thing, count]) => (count ? counted(count, thing) : []));
    // A printer works the spine out from this count, so the cover is no part of it.
    const pages = pagesOf({ ...printout, documents: printout.documents.filter(({ suffix }) => suffix !== 'cover') });
    terminal.summary(`${listOf(holds, 'and')} on ${counted(pages, 'page')}, seed ${seed}`);
    for (const puzzle of puzzles) terminal.result(puzzle);
    if (book) terminal.notice(SELLING);
  },
});
