// Runs one command line and returns its exit code.
import '../node/install.js';
import { DicepressError, refuse } from '../core/errors.js';
import { notice } from '../core/notice.js';
import { nearestNames } from '../core/suggest.js';
import { unusedBesideLevel } from '../make/no-effect.js';
import { expandWildcards } from '../node/files/read.js';
import { openPicture } from '../picture/source.js';
import { checkWords, parseArguments, readFlags, withCommandFirst } from './arguments.js';
import { COMMANDS } from './commands.js';
import { completionsFor, printHelp } from './help.js';
import { Terminal } from './terminal.js';
import { writerFor } from './write.js';

/** `dicepress pakc` is a slip, unless there is a picture of that name. */
async function refuseMistypedCommand(word: string): Promise<void> {
  const names = COMMANDS.map(({ name }) => name);
  const [near] = /^[a-z]+$/i.test(word) ? nearestNames(word, names, 1) : [];
  if (near && near !== word) await openPicture(word).catch(() => refuse(notice('no-such-command', { word, near })));
}

async function run(args: readonly string[], terminal: Terminal): Promise<void> {
  if (args[0] === '--get-yargs-completions') {
    for (const completion of await completionsFor(args.slice(2))) terminal.summary(completion);
    return;
  }
  await refuseMistypedCommand(args[0] ?? '');
  const ordered = withCommandFirst(args);
  const command = COMMANDS.find(({ name }) => name === ordered[0]);
  const parsed = command && parseArguments(ordered, command);
  if (!parsed || parsed.help || parsed.version) return printHelp(ordered, command);
  const flags = readFlags(parsed, command);
  const typed = parsed._.slice(1).map(String);
  checkWords(typed, command);
  const words = /PICTURE|PUZZLE|CARD/.test(command.takes) ? await expandWildcards(typed) : typed;
  terminal.json = flags.json === true;
  terminal.advise(unusedBesideLevel(flags));
  await command.run(words, flags, terminal, writerFor(terminal, flags, words));
}

export async function main(args: readonly string[]): Promise<number> {
  const terminal = new Terminal();
  try {
    await run(args, terminal);
  } catch (error) {
    if (process.env.DICEPRESS_DEBUG) console.error(error);
    const cause = error instanceof Error ? error.message : error;
    const bug = notice('bug', { cause: `${cause}` });
    terminal.problem(error instanceof DicepressError ? error : new DicepressError(bug));
  }
  return terminal.exitCode;
}
