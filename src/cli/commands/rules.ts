// dicepress rules
import { checkSaveOptions, type GameName, loadLayout, rulesPrintout } from '../../index.js';
import type { Command } from '../command.js';
import { PAGE_FLAGS } from '../options.js';
import { saveOptions, write } from '../write.js';

export const rules: Command = {
  name: 'rules',
  takes: '[paint|tens]',
  summary: 'Print the rules of one game, or of both',
  flags: PAGE_FLAGS,
  examples: [['dicepress rules paint --lang de', 'Paint by Numbers, in German']],
  async run([game], flags, terminal) {
    const files = saveOptions(flags);
    checkSaveOptions(files);
    const printout = rulesPrintout(await loadLayout(flags), game as GameName | undefined);
    for (const file of await write(terminal, printout, files)) terminal.result({ file });
  },
};
