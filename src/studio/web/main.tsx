// Starts the page.
import { effect } from '@preact/signals';
import { render } from 'preact';
import { engine } from '../bridge/bridge.js';
import { onOutput } from '../bridge/output.js';
import { App } from './app.js';
import { chooseFile } from './parts/chooser.js';
import { Message } from './parts/dialog.js';
import { listenForFiles } from './parts/files.js';
import { choosingFor, MY_PICTURE_OFFER } from './start/from-picture.js';
import { settingsOf } from './start/quick-screen.js';
import { unedited } from './state/bench.js';
import { showProblem } from './state/message.js';
import { draw } from './state/pictures.js';
import { Latest } from './state/replies.js';
import { chosenOf } from './state/requests.js';
import { followAddress, goTo, MY_PICTURE, screen } from './state/screen.js';
import { keepDrawings } from './state/shelf.js';
import { hasStoredBench, keepWork, storedWork } from './state/storage.js';
import { begin, change, work } from './state/work.js';
import { language, pageLanguage, say } from './words.js';

const root = document.getElementById('app') as HTMLElement;

/** A newcomer sees a finished sheet, and so what the workbench is for. */
async function drawFirstPicture(): Promise<void> {
  const { origin, picture } = await draw({ kind: 'built-in', source: 'cat' }, {});
  change({ source: { ...origin, picture }, ...unedited(chosenOf(picture)) });
}

function openAsMyPicture(file: File): void {
  const quick = settingsOf(MY_PICTURE_OFFER);
  goTo(MY_PICTURE);
  chooseFile(file, choosingFor(quick, { colour: quick.get().colour }));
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
  onOutput(({ game }) => {
    const quick = work.quick[screen.value];
    if (quick?.game.seed === game.seed)
      change({ quick: { ...work.quick, [screen.value]: { ...quick, taken: game.seed } } });
  });
  render(<App />, root);
}

render(<Message />, root);
new Latest().run(start).finally(() => document.body.classList.remove('starting'));
