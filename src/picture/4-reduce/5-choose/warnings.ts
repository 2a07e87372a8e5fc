// What to tell someone whose mask may disappoint, with the ways out that their options leave.
import { clauses, type Notice, notice } from '../../../core/notice.js';
import type { DrawingOptions } from '../../options.js';
import { isMural } from '../../options.js';
import { DEFAULT_MAX_SPACES, type Style } from '../../types.js';

const AUTO_STYLE = notice('try-auto-style', { style: 'auto' });
const MORE_SPACES = notice('try-more-spaces');
const SIDE_VIEW = notice('try-side-view');
const BOLDER_SHAPE = notice('try-bolder-shape');
const COLOUR = notice('try-colour');
const CLIP_ART = notice('try-clip-art');
const MURAL = notice('try-mural');

const [BLOB, CROWDED] = ['little-stands-out', 'detail-lost'];

export function blobWarning(style: Style | 'auto', maxSpaces: number): Notice {
  const byOptions = [
    ...(style === 'auto' ? [] : [AUTO_STYLE]),
    ...(maxSpaces < DEFAULT_MAX_SPACES ? [MORE_SPACES] : []),
  ];
  return notice(
    'little-stands-out',
    { tries: clauses([...byOptions, SIDE_VIEW, BOLDER_SHAPE, MURAL], 'or') },
    { option: byOptions[0]?.option },
  );
}

export function crowdedWarning(maxSpaces: number): Notice {
  return notice(maxSpaces < DEFAULT_MAX_SPACES ? 'detail-lost.few-spaces' : 'detail-lost', { mural: MURAL });
}

const PHOTO_IN_ONE_COLOUR = notice('photo-in-one-colour');

/**
 * A drawing's warnings, where its subject is a photo. The mask is no guide here: shadows cut holes and notches in it
 * that pass for features, and tell a viewer nothing.
 */
export function withPhotoWarning(advice: Notice[], { tiles, colour }: DrawingOptions): Notice[] {
  if (isMural(tiles)) return colour ? advice : [...advice, PHOTO_IN_ONE_COLOUR];
  const tries = clauses([MURAL, ...(colour ? [] : [COLOUR]), SIDE_VIEW, CLIP_ART], 'or');
  return [...advice.filter(({ code }) => code !== BLOB && code !== CROWDED), notice('photo-on-one-sheet', { tries })];
}
