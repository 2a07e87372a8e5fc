// Shell completion: commands, flags and their values. With no suggestions, the shell offers files.
import { GAMES } from '../games/list.js';
import { listPictures } from '../make/pictures.js';
import { flagSpelt, flagsOf } from './command.js';
import { COMMANDS } from './commands.js';

/** `words` are those typed after `dicepress`; the last is the one to complete. */
export async function completionsFor(words: readonly string[]): Promise<string[]> {
  const current = words.at(-1) ?? '';
  const starting = (choices: readonly string[]): string[] => choices.filter((choice) => choice.startsWith(current));
  if (words.length <= 1 && !current.startsWith('-'))
    return starting([...COMMANDS.map(({ name }) => name), 'completion']);
  const command = COMMANDS.find(({ name }) => name === words[0]) ?? COMMANDS[0];
  const before = flagSpelt(words.at(-2), command);
  if (before?.kind.takes) {
    const { name, kind, suggestions } = before;
    if (name === 'theme') return starting([...new Set((await listPictures()).map(({ tags }) => tags[0]))].sort());
    return starting(kind.type === 'choice' ? kind.choices.map(String) : (suggestions?.() ?? []));
  }
  if (current.startsWith('-')) return starting([...flagsOf(command).map(({ flag }) => `--${flag}`), '--help']);
  return command.name === 'rules' ? starting(GAMES) : [];
}
