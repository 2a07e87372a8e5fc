// dicepress studio
import type { Command } from '../command.js';

export const studio: Command = {
  name: 'studio',
  takes: '',
  summary: 'Do the same work in a browser',
  flags: ['port', 'no-open'],
  examples: [
    ['dicepress studio', 'Open the studio'],
    ['dicepress studio --port 0 --no-open', 'Take a free port, and only print the address'],
  ],
  async run(_words, flags, terminal) {
    const { startStudio } = await import('../../studio/server.js');
    const { url } = await startStudio(flags.port);
    terminal.result({ url }, () => `The studio is at ${url}`);
    terminal.notice('Press Ctrl+C to stop it.');
    if (flags.open === false) return;
    const { default: open } = await import('open');
    const byHand = (): void => terminal.notice('No browser could be opened; open the address in one yourself.');
    await open(url).then((opener) => opener.once('error', byHand).once('exit', (code) => code && byHand()), byHand);
  },
};
