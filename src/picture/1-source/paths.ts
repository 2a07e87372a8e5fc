// Tells a path from a name among the sources that people type.
import { files } from '../../core/host.js';

export const PREFIXED = /^(icon|text):(.*)$/is;

/** A bare word is a gallery name unless a file has it. Anything with a dot or a slash is a path. */
export function isBuiltInSource(source: string): boolean {
  return PREFIXED.test(source) || (!/[./\\*?]/.test(source) && files().kindOf(source) !== 'file');
}

export function isPattern(source: string): boolean {
  return /[*?]/.test(source) && !PREFIXED.test(source) && !files().kindOf(source);
}
