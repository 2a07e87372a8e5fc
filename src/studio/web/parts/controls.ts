// Labelled controls, each bound to one value of the work. They show it again whenever the work changes.
import { PARTS, type Work } from '../state/parts.js';
import { watch } from '../state/work.js';
import { type Phrase, say } from '../words/say.js';
import { html, setText, setValue } from './dom.js';
import { phrase } from './wording.js';

export interface Bound<Value> {
  get(): Value;
  set(value: Value): void;
}

export type Choice = string | number | boolean | undefined;
/** Asked for again and again, as the labels follow the language. */
export type Offers = () => [value: Choice, label: string][];

const SETTINGS = (Object.keys(PARTS) as (keyof Work)[]).filter((part) => !['mask', 'drawings'].includes(part));
let groups = 0;

export const watchSettings = (react: () => void): void => watch(SETTINGS, react);

/** One field of something that is replaced whole. */
export function fieldOf<Whole, Name extends keyof Whole>(whole: Bound<Whole>, name: Name): Bound<Whole[Name]> {
  return { get: () => whole.get()[name], set: (value) => whole.set({ ...whole.get(), [name]: value }) };
}

export function dropdown(label: Phrase, bound: Bound<Choice>, offers: Offers): HTMLElement {
  const select = html('select');
  select.addEventListener('change', () => bound.set(offers()[select.selectedIndex][0]));
  let shown = '';
  watchSettings(() => {
    const offered = offers();
    if (shown !== `${offered}`)
      select.replaceChildren(...offered.map(([value, text]) => new Option(text, `${value ?? ''}`)));
    shown = `${offered}`;
    setValue(select, `${bound.get() ?? ''}`);
  });
  return html('label', {}, html('span', {}, phrase(label)), select);
}

export function segments(label: Phrase, bound: Bound<Choice>, offers: Offers): HTMLElement {
  const name = `group-${++groups}`;
  const choices = offers().map(([value], i) => {
    const [radio, text] = [html('input', { type: 'radio', name, value: `${value ?? ''}` }), html('span')];
    radio.addEventListener('change', () => bound.set(value));
    watchSettings(() => {
      radio.checked = bound.get() === value;
      setText(text, offers()[i][1]);
    });
    return html('label', {}, radio, text);
  });
  return html('fieldset', {}, html('legend', {}, phrase(label)), html('div', { class: 'segments' }, ...choices));
}

export function checkBox(label: Phrase, bound: Bound<boolean | undefined>, hint?: Phrase): HTMLElement {
  const box = html('input', { type: 'checkbox' });
  box.addEventListener('change', () => bound.set(box.checked));
  watchSettings(() => {
    box.checked = bound.get() ?? false;
    if (hint) box.title = say(hint);
  });
  return html('label', { class: 'check' }, box, phrase(label));
}

/** `field` is an input or a textarea. While it is being typed in, a value that is refused leaves it alone. */
export function textBox(
  label: Phrase,
  bound: Bound<string | undefined>,
  field: HTMLInputElement | HTMLTextAreaElement,
  placeholder?: () => string,
): HTMLElement {
  let shown: string | undefined;
  const show = (): void => {
    shown = bound.get();
    setValue(field, shown ?? '');
  };
  field.autocomplete = 'off';
  field.addEventListener('input', () => bound.set(field.value || undefined));
  field.addEventListener('blur', show);
  watchSettings(() => {
    if (bound.get() !== shown) show();
    if (placeholder) field.placeholder = placeholder();
  });
  return html('label', {}, html('span', {}, phrase(label)), field);
}

export const line = (maxlength: number): HTMLInputElement => html('input', { type: 'text', maxlength });

export function numberBox(label: Phrase, bound: Bound<number | undefined>, min: number, max: number): HTMLElement {
  const asText: Bound<string | undefined> = {
    get: () => `${bound.get() ?? min}`,
    set: (typed) => typed && bound.set(Math.min(Math.max(Math.round(Number(typed)), min), max)),
  };
  return textBox(label, asText, html('input', { type: 'number', inputmode: 'numeric', min, max }));
}

export const pair = (...controls: HTMLElement[]): HTMLElement => html('div', { class: 'pair' }, ...controls);
