// Starts the page.
import type { Choices } from '../protocol.js';
import { post } from './api.js';
import { firstPicture, startFile } from './bench/sources.js';
import { setUpWorkbench } from './bench/workbench.js';
import { setUpPack } from './pack/dialog.js';
import { setUpCrop } from './parts/crop.js';
import { setUpDock } from './parts/dock.js';
import { byId } from './parts/dom.js';
import { onDropOrPaste } from './parts/files.js';
import { attempt, setUpMessage, showProblem } from './parts/message.js';
import { setUpPrint } from './parts/print.js';
import { currentScreen, setUpScreens, WORKBENCH } from './parts/screens.js';
import { languageControl } from './parts/settings.js';
import { setUpWording } from './parts/wording.js';
import { setUpHome } from './start/home.js';
import { setUpQuickScreens } from './start/quick-screen.js';
import { keepDrawings } from './state/shelf.js';
import { hasStoredBench, keepWork, storedWork } from './state/storage.js';
import { begin } from './state/work.js';
import { say } from './words/say.js';

async function main(): Promise<void> {
  const choices = await post<Choices>('choices');
  const first = hasStoredBench() ? {} : await firstPicture();
  begin({ ...storedWork(choices), ...first });
  setUpWording();
  keepWork(choices, () => showProblem(say('This browser will not keep your work, so download what you want to keep.')));
  keepDrawings();
  byId('language').append(languageControl(choices));
  setUpCrop();
  setUpPrint();
  setUpHome(choices);
  const openOnQuickScreen = setUpQuickScreens(choices);
  setUpWorkbench(choices);
  setUpPack(choices);
  setUpScreens();
  setUpDock();
  onDropOrPaste((file) => (currentScreen() === WORKBENCH ? startFile(file, choices) : openOnQuickScreen(file)));
}

setUpMessage();
attempt(main).then(() => document.body.classList.remove('starting'));
