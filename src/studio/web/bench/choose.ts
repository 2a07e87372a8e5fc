// Step 1, apart from the gallery: files, letters, a blank grid, the surprise and earlier drawings.
import type { Choices } from '../../protocol.js';
import { button, byId, onClick } from '../parts/dom.js';
import { dropZone } from '../parts/files.js';
import { makeStop, rove } from '../parts/roving.js';
import { thumbnail } from '../parts/thumbnail.js';
import { cellsOf } from '../state/cell-edits.js';
import { watch, work } from '../state/work.js';
import { say } from '../words/say.js';
import { startBlank, startBuiltIn, startFile, startKept, startSurprise } from './sources.js';

/** After this long, what is typed next starts another picture. */
const PAUSE_MS = 1500;

function setUpLetters(): void {
  const box = byId<HTMLInputElement>('letters');
  let pause: number | undefined;
  box.addEventListener('input', (event) => {
    clearTimeout(pause);
    // An accent that waits for its letter.
    if (!(event as InputEvent).isComposing) pause = setTimeout(() => box.select(), PAUSE_MS);
    if (box.value.trim()) startBuiltIn(`text:${box.value.trim()}`);
  });
  box.addEventListener('blur', () => {
    clearTimeout(pause);
    box.value = '';
  });
}

function showDrawings(): void {
  const tiles = work.drawings.map((kept, i) => {
    const label = kept.words.answer || say('Drawing {number}', { number: work.drawings.length - i });
    return button(
      { class: 'tile', 'aria-label': label, title: label },
      () => startKept(kept),
      thumbnail(cellsOf(kept)),
    );
  });
  byId('drawings').replaceChildren(...tiles);
  makeStop(byId('drawings'));
  byId('shelf').classList.toggle('bare', tiles.length === 0);
}

export function setUpChoose(choices: Choices): void {
  const open = (file: File): Promise<void> => startFile(file, choices);
  byId('choose-heading').after(dropZone('Pick, drop or paste an image', 'or open a saved mask or puzzle', open));
  setUpLetters();
  onClick('blank', startBlank);
  for (const id of ['surprise-me', 'another-surprise']) onClick(id, startSurprise);
  rove(byId('drawings'));
  watch(['drawings', 'page'], showDrawings);
}
