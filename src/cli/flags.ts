// A command's options as flags: `maxSpaces` is `--max-spaces`, and `cover`, which is on by default, is `--no-cover`.
import { onOrOff } from '../core/option-kinds.js';
import { declareOptions, type Option } from '../core/options.js';
import { kebabCase } from '../core/terms.js';
import type { Command } from './command.js';

export interface Flag extends Option {
  /** Without its dashes. */
  flag: string;
  /** In the API. */
  name: string;
}

const EVERY_COMMAND = declareOptions('Files', {
  json: { kind: onOrOff, help: 'Print results as JSON, one object a line' },
});

export const dashed = (flag: string): string => `${flag.length > 1 ? '--' : '-'}${flag}`;

export function flagsOf({ options }: Pick<Command, 'options'>): Flag[] {
  return Object.entries<Option>({ ...options, ...EVERY_COMMAND }).map(([name, option]) => {
    return { ...option, name, flag: `${option.default === true ? 'no-' : ''}${kebabCase(name)}` };
  });
}

/** The flag that a word of the command line is, under any of its spellings. */
export function flagSpelt(word: string | undefined, command: Command): Flag | undefined {
  return flagsOf(command).find(({ flag, aliases = [] }) => [flag, ...aliases].some((each) => dashed(each) === word));
}
