// Starts the page.
import { effect } from '@preact/signals';
import { render } from 'preact';
import { engine } from '../bridge/bridge.js';
import { onOutput } from '../bridge/output.js';
import type { PrintRequest } from '../request.js';
import { App } from './app.js';
import { chooseFile } from './parts/chooser.js';
import { Message, openDialogs } from './parts/dialog.js';
import { listenForFiles } from './parts/files.js';
import { unedited } from './state/bench.js';
import { showProblem } from './state/message.js';
import { draw } from './state/pictures.js';
import { followPrinted, keepPrinted } from './state/printed.js';
import { mannerOf, setPicture, settingsOf } from './state/quick.js';
import { Latest } from './state/replies.js';
import { chosenOf } from './state/requests.js';
import { followAddress, goTo, MY_PICTURE, PRINTED, screen } from './state/screen.js';
import { keepDrawings } from './state/shelf.js';
import { hasStoredBench, keepWork, storedWork } from './state/storage.js';
import { begin, change, update, work } from './state/work.js';
import { language, pageLanguage, say } from './words.js';

const root = document.getElementById('app') as HTMLElement;

/** A newcomer sees a finished sheet, and so what the workbench is for. */
async function drawFirstPicture(): Promise<void> {
  const { origin, picture } = await draw({ kind: 'built-in', source: 'cat' }, {});
  change({ source: { ...origin, picture }, ...unedited(chosenOf(picture)) });
}

function openAsMyPicture(file: File): void {
  const quick = settingsOf(MY_PICTURE);
  goTo(MY_PICTURE);
  chooseFile(file, { manner: mannerOf(MY_PICTURE, quick.get()), use: ({ origin }) => setPicture(quick, origin) });
}

async function remember(request: PrintRequest): Promise<void> {
  const { seed } = request.game;
  if (work.quick[screen.value]?.game.seed === seed) update(settingsOf(screen.value), { taken: seed });
  const isFromList = screen.value === PRINTED && openDialogs.value.length === 0;
  if (!isFromList) await keepPrinted(request);
}

async function start(): Promise<void> {
  const choices = await engine.choices(undefined);
  begin(choices, storedWork(choices));
  effect(() => {
    language.value = work.page.lang;
    document.documentElement.lang = pageLanguage.value;
    document.querySelector('#licences summary')?.replaceChildren(say('licences'));
  });
  if (!hasStoredBench()) await drawFirstPicture();
  keepWork(() => showProblem(say('this-browser-will-not-keep')));
  keepDrawings();
  followAddress();
  listenForFiles(openAsMyPicture);
  followPrinted();
  onOutput(remember);
  render(<App />, root);
}

render(<Message />, root);
new Latest().run(start).finally(() => document.body.classList.remove('starting'));
