// The API's messages name flags. Here they name the page's controls, and a suggested change can be made with a click.
import type { Game } from '../protocol.js';

const CONTROLS: Record<string, string> = {
  difficulty: 'Level',
  players: 'Players',
  turns: 'Most turns',
  'extra-turns': 'Extra turns',
  rerolls: 'Re-rolls',
  numbering: 'Numbering',
  'min-number': 'Smallest number',
  'max-number': 'Largest number',
};

const SETTING = new RegExp(`--(${Object.keys(CONTROLS).join('|')})(?: (\\d+|easy|normal|hard|classic|tuned))?`, 'g');
const SUGGESTION = /; use ((?:--[a-z-]+ \w+ ?)+)(?=[,.][^;]*$)/;

const REWORDINGS: [RegExp, string][] = [
  [/set --answer, or supply a font with --template/, 'type another answer'],
  [/, or supply a font that has it: .*/s, '.'],
  [/ --crop\b/, ' “Crop”'],
  [/, or --threshold/, ''],
  [/[`"]dicepress pictures(?: WORD)?[`"]/, 'the search box'],
  [/^text:(.*?): /, '$1: '],
  [/, as in text:.*(?=\.$)/, ''],
  [/use a fuller picture/, 'paint more squares'],
];

export function inPageWords(message: string): string {
  const settings = (flags: string): string =>
    [...flags.matchAll(SETTING)].map(([, flag, value]) => `“${CONTROLS[flag]}” to ${value}`).join(' and ');
  const named = message
    .replace(SUGGESTION, (whole, flags) => (settings(flags) ? `; set ${settings(flags)}` : whole))
    .replace(SETTING, (_, flag, value) => `“${CONTROLS[flag]}”${value ? ` ${value}` : ''}`);
  return REWORDINGS.reduce((text, [typed, shown]) => text.replace(typed, shown), named);
}

/** The settings that a refusal says would work. */
export function suggestedChange(message: string): Partial<Game> | undefined {
  const settings = [...(SUGGESTION.exec(message)?.[1] ?? '').matchAll(SETTING)].map(([, flag, value]) => [
    flag.replace(/-(.)/, (_, letter) => letter.toUpperCase()),
    /^\d/.test(value) ? Number(value) : value,
  ]);
  return settings.length ? Object.fromEntries(settings) : undefined;
}
