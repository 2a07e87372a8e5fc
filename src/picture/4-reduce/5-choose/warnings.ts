// What to tell someone whose mask may disappoint, with the ways out that their options leave.
import { clauses, type Notice, notice } from '../../../core/notice.js';
import { DEFAULT_MAX_SPACES, type Style } from '../../types.js';

const AUTO_STYLE = notice('try-auto-style', '{=style}', { style: 'auto' });
const MORE_SPACES = notice('try-more-spaces', 'a larger {@maxSpaces}');
const SIDE_VIEW = notice('try-side-view', 'a side view');
const BOLDER_SHAPE = notice('try-bolder-shape', 'a picture with a bolder shape');

export function otherStyleWarning(asked: Style, used: Style, maxSpaces: number): Notice {
  const template =
    'The {asked} style does not fit in {maxSpaces} spaces, so {used} is used; try a larger {@maxSpaces}.';
  return notice('style-does-not-fit', template, { asked, used, maxSpaces });
}

export function blobWarning(style: Style | 'auto', maxSpaces: number): Notice {
  const byOptions = [
    ...(style === 'auto' ? [] : [AUTO_STYLE]),
    ...(maxSpaces < DEFAULT_MAX_SPACES ? [MORE_SPACES] : []),
  ];
  return notice(
    'little-stands-out',
    'The mask may be hard to name, since little stands out from it; try {tries}.',
    { tries: clauses([...byOptions, SIDE_VIEW, BOLDER_SHAPE], 'or') },
    { option: byOptions[0]?.option },
  );
}

export function crowdedWarning(maxSpaces: number): Notice {
  const first = maxSpaces < DEFAULT_MAX_SPACES ? 'a larger {@maxSpaces}, ' : '';
  const template = `The mask may be hard to name, since much fine detail is lost; try ${first}{@crop} on one part, or a simpler picture.`;
  return notice('detail-lost', template);
}
