// Files that are picked, dropped or pasted.
import type { Phrase } from '../words/say.js';
import { html, icon, isTextField } from './dom.js';
import { phrase } from './wording.js';

/** A large button for picking a file. */
export function dropZone(label: Phrase, hint: Phrase, open: (file: File) => void): HTMLElement {
  const picker = html('input', { type: 'file', class: 'unseen' });
  picker.addEventListener('change', () => {
    if (picker.files?.length) open(picker.files[0]);
    // Or picking the same file again would do nothing.
    picker.value = '';
  });
  const words = [html('b', {}, phrase(label)), html('span', { class: 'hint' }, phrase(hint))];
  return html('label', { class: 'drop' }, picker, icon('image'), ...words);
}

/** Anywhere in the page. */
export function onDropOrPaste(open: (file: File) => void): void {
  const openFirst = (files: FileList | undefined): void => {
    if (!files?.length) return;
    document.querySelector<HTMLDialogElement>('#crop[open]')?.close();
    open(files[0]);
  };
  document.addEventListener('paste', (event) => {
    const isTyping = isTextField(event.target) && event.clipboardData?.types.includes('text/plain');
    if (!isTyping) openFirst(event.clipboardData?.files);
  });
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      document.body.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop') openFirst(event.dataTransfer.files);
    });
  }
}
