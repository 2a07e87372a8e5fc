// Starts the page.
import type { Choices } from '../protocol.js';
import { freshSeed, post } from './api.js';
import { setUpChoose } from './choose.js';
import { setUpCrop } from './crop.js';
import { setUpEditor } from './editor.js';
import { setUpGallery } from './gallery.js';
import { attempt, setUpMessage } from './message.js';
import { setUpPack } from './pack.js';
import { setUpResult } from './result.js';
import { firstPicture } from './sources.js';
import { hasStoredDrawing, keepWork, storedWork } from './storage.js';
import { setUpStyles } from './styles.js';
import { setUpTools } from './tools.js';
import { setUpTune } from './tune.js';
import { keepUploadedFile } from './uploaded-files.js';
import { begin } from './work.js';

async function main(): Promise<void> {
  const [choices, seed] = await Promise.all([post<Choices>('choices'), freshSeed()]);
  begin({ ...storedWork(choices, seed), ...(hasStoredDrawing() ? {} : await firstPicture()) });
  await keepUploadedFile();
  keepWork();
  setUpChoose(choices);
  setUpGallery(choices);
  setUpCrop();
  setUpStyles();
  setUpEditor();
  setUpTools();
  setUpTune(choices);
  setUpResult();
  setUpPack(choices.most.characters);
  document.body.classList.remove('starting');
}

setUpMessage();
attempt(main);
