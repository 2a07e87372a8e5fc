// The commands, in the order in which the help lists them.
import type { Command } from './command.js';
import { check } from './commands/check.js';
import { mural } from './commands/mural.js';
import { pack } from './commands/pack.js';
import { paint } from './commands/paint.js';
import { pictures } from './commands/pictures.js';
import { preview } from './commands/preview.js';
import { print } from './commands/print.js';
import { rules } from './commands/rules.js';
import { score } from './commands/score.js';
import { studio } from './commands/studio.js';
import { tens } from './commands/tens.js';

export const COMMANDS: readonly Command[] = [
  paint,
  mural,
  preview,
  check,
  print,
  tens,
  score,
  rules,
  pack,
  pictures,
  studio,
];
