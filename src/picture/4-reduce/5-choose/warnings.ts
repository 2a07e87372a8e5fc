// What to tell someone whose mask may disappoint, with the ways out that their options leave.
import { clauses, type Notice, notice } from '../../../core/notice.js';
import { isMural } from '../../options.js';
import { DEFAULT_MAX_SPACES, type DrawingOptions, type Style } from '../../types.js';

const AUTO_STYLE = notice('try-auto-style', '{=style}', { style: 'auto' });
const MORE_SPACES = notice('try-more-spaces', 'a larger {@maxSpaces}');
const SIDE_VIEW = notice('try-side-view', 'a side view');
const BOLDER_SHAPE = notice('try-bolder-shape', 'a picture with a bolder shape');
const COLOUR = notice('try-colour', '{@colour}');
const CLIP_ART = notice('try-clip-art', 'clip art');
const MURAL = notice('try-mural', 'a mural in colour');

const [BLOB, CROWDED] = ['little-stands-out', 'detail-lost'];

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
    BLOB,
    'The mask may be hard to name, since little stands out from it; try {tries}.',
    { tries: clauses([...byOptions, SIDE_VIEW, BOLDER_SHAPE, MURAL], 'or') },
    { option: byOptions[0]?.option },
  );
}

export function crowdedWarning(maxSpaces: number): Notice {
  const first = maxSpaces < DEFAULT_MAX_SPACES ? 'a larger {@maxSpaces}, ' : '';
  const template = `The mask may be hard to name, since much fine detail is lost; try ${first}{@crop} on one part, a simpler picture or {mural}.`;
  return notice(CROWDED, template, { mural: MURAL });
}

const PHOTO_IN_ONE_COLOUR = notice(
  'photo-in-one-colour',
  'A photo is often hard to name in one colour; try {@colour}.',
);

/**
 * A drawing's warnings, where its subject is a photo. The mask is no guide here: shadows cut holes and notches in it
 * that pass for features, and tell a viewer nothing.
 */
export function withPhotoWarning(warnings: Notice[], { tiles, colour }: DrawingOptions): Notice[] {
  if (isMural(tiles)) return colour ? warnings : [...warnings, PHOTO_IN_ONE_COLOUR];
  const tries = clauses([MURAL, ...(colour ? [] : [COLOUR]), SIDE_VIEW, CLIP_ART], 'or');
  return [
    ...warnings.filter(({ code }) => code !== BLOB && code !== CROWDED),
    notice('photo-on-one-sheet', 'A photo is often hard to name on one sheet; try {tries}.', { tries }),
  ];
}
