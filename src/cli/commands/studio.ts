// dicepress studio
import { onOrOff, whole } from '../../core/option-kinds.js';
import { declareOptions } from '../../core/options.js';
import { defineCommand } from '../command.js';

export const studio = defineCommand({
  name: 'studio',
  takes: '',
  summary: 'Do the same work in a browser',
  options: declareOptions('Studio', {
    port: { kind: whole(0, 65_535), help: 'The port to listen on; 0 takes a free one' },
    open: { kind: onOrOff, help: 'Only print the address; do not open the browser', default: true },
  }),
  examples: [
    ['dicepress studio', 'Open the studio'],
    ['dicepress studio --port 0 --no-open', 'Take a free port, and only print the address'],
  ],
  async run(_words, flags, terminal) {
    const { startStudio } = await import('../../studio/server/server.js');
    const { url } = await startStudio(flags.port);
    terminal.result({ url }, () => `The studio is at ${url}`);
    terminal.notice('Press Ctrl+C to stop it.');
    if (flags.open === false) return;
    const { default: open } = await import('open');
    const byHand = (): void => terminal.notice('No browser could be opened; open the address in one yourself.');
    await open(url).then((opener) => opener.once('error', byHand).once('exit', (code) => code && byHand()), byHand);
  },
});
