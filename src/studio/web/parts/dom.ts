// Finding and making elements. Text only ever goes in as text.

type Attributes = Record<string, string | number>;
export type Child = Node | string;

/** An element of index.html. */
export function byId<Kind extends Element = HTMLElement>(id: string): Kind {
  const found = document.querySelector<Kind>(`#${id}`);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
}

function filled<Made extends Element>(element: Made, attributes: Attributes, children: Child[]): Made {
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

export function button(attributes: Attributes, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const made = html('button', { type: 'button', ...attributes }, ...children);
  made.addEventListener('click', onClick);
  return made;
}

/** One of index.html's symbols. */
export function icon(name: string): SVGElement {
  return svg('svg', { class: 'icon', 'aria-hidden': 'true' }, svg('use', { href: `#i-${name}` }));
}

export function onClick(id: string, act: () => unknown): void {
  byId(id).addEventListener('click', () => act());
}

/** A screen reader speaks a live region again whenever its text is set, even to the same. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Setting a field's value moves its caret, even to the same. */
export function setValue(field: { value: string }, value: string): void {
  if (field.value !== value) field.value = value;
}

export function showSvg(image: HTMLImageElement, source: string): void {
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
}

/** Whether keys pressed here are typing, and not meant for the page. */
export function isTextField(target: EventTarget | null): boolean {
  if (target instanceof HTMLTextAreaElement) return true;
  return target instanceof HTMLInputElement && ['text', 'search', 'number'].includes(target.type);
}
