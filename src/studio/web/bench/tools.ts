// The buttons round the editor, the faint copy under it, and the small view from afar.
import { countSpaces } from '../../../core/mask.js';
import { byId, isTextField, onClick, setAttributes, setText } from '../parts/dom.js';
import { currentScreen, WORKBENCH } from '../parts/screens.js';
import { thumbnail } from '../parts/thumbnail.js';
import {
  BLANK,
  type Canvas,
  cellsOf,
  flippedAcross,
  flippedOver,
  inverted,
  redrawn,
  shifted,
} from '../state/cell-edits.js';
import { canRedo, canUndo, redo, step, undo } from '../state/history.js';
import { change, watch, work } from '../state/work.js';
import { say, sayCount, sayName } from '../words/say.js';
import { ink } from './crayons.js';

const EDITS: Record<string, (canvas: Canvas) => Canvas> = {
  'shift-left': (canvas) => shifted(canvas, 0, -1),
  'shift-right': (canvas) => shifted(canvas, 0, 1),
  'shift-up': (canvas) => shifted(canvas, -1, 0),
  'shift-down': (canvas) => shifted(canvas, 1, 0),
  'flip-across': flippedAcross,
  'flip-over': flippedOver,
  invert: (canvas) => ({ ...canvas, cells: inverted(canvas.cells, ink()) }),
  clear: (canvas) => ({ ...canvas, cells: BLANK }),
};

function apply(edit: (canvas: Canvas) => Canvas): void {
  const { cells, placement } = edit({ cells: cellsOf(work), placement: work.placement });
  step({ ...redrawn(work, cells), placement });
}

function pressShortcut(event: KeyboardEvent): void {
  if (currentScreen() !== WORKBENCH || document.querySelector('dialog[open]')) return;
  if (!(event.ctrlKey || event.metaKey) || isTextField(event.target)) return;
  const key = event.key.toLowerCase();
  if (key !== 'z' && key !== 'y') return;
  event.preventDefault();
  (key === 'y' || event.shiftKey ? redo : undo)();
}

/** The source is stretched so that its subject covers the cells that were drawn from it. */
function showUnderlay(): void {
  const { source, placement: place, aids } = work;
  const { original, subject } = 'picture' in source ? source.picture : {};
  const image = byId('underlay');
  byId('trace').hidden = !original || !subject;
  image.toggleAttribute('hidden', !original || !subject || !aids.trace);
  if (!original || !subject) {
    image.removeAttribute('href');
    return;
  }
  const scale = `scale(${place.width / (subject.width || 1)} ${place.height / (subject.height || 1)})`;
  setAttributes(image, {
    transform: `translate(${place.x} ${place.y}) ${scale} translate(${-subject.x} ${-subject.y})`,
  });
  if (image.getAttribute('href') !== original) image.setAttribute('href', original);
}

export function setUpTools(): void {
  for (const [id, edit] of Object.entries(EDITS)) onClick(id, () => apply(edit));
  onClick('undo', undo);
  onClick('redo', redo);
  document.addEventListener('keydown', pressShortcut);
  for (const aid of ['mirror', 'trace'] as const) {
    onClick(aid, () => change({ aids: { ...work.aids, [aid]: !work.aids[aid] } }));
    watch(['aids'], () => byId(aid).setAttribute('aria-pressed', `${work.aids[aid]}`));
  }
  watch(['aids'], () => byId('board').classList.toggle('mirrored', work.aids.mirror));
  watch(['source', 'placement', 'aids'], showUnderlay);
  watch(['source', 'mask', 'colours', 'owners', 'page'], () => {
    // Not `disabled`, which would take the keyboard's focus away at the last step.
    byId('undo').ariaDisabled = `${!canUndo()}`;
    byId('redo').ariaDisabled = `${!canRedo()}`;
    byId('afar').replaceChildren(thumbnail(cellsOf(work)));
    setText(byId('count'), sayCount(countSpaces(work.mask), '{count} square', '{count} squares'));
    const { source } = work;
    const isSecret = source.kind === 'surprise';
    setText(byId('secret-theme'), isSecret && source.theme ? `${say('Theme')}: ${sayName(source.theme)}` : '');
    byId('drawing').hidden = isSecret;
    byId('secret').hidden = !isSecret;
  });
}
