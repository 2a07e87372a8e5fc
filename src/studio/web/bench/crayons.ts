// Drawing in colour: the switch, and the box of crayons.
import { CRAYON_LETTERS, CRAYONS, type Crayon, crayonsIn, inOneCrayon, MOST_CRAYONS } from '../../../core/crayons.js';
import type { PictureReply } from '../../protocol.js';
import { checkBox } from '../parts/controls.js';
import { byId, html } from '../parts/dom.js';
import { drawOrigin } from '../parts/draw.js';
import { showProblem } from '../parts/message.js';
import { colouredLike } from '../state/cell-edits.js';
import { step } from '../state/history.js';
import type { Source } from '../state/parts.js';
import { chosenOf, drawingsOf, isEdited } from '../state/recipe.js';
import { change, watch, work } from '../state/work.js';
import { CONTROLS } from '../words/advice.js';
import { say, sayName } from '../words/say.js';
import { opening, unedited } from './sources.js';

const inUse = (): Crayon[] => crayonsIn(work.colours ?? []);
const canUse = (crayon: Crayon): boolean => inUse().length < MOST_CRAYONS || inUse().includes(crayon);

/** The one last picked, unless the picture has no room for it. */
function crayonInHand(): Crayon {
  const { crayon } = work.aids;
  return crayon && canUse(crayon) ? crayon : (inUse()[0] ?? 'B');
}

/** What a stroke leaves in a cell. */
export const ink = (): string => (work.colours ? crayonInHand() : '#');

/** A picture is drawn again from its source. Edits keep their squares, and take only the colours. */
function setColour(colour = false): void {
  const { source } = work;
  // As a new source, so that the drawing as it was stays on the shelf.
  const keepSquares = (like = drawingsOf(source)[0]?.colours, from: Source = { ...source }): void => {
    const coloured = like ? colouredLike(work.mask, like, crayonsIn(like)[0]) : inOneCrayon(work.mask, crayonInHand());
    step({ source: from, colours: colour ? coloured : null });
  };
  if (!('picture' in source) || (work.cleared && isEdited(work))) {
    keepSquares();
    return;
  }
  const show = (picture: PictureReply): void => {
    const { mask, colours } = chosenOf(picture);
    if (isEdited(work)) keepSquares(colours, { ...source, picture });
    else step({ source: { ...source, picture }, ...unedited({ mask, colours: colour ? colours : undefined }) });
  };
  opening.run(
    (signal) => drawOrigin(source, { colour }, signal),
    show,
    () => keepSquares(),
  );
}

function swatch(crayon: Crayon): HTMLElement {
  const radio = html('input', { type: 'radio', name: 'crayon', value: crayon });
  radio.style.setProperty('--crayon', CRAYONS[crayon].printed);
  radio.addEventListener('change', () => {
    if (!canUse(crayon)) showProblem(say('A picture has at most five crayons. Paint over one of them first.'));
    change({ aids: { ...work.aids, ...(canUse(crayon) && { crayon }) } });
  });
  watch(['colours', 'aids', 'page'], () => {
    radio.checked = crayon === crayonInHand();
    radio.title = sayName(CRAYONS[crayon].name);
    radio.ariaLabel = radio.title;
    radio.className = inUse().includes(crayon) ? 'used' : canUse(crayon) ? '' : 'spare';
  });
  return radio;
}

export function setUpCrayons(): void {
  byId('colouring').prepend(checkBox(CONTROLS.colour, { get: () => work.colours !== null, set: setColour }));
  byId('crayons').append(...CRAYON_LETTERS.map(swatch));
  watch(['colours', 'source'], () => {
    byId('crayons').hidden = !work.colours || work.source.kind === 'surprise';
  });
}
