// dicepress rules

import type { GameName } from '../../games/list.js';
import { loadLayout, PAGE_OPTIONS } from '../../make/layout.js';
import { OUT_OPTIONS } from '../../make/print-options.js';
import { rulesPrintout } from '../../make/printouts.js';
import { defineCommand } from '../command.js';

export const rules = defineCommand({
  name: 'rules',
  takes: '[paint|tens]',
  summary: 'Print the rules of one game, or of both',
  options: { ...OUT_OPTIONS, ...PAGE_OPTIONS },
  examples: [['dicepress rules paint --lang de', 'Paint by Numbers, in German']],
  async run([game], flags, terminal, write) {
    const printout = rulesPrintout(await loadLayout(flags), game as GameName | undefined);
    for (const file of await write(printout)) terminal.result({ file });
  },
});
