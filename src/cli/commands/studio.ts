// dicepress studio
import type { Command } from '../command.js';

export const studio: Command = {
  name: 'studio',
  takes: '',
  summary: 'Do the same work in a browser',
  flags: ['port', 'no-open'],
  examples: [['dicepress studio', 'Open the studio']],
  async run() {},
};
