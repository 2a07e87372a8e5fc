// The controls that the workbench, the pack and the first screen's choices have in common.
import type { JSX } from 'preact';
import { LIMITS } from '../../../core/limits.js';
import type { Words } from '../../request.js';
import type { Quick } from '../state/parts.js';
import { type Bound, choices, fieldOf, partOf } from '../state/work.js';
import { labelOf, language, say, sayName } from '../words.js';
import { CheckBox, Dropdown, type Offers, TextBox } from './controls.js';

export const named = <Name extends string>(names: readonly Name[]): Offers<Name> =>
  names.map((name) => [name, sayName(name)]);
export const numbered = <Count extends number>(counts: readonly Count[]): Offers<Count> =>
  counts.map((count) => [count, `${count}`]);

/** There is always one: without it, a download would not be the page on show. */
export function Seed({ seed }: { seed: Bound<string> }): JSX.Element {
  const bound = { get: seed.get, set: (typed?: string) => typed && seed.set(typed) };
  return <TextBox label={labelOf('seed')} bound={bound} maxLength={LIMITS.titleCharacters} />;
}

type WordProps = { name: keyof Words; words: Bound<Words>; placeholder?: string; disabled?: boolean };

export function Word({ name, words, ...rest }: WordProps): JSX.Element {
  return <TextBox label={labelOf(name)} bound={fieldOf(words, name)} maxLength={LIMITS.titleCharacters} {...rest} />;
}

export function Theme({ theme }: { theme: Bound<string | undefined> }): JSX.Element {
  const themes = named([...new Set(choices.gallery.flatMap(({ themes }) => themes))]);
  themes.sort(([, a], [, b]) => a.localeCompare(b, language.value));
  return <Dropdown label={say('option.theme')} bound={theme} offers={[[undefined, say('all')], ...themes]} />;
}

export function PaperAndTemplate(): JSX.Element {
  return (
    <div class="pair">
      <Dropdown label={labelOf('paper')} bound={fieldOf(partOf('page'), 'paper')} offers={named(choices.papers)} />
      <Dropdown
        label={labelOf('template')}
        bound={fieldOf(partOf('page'), 'template')}
        offers={named(choices.templates)}
      />
    </div>
  );
}

export function Colour({ quick }: { quick: Bound<Quick> }): JSX.Element {
  return <CheckBox label={labelOf('colour')} bound={fieldOf(quick, 'colour')} />;
}

export function ThemeAndTitle({ quick }: { quick: Bound<Quick> }): JSX.Element {
  return (
    <div class="pair">
      <Theme theme={fieldOf(quick, 'theme')} />
      <Word name="title" words={fieldOf(quick, 'words')} />
    </div>
  );
}
