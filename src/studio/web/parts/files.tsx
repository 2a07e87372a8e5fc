// Files that are picked, dropped or pasted.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clearMessage } from '../state/message.js';
import { opening } from '../state/pictures.js';
import { isTextField } from './controls.js';
import { Icon, type IconName } from './icon.js';

type Open = (file: File) => void;

/** Whatever has come on show last takes the file. */
const takers: { current: Open }[] = [];

/** What was said about the last file is not about this one. */
function take(files: FileList | null | undefined): void {
  if (!files?.length) return;
  clearMessage();
  takers.at(-1)?.current(files[0]);
}

/** Takes the files that are dropped or pasted anywhere in the page, for as long as the component is in front. */
export function useFiles(open: Open): void {
  const taker = useRef(open);
  taker.current = open;
  useLayoutEffect(() => {
    takers.push(taker);
    return () => {
      takers.splice(takers.indexOf(taker), 1);
    };
  }, []);
}

/** A large button for picking a file, which goes the way of a dropped one. */
export function DropZone({
  label,
  hint,
  icon = 'image',
}: {
  label: string;
  hint: string;
  icon?: IconName;
}): JSX.Element {
  const pick = (picker: HTMLInputElement): void => {
    take(picker.files);
    // Or picking the same file again would do nothing.
    picker.value = '';
  };
  return (
    <label class="drop" aria-busy={opening.busy.value}>
      <input type="file" class="unseen" onChange={(event) => pick(event.currentTarget)} />
      <Icon name={icon} />
      <b>{label}</b>
      <span class="hint">{hint}</span>
    </label>
  );
}

/** `otherwise` takes a file where nothing on show does. */
export function listenForFiles(otherwise: Open): void {
  takers.unshift({ current: otherwise });
  document.addEventListener('paste', (event) => {
    const isTyping = isTextField(event.target) && event.clipboardData?.types.includes('text/plain');
    if (!isTyping) take(event.clipboardData?.files);
  });
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      document.body.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop') take(event.dataTransfer.files);
    });
  }
}
