// The buttons round the editor, the faint copy under it, and the small view from afar.
import { countSpaces } from '../../core/mask.js';
import { counted } from '../../core/text.js';
import { byId, isTextField, onClick, setAttributes, setText } from './dom.js';
import { canRedo, canUndo, redo, step, undo } from './history.js';
import { BLANK, flippedAcross, flippedOver, inverted, shifted } from './mask-edits.js';
import { thumbnail } from './thumbnail.js';
import { change, type Work, watch, work } from './work.js';

const EDITS: Record<string, () => Partial<Work>> = {
  'shift-left': () => shifted(work, 0, -1),
  'shift-right': () => shifted(work, 0, 1),
  'shift-up': () => shifted(work, -1, 0),
  'shift-down': () => shifted(work, 1, 0),
  'flip-across': () => flippedAcross(work),
  'flip-over': () => flippedOver(work),
  invert: () => ({ mask: inverted(work.mask) }),
  clear: () => ({ mask: BLANK }),
};

function pressShortcut(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || isTextField(event.target) || document.querySelector('dialog[open]')) return;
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
  for (const [id, edit] of Object.entries(EDITS)) onClick(id, () => step(edit()));
  onClick('undo', undo);
  onClick('redo', redo);
  document.addEventListener('keydown', pressShortcut);
  for (const aid of ['mirror', 'trace'] as const) {
    onClick(aid, () => change({ aids: { ...work.aids, [aid]: !work.aids[aid] } }));
    watch(['aids'], () => byId(aid).setAttribute('aria-pressed', `${work.aids[aid]}`));
  }
  watch(['aids'], () => byId('board').classList.toggle('mirrored', work.aids.mirror));
  watch(['source', 'placement', 'aids'], showUnderlay);
  watch(['source', 'mask'], () => {
    // Not `disabled`, which would take the keyboard's focus away at the last step.
    byId('undo').ariaDisabled = `${!canUndo()}`;
    byId('redo').ariaDisabled = `${!canRedo()}`;
    byId('afar').replaceChildren(thumbnail(work.mask));
    setText(byId('count'), counted(countSpaces(work.mask), 'paint space'));
    const { source } = work;
    const isSecret = source.kind === 'surprise';
    setText(byId('secret-theme'), isSecret && source.theme ? `Theme: ${source.theme}` : '');
    byId('drawing').hidden = isSecret;
    byId('secret').hidden = !isSecret;
  });
}
