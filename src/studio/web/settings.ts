// The values that each setting offers, with their labels.

import type { Option } from '../../core/options.js';
import { GAME_OPTIONS } from '../../games/paint/options.js';
import type { Choices, Game, PageSettings } from '../protocol.js';
import { languageName, sentenceCase } from './words.js';

export type Setting = keyof ReturnType<typeof offers>;
export type Offer = [value: string | number | undefined, label: string];

const named = (names: readonly string[], label = sentenceCase): Offer[] => names.map((name) => [name, label(name)]);

function numbers(unset: string, { kind }: Option): Offer[] {
  const all = kind.type === 'whole' ? Array.from({ length: kind.most - kind.least + 1 }, (_, i) => kind.least + i) : [];
  return [[undefined, unset], ...(kind.type === 'choice' ? kind.choices : all).map((each): Offer => [each, `${each}`])];
}

/** A setting has an entry if it has a control. */
export function offers(choices: Choices) {
  const { players, turns, maxNumber, minNumber, extraTurns, rerolls } = GAME_OPTIONS;
  return {
    difficulty: named(choices.levels.map(({ name }) => name)),
    players: numbers('Any', players),
    turns: numbers('Automatic', turns),
    maxNumber: numbers('Automatic', maxNumber),
    minNumber: numbers('Automatic', minNumber),
    extraTurns: numbers('None', extraTurns),
    rerolls: numbers('The level’s', rerolls),
    numbering: [[undefined, 'Automatic'], ...named(choices.numberings.filter((name) => name !== 'auto'))],
    paper: named(choices.papers),
    template: named(choices.templates),
    lang: named(choices.languages, languageName),
  } satisfies Partial<Record<keyof Game | keyof PageSettings, Offer[]>>;
}

/** `settings`, with the value from `fresh` wherever its own is not on offer. */
export function offeredSettings<Settings extends Game | PageSettings>(
  settings: Settings | undefined,
  fresh: Settings,
  choices: Choices,
): Settings {
  const offered: Record<string, Offer[] | undefined> = offers(choices);
  const kept = Object.entries(settings ?? {}).filter(
    ([name, value]) => offered[name]?.some(([offer]) => offer === value) ?? true,
  );
  return { ...fresh, ...Object.fromEntries(kept) };
}
