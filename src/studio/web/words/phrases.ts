// Every phrase of the page, by its English.
import { COMMON } from './phrases/common.js';
import { PACK } from './phrases/pack.js';
import { SETTINGS } from './phrases/settings.js';
import { START } from './phrases/start.js';
import { WORKBENCH } from './phrases/workbench.js';

/** German, French and Spanish. */
export type Translations = readonly [de: string, fr: string, es: string];

export const PHRASES = { ...COMMON, ...PACK, ...SETTINGS, ...START, ...WORKBENCH } satisfies Record<
  string,
  Translations
>;
