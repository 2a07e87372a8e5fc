// Advice that names another screen comes with the way there, which takes the picture along.
import type { Notice } from '../../../core/notice.js';
import { say } from '../words.js';
import type { Way } from './message.js';
import type { Origin } from './parts.js';
import { openFile, opening } from './pictures.js';
import { carryTo, settingsOf } from './quick.js';
import { goTo, MURAL, screen } from './screen.js';
import { update } from './work.js';

const ADVISE_A_MURAL = ['detail-lost', 'little-stands-out', 'mask-too-large.mural', 'mask-of-mural', 'sprite-squeezed'];
const AS_MURAL = { colour: true, tiles: undefined };

function asBanner(name: string): void {
  update(settingsOf(MURAL), { banner: true, name });
  goTo(MURAL);
}

/** `picture` is a file where that could not be opened as one sheet. */
export function wayElsewhere({ code, variant }: Notice, picture: Origin | File): Way | undefined {
  if (screen.value === MURAL) return undefined;
  if (code === 'too-many-letters' && 'source' in picture) {
    return { label: say('as-banner'), take: () => asBanner(picture.source.replace(/^text:/, '')) };
  }
  if (![code, `${code}.${variant}`].some((key) => ADVISE_A_MURAL.includes(key))) return undefined;
  const take = (): void => {
    if ('kind' in picture) carryTo(MURAL, picture, AS_MURAL);
    else {
      opening.run(
        (signal) => openFile(picture, { colour: true, tiles: 'auto' }, signal),
        (opened) => 'origin' in opened && carryTo(MURAL, opened.origin, AS_MURAL),
      );
    }
  };
  return { label: say('as-mural'), take };
}
