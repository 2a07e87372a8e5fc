// dicepress studio

import { refuse } from '../../core/errors.js';
import { LONGEST_PATH } from '../../core/limits.js';
import { notice, placed } from '../../core/notice.js';
import { onOrOff, text, whole } from '../../core/option-kinds.js';
import { declareOptions } from '../../core/options.js';
import { sentenceOf } from '../../core/terms.js';
import { OutputFiles } from '../../node/files/output-files.js';
import { portablePath } from '../../node/files/paths.js';
import { defineCommand } from '../command.js';
import type { Terminal } from '../terminal.js';

async function exportTo(path: string, terminal: Terminal): Promise<void> {
  if (!/\.html?$/i.test(path)) refuse(placed(path, notice('not-html')));
  const page = await (await import('../../studio/server.js')).studioPage();
  const files = new OutputFiles();
  const [file] = await files.together(() => files.add(portablePath(path), page, { keepOthers: true }));
  for (const told of files.notices) terminal.notice(sentenceOf(told));
  terminal.result({ file }, () => `Wrote ${file}`);
}

export const studio = defineCommand({
  name: 'studio',
  takes: '',
  summary: 'Do the same work in a browser',
  options: declareOptions('Studio', {
    export: {
      kind: text(LONGEST_PATH, 'FILE'),
      help: 'Write the studio as one HTML file that needs no install, and serve nothing',
    },
    port: { kind: whole(0, 65_535), help: 'The port to listen on; 0 takes a free one' },
    open: { kind: onOrOff, help: 'Only print the address; do not open the browser', default: true },
  }),
  examples: [
    ['dicepress studio', 'Open the studio'],
    ['dicepress studio --export dicepress.html', 'One file to publish, mail or open with a double click'],
    ['dicepress studio --port 0 --no-open', 'Take a free port, and only print the address'],
  ],
  async run(_words, flags, terminal) {
    if (flags.export !== undefined) return exportTo(flags.export, terminal);
    const { startStudio } = await import('../../studio/server.js');
    const { url } = await startStudio(flags.port);
    terminal.result({ url }, () => `The studio is at ${url}`);
    terminal.notice('Press Ctrl+C to stop it.');
    if (flags.open === false) return;
    const { default: open } = await import('open');
    const byHand = (): void => terminal.notice('No browser could be opened; open the address in one yourself.');
    await open(url).then((opener) => opener.once('error', byHand).once('exit', (code) => code && byHand()), byHand);
  },
});
