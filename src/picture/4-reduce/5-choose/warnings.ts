// What to tell someone whose mask may disappoint, with the ways out that their options leave.
import { clauses, type Notice, notice } from '../../../core/notice.js';
import { DEFAULT_MAX_SPACES, type PenStyle } from '../../types.js';

const AUTO_STYLE = notice('try-auto-style', { style: 'auto' });
const MORE_SPACES = notice('try-more-spaces');
const SIDE_VIEW = notice('try-side-view');
const BOLDER_SHAPE = notice('try-bolder-shape');
const MURAL = notice('try-mural');

export function blobWarning(style: PenStyle | 'auto', maxSpaces: number): Notice {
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
