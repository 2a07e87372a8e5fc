// Shell completion: commands, flags and their values. With no suggestions, the shell offers files.
import { GAMES, listPictures } from '../index.js';
import { COMMANDS, flagsOf } from './commands.js';
import { type Flag, OPTIONS } from './options.js';

/** `words` are those typed after `dicepress`; the last is the one to complete. */
export async function completionsFor(words: readonly string[]): Promise<string[]> {
  const current = words.at(-1) ?? '';
  const starting = (choices: readonly string[]): string[] => choices.filter((choice) => choice.startsWith(current));
  if (words.length <= 1 && !current.startsWith('-'))
    return starting([...COMMANDS.map(({ name }) => name), 'completion']);
  const command = COMMANDS.find(({ name }) => name === words[0]) ?? COMMANDS[0];
  const before = (words.at(-2) ?? '').replace(/^--/, '') as Flag;
  if (words.at(-2)?.startsWith('--') && OPTIONS[before]?.takes) {
    const { takes, suggests = [] } = OPTIONS[before];
    if (before === 'theme') return starting([...new Set((await listPictures()).map(({ tags }) => tags[0]))].sort());
    return starting(typeof takes === 'object' ? takes : suggests);
  }
  if (current.startsWith('-')) return starting([...flagsOf(command), 'help'].map((flag) => `--${flag}`));
  return command.name === 'rules' ? starting(GAMES) : [];
}
