#!/usr/bin/env node
// The `dicepress` process: signals, closed pipes and the exit code.
import { constants } from 'node:os';
import { discardUnfinishedFiles } from '../node/files/output-files.js';
import { main } from './main.js';

process.on('exit', discardUnfinishedFiles);
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.once(signal, () => {
    discardUnfinishedFiles();
    const cause = signal === 'SIGINT' ? 'Ctrl-C' : signal;
    process.stderr.write(
      `${process.stderr.isTTY ? '\n' : ''}dicepress: stopped by ${cause}; no file is left half-written.\n`,
    );
    // Dying of the signal stops a shell's loop too, and does not wait for a read that may never end, as exit does.
    if (process.platform !== 'win32') process.kill(process.pid, signal);
    process.exit(128 + constants.signals[signal]);
  });
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  process.stderr.write(`dicepress: the results could not be written to stdout (${error.code}); send them elsewhere.\n`);
  process.exit(1);
});
// There is nowhere left to report this.
process.stderr.on('error', () => {});

process.exitCode = await main(process.argv.slice(2));
