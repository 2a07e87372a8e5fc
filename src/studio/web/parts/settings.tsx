// The controls that the workbench, the pack and the first screen's choices have in common.
import type { JSX } from 'preact';
import { CRAYONS, type CrayonName } from '../../../core/crayons.js';
import { LIMITS } from '../../../core/limits.js';
import { LONGEST_CLUE } from '../../../games/paint/puzzle.js';
import type { Words } from '../../request.js';
import type { Quick } from '../state/parts.js';
import { type Bound, choices, fieldOf, partOf } from '../state/work.js';
import { labelOf, language, say, sayName } from '../words.js';
import { CheckBox, type Defaulted, Dropdown, type Offers, TextBox } from './controls.js';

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
  const most = name === 'clue' ? LONGEST_CLUE : LIMITS.titleCharacters;
  return <TextBox label={labelOf(name)} bound={fieldOf(words, name)} maxLength={most} {...rest} />;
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

/** The crayons that a picture may use. With none ticked, it may use any. */
export function CrayonBox({ bound }: { bound: Bound<CrayonName[] | undefined> }): JSX.Element {
  const all = Object.values(CRAYONS).map(({ name }) => name);
  const chosen = bound.get() ?? [];
  const boxOf = (name: CrayonName): Defaulted<boolean> => ({
    get: () => chosen.includes(name),
    set(isOn) {
      const names = all.filter((each) => (each === name ? isOn : chosen.includes(each)));
      bound.set(names.length > 0 ? names : undefined);
    },
  });
  return (
    <details class="box">
      <summary>{`${labelOf('crayons')}: ${chosen.map(sayName).join(', ') || say('all')}`}</summary>
      <p class="hint">{say('only-these-crayons')}</p>
      <div class="checks">
        {Object.values(CRAYONS).map(({ name, printed }) => (
          <span style={{ accentColor: printed }}>
            <CheckBox label={sayName(name)} bound={boxOf(name)} />
          </span>
        ))}
      </div>
    </details>
  );
}

export function Colour({ quick }: { quick: Bound<Quick> }): JSX.Element {
  return (
    <div class="checks">
      <CheckBox label={labelOf('colour')} bound={fieldOf(quick, 'colour')} />
      {quick.get().colour && <CrayonBox bound={fieldOf(quick, 'crayons')} />}
    </div>
  );
}

export function ThemeAndTitle({ quick }: { quick: Bound<Quick> }): JSX.Element {
  return (
    <div class="pair">
      <Theme theme={fieldOf(quick, 'theme')} />
      <Word name="title" words={fieldOf(quick, 'words')} />
    </div>
  );
}
