// The choice that makes a set for a class.
import { engine } from '../../bridge/bridge.js';
import { LONGEST_ROSTER } from '../../request.js';
import { useFiles } from '../parts/files.js';
import { Level } from '../parts/players.js';
import { Colour, ThemeAndTitle } from '../parts/settings.js';
import { KeepNames } from '../printed/kept.js';
import { classList } from '../state/names.js';
import { bytesOf, opening } from '../state/pictures.js';
import { fieldOf, update } from '../state/work.js';
import { say } from '../words.js';
import { ART } from './art.js';
import type { Offer } from './quick-screen.js';

function readList(file: File): Promise<void> {
  const read = async (signal: AbortSignal) => engine.readList({ name: file.name, bytes: await bytesOf(file) }, signal);
  return opening.run(read, (roster) => classList.set({ roster }));
}

export const CLASS_SET: Offer = {
  name: 'class',
  title: 'a-set-for-my-class',
  blurb: 'paste-a-class-list',
  art: ART.class,
  form(quick) {
    const [{ roster }, { theme, colour }] = [classList.get(), quick.get()];
    useFiles(readList);
    const prompt = { title: say('your-class-goes-here'), reason: say('paste-or-type-the-names') };
    const lead = (
      <>
        <label>
          {say('class-list')}
          <textarea
            rows={6}
            maxLength={LONGEST_ROSTER}
            spellcheck={false}
            autocomplete="off"
            placeholder={'Ada, 1\nBen, 1\nCleo, 2, junior'}
            value={roster}
            onInput={(event) => update(classList, { roster: event.currentTarget.value })}
          />
        </label>
        <p class="hint">{say('a-child-on-each-line')}</p>
        <KeepNames />
      </>
    );
    const content = roster.trim()
      ? ({ kind: 'class', roster, listName: say('class-list'), theme, colour } as const)
      : prompt;
    return {
      content,
      another: 'other-pictures',
      lead,
      controls: (
        <>
          <Level bound={fieldOf(fieldOf(quick, 'game'), 'difficulty')} />
          <ThemeAndTitle quick={quick} />
          <Colour quick={quick} />
        </>
      ),
    };
  },
};
