// Step 1, apart from the gallery: files, letters, a blank grid and the surprise.
import type { Choices } from '../protocol.js';
import { byId, isTextField, onClick } from './dom.js';
import { startBlank, startBuiltIn, startFile, startSurprise } from './sources.js';

function acceptFiles(open: (files: FileList | null | undefined) => void): void {
  const picker = byId<HTMLInputElement>('file');
  picker.addEventListener('change', () => {
    open(picker.files);
    // Or picking the same file again would do nothing.
    picker.value = '';
  });
  document.addEventListener('paste', (event) => {
    const isTyping = isTextField(event.target) && event.clipboardData?.types.includes('text/plain');
    if (!isTyping) open(event.clipboardData?.files);
  });
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      document.body.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop') open(event.dataTransfer.files);
    });
  }
}

export function setUpChoose({ most }: Choices): void {
  acceptFiles((files) => {
    if (!files?.length) return;
    byId<HTMLDialogElement>('crop').close();
    startFile(files[0], most.uploadBytes);
  });
  const letters = byId<HTMLInputElement>('letters');
  letters.addEventListener('input', () => letters.value.trim() && startBuiltIn(`text:${letters.value.trim()}`));
  onClick('blank', startBlank);
  for (const id of ['surprise', 'another-surprise']) {
    onClick(id, () => startSurprise(byId<HTMLSelectElement>('theme').value || undefined));
  }
}
