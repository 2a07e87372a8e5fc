// The workbench's four steps.
import type { Choices } from '../../protocol.js';
import { setUpChoose } from './choose.js';
import { setUpCrayons } from './crayons.js';
import { setUpEditor } from './editor.js';
import { setUpGallery } from './gallery.js';
import { setUpOwners } from './owners.js';
import { setUpResult } from './result.js';
import { setUpStyles } from './styles.js';
import { setUpTools } from './tools.js';
import { setUpTune } from './tune.js';

export function setUpWorkbench(choices: Choices): void {
  setUpChoose(choices);
  setUpGallery(choices);
  setUpStyles();
  setUpCrayons();
  setUpEditor();
  setUpTools();
  setUpTune(choices);
  setUpOwners();
  setUpResult(choices);
}
