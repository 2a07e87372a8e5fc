// The reference players, by name.
import { casual } from './casual.js';
import { steady } from './steady.js';

export const PLAYERS = { casual, steady };
export type ReferencePlayer = keyof typeof PLAYERS;
export const REFERENCE_PLAYERS = ['steady', 'casual'] as const satisfies readonly ReferencePlayer[];
