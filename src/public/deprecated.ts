// Helpers that the first release exported.
import { sentenceOf } from '../core/terms.js';
import { printablePart } from '../make/printable.js';
import type { Look } from '../page/look/look.js';

export function printableName(look: Look, whole: string): { name: string; notices: string[] } {
  const { name, advice } = printablePart(look, whole);
  return { name, notices: advice.map(sentenceOf) };
}
