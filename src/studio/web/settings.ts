// The values that each setting offers, with their labels.
import type { Choices, Game, PageSettings } from '../protocol.js';
import { languageName, sentenceCase } from './words.js';

export type Setting = Exclude<keyof Game, 'seed'> | keyof PageSettings;
export type Offer = [value: string | number | undefined, label: string];

const named = (names: readonly string[], label = sentenceCase): Offer[] => names.map((name) => [name, label(name)]);

function numbers(unset: string, least: number, most: number): Offer[] {
  return [
    [undefined, unset],
    ...Array.from({ length: most - least + 1 }, (_, i): Offer => [least + i, `${least + i}`]),
  ];
}

export function offers(choices: Choices): Record<Setting, Offer[]> {
  const { most, playerCounts } = choices;
  return {
    difficulty: named(choices.levels.map(({ name }) => name)),
    players: numbers('Any', 1, playerCounts.length),
    turns: numbers('Automatic', 1, most.turns),
    maxNumber: numbers('Automatic', 1, most.sum),
    minNumber: numbers('Automatic', 1, most.sum),
    extraTurns: numbers('None', 0, most.turns - 1),
    rerolls: numbers('The level’s', 0, most.rerolls),
    numbering: [[undefined, 'Automatic'], ...named(choices.numberings.filter((name) => name !== 'auto'))],
    paper: named(choices.papers),
    template: named(choices.templates),
    lang: named(choices.languages, languageName),
  };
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
