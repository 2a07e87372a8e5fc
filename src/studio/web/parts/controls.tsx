// Buttons, and labelled controls that are each bound to one value of the work.
import type { ComponentProps, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Latest } from '../state/replies.js';
import type { Bound } from '../state/work.js';
import { type Phrase, say } from '../words.js';
import { Icon, type IconName } from './icon.js';

export type Offers<Value> = [value: Value, label: string][];
/** It may be unset at first, but never again. */
export type Defaulted<Value> = { get(): Value | undefined; set(value: Value): void };
type Labelled<Value> = { label: string; bound: Bound<Value> };
type Offering<Value> = Labelled<Value> & { offers: Offers<NoInfer<Value>>; hint?: string };

/** `text` is its words. With a `label` in their place, it shows only its icon. */
type ButtonProps = ComponentProps<'button'> & { icon?: IconName; text?: Phrase; label?: string };

export function Button({ icon, text, label, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" {...(label && { class: 'square', title: label, 'aria-label': label })} {...rest}>
      {icon && <Icon name={icon} />}
      {text ? say(text) : children}
    </button>
  );
}

/** For work that takes a while, which a second click does not start again. A refusal shows as a message. */
export function Action({ act, ...rest }: ButtonProps & { act(): Promise<unknown> }): JSX.Element {
  const [task] = useState(() => new Latest());
  return <Button aria-busy={task.busy.value} onClick={() => task.busy.value || task.run(act)} {...rest} />;
}

export function Dropdown<Value>({ label, bound, offers, hint }: Offering<Value>): JSX.Element {
  return (
    <label>
      <span>{label}</span>
      <select
        title={hint}
        value={`${bound.get() ?? ''}`}
        onChange={(event) => bound.set(offers[event.currentTarget.selectedIndex][0])}
      >
        {offers.map(([value, text]) => (
          <option value={`${value ?? ''}`}>{text}</option>
        ))}
      </select>
    </label>
  );
}

let groups = 0;

type SegmentsProps<Value> = Offering<Value> & { unlabelled?: boolean; barred?: Value[] };

export function Segments<Value>({ label, bound, offers, hint, unlabelled, barred }: SegmentsProps<Value>): JSX.Element {
  const [name] = useState(() => `group-${++groups}`);
  return (
    <fieldset>
      <legend class={unlabelled ? 'unseen' : undefined}>{label}</legend>
      <div class="segments">
        {offers.map(([value, text]) => (
          <label>
            <input
              type="radio"
              name={name}
              value={`${value ?? ''}`}
              checked={bound.get() === value}
              disabled={barred?.includes(value)}
              onChange={() => bound.set(value)}
            />
            {text}
          </label>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </fieldset>
  );
}

type CheckProps = { label: string; bound: Defaulted<boolean>; hint?: string };

export function CheckBox({ label, bound, hint }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        title={hint}
        checked={bound.get() ?? false}
        onChange={(event) => bound.set(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

type TextProps = Labelled<string | undefined> &
  Pick<ComponentProps<'input'>, 'id' | 'placeholder' | 'maxLength' | 'disabled' | 'onFocus'>;

/** While it is being typed in, text that the work does not take as it is, such as no seed, is left alone. */
export function TextBox({
  label,
  bound,
  range,
  ...rest
}: TextProps & { range?: { min: number; max: number } }): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; taken?: string }>();
  const type = (text: string): void => {
    // Control characters and halves of surrogate pairs could not be typed on a command line.
    bound.set(text.replace(/[\p{Cc}\p{Cs}]/gu, ' ') || undefined);
    setTyped({ text, taken: bound.get() });
  };
  return (
    <label>
      <span>{label}</span>
      <input
        {...(range ? { type: 'number', inputMode: 'numeric', ...range } : { type: 'text' })}
        autocomplete="off"
        value={typed && typed.taken === bound.get() ? typed.text : (bound.get() ?? '')}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => setTyped(undefined)}
        {...rest}
      />
    </label>
  );
}

type NumberProps = { id?: string; label: string; bound: Defaulted<number>; min?: number; max?: number };

export function NumberBox({ bound, min = 0, max = Number.MAX_SAFE_INTEGER, ...rest }: NumberProps): JSX.Element {
  const asText: Bound<string | undefined> = {
    get: () => `${bound.get() ?? min}`,
    set: (typed) => typed && bound.set(Math.min(Math.max(Math.round(Number(typed)), min), max)),
  };
  return <TextBox bound={asText} range={{ min, max }} {...rest} />;
}

/** The nearest in the next row above or below. */
function neighbour(all: HTMLElement[], from: HTMLElement, down: number): HTMLElement | undefined {
  const rows = ({ offsetTop }: HTMLElement): number => (offsetTop - from.offsetTop) * down;
  const aside = ({ offsetLeft }: HTMLElement): number => Math.abs(offsetLeft - from.offsetLeft);
  return all.filter((each) => rows(each) > 0).sort((a, b) => rows(a) - rows(b) || aside(a) - aside(b))[0];
}

/** A long list of buttons as one stop for Tab, within which arrow keys move. */
export function ButtonList(props: ComponentProps<'fieldset'>): JSX.Element {
  const list = useRef<HTMLFieldSetElement>(null);
  const buttons = (): HTMLElement[] => [...(list.current?.querySelectorAll('button') ?? [])];
  const makeStop = (stop: EventTarget | null): void => {
    for (const each of buttons()) each.tabIndex = each === stop ? 0 : -1;
  };
  useLayoutEffect(() => makeStop(list.current?.querySelector('[tabindex="0"]') ?? buttons()[0]));
  const onKeyDown = (event: KeyboardEvent): void => {
    const [all, from] = [buttons(), event.target as HTMLElement];
    const moves: Record<string, HTMLElement | undefined> = {
      ArrowLeft: all[all.indexOf(from) - 1],
      ArrowRight: all[all.indexOf(from) + 1],
      ArrowUp: neighbour(all, from, -1),
      ArrowDown: neighbour(all, from, 1),
      Home: all[0],
      End: all.at(-1),
    };
    if (!(event.key in moves)) return;
    event.preventDefault();
    moves[event.key]?.focus();
  };
  return <fieldset ref={list} onKeyDown={onKeyDown} onFocusIn={({ target }) => makeStop(target)} {...props} />;
}

/** Whether keys pressed here are typing, and not meant for the page. */
export function isTextField(target: EventTarget | null): boolean {
  if (target instanceof HTMLTextAreaElement) return true;
  return target instanceof HTMLInputElement && ['text', 'search', 'number'].includes(target.type);
}
