// The controls that the workbench and the first screen's choices have in common.
import type { Option } from '../../../core/options.js';
import { GAME_OPTIONS } from '../../../games/paint/options.js';
import type { Choices, Game } from '../../protocol.js';
import { withJunior } from '../state/junior.js';
import type { Work } from '../state/parts.js';
import { change, work } from '../state/work.js';
import { CONTROLS } from '../words/advice.js';
import { language, languageName, type Phrase, say, sayName } from '../words/say.js';
import {
  type Bound,
  type Choice,
  checkBox,
  dropdown,
  fieldOf,
  line,
  type Offers,
  pair,
  segments,
  textBox,
} from './controls.js';

export function partOf<Part extends keyof Work>(part: Part): Bound<Work[Part]> {
  return { get: () => work[part], set: (value) => change({ [part]: value }) };
}

export function named(names: readonly string[], unset?: Phrase): Offers {
  return () => [...(unset ? [[undefined, say(unset)]] : []), ...names.map((name) => [name, sayName(name)])] as never;
}

export function numbers(unset: Phrase, { kind }: Option): Offers {
  const all = kind.type === 'whole' ? Array.from({ length: kind.most - kind.least + 1 }, (_, i) => kind.least + i) : [];
  const values = kind.type === 'choice' ? kind.choices : all;
  return () => [[undefined, say(unset)], ...values.map((each): [Choice, string] => [each, `${each}`])];
}

export function levelControl(game: Bound<Game>, { levels }: Choices): HTMLElement {
  return segments(
    CONTROLS.difficulty,
    fieldOf(game, 'difficulty') as Bound<Choice>,
    named(levels.map(({ name }) => name)),
  );
}

export function juniorControl(game: Bound<Game>): HTMLElement {
  const junior = { get: () => game.get().junior, set: (isOn = false) => game.set(withJunior(game.get(), isOn)) };
  return checkBox(CONTROLS.junior, junior, 'Easy and short, with upright numbers and sums up to 12.');
}

/** There is always one: without it, a download would not be the page on show. */
export function seedControl(seed: Bound<string>, { most }: Choices): HTMLElement {
  return textBox(CONTROLS.seed, { get: seed.get, set: (typed) => typed && seed.set(typed) }, line(most.characters));
}

export function playersControl(game: Bound<Game>): HTMLElement {
  return segments(CONTROLS.players, fieldOf(game, 'players'), numbers('Any', GAME_OPTIONS.players));
}

export function themeControl(theme: Bound<string | undefined>, { gallery }: Choices): HTMLElement {
  const themes = [...new Set(gallery.map(({ tags }) => tags[0]))];
  return dropdown('Theme', theme, () =>
    named(
      themes.toSorted((a, b) => sayName(a).localeCompare(sayName(b), language)),
      'All',
    )(),
  );
}

export function pageControls({ papers, templates }: Choices): HTMLElement {
  return pair(
    dropdown(CONTROLS.paper, fieldOf(partOf('page'), 'paper'), named(papers)),
    dropdown(CONTROLS.template, fieldOf(partOf('page'), 'template'), named(templates)),
  );
}

export function languageControl({ languages }: Choices): HTMLElement {
  const offered = languages.map((code): [Choice, string] => [code, languageName(code)]);
  return dropdown('Language', fieldOf(partOf('page'), 'lang'), () => offered);
}
