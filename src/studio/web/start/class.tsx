// The choice that makes a set for a class.
import { useMemo } from 'preact/hooks';
import { asInputProblem } from '../../../core/errors.js';
import { type ClassList, LIST_LIMITS, readClassList } from '../../../make/class/list.js';
import { COLUMNS } from '../../../make/class/words.js';
import { engine } from '../../bridge/bridge.js';
import { DropZone, useFiles } from '../parts/files.js';
import { Level } from '../parts/players.js';
import { Colour, ThemeAndTitle } from '../parts/settings.js';
import { KeepNames } from '../printed/kept.js';
import { showProblem } from '../state/message.js';
import { classList } from '../state/names.js';
import { bytesOf, opening } from '../state/pictures.js';
import { coloursOf } from '../state/quick.js';
import { fieldOf, update } from '../state/work.js';
import { say } from '../words.js';
import { ART } from './art.js';
import { ClassTable } from './class-table.js';
import type { Offer } from './quick-screen.js';

function readList(file: File): Promise<void> {
  const read = async (signal: AbortSignal) => engine.readList({ name: file.name, bytes: await bytesOf(file) }, signal);
  return opening.run(read, ({ text, advice }) => {
    classList.set({ roster: text });
    for (const told of advice) showProblem(told);
  });
}

/** What was chosen for the columns of one list does not hold for the next, which starts with another line. */
function type(roster: string): void {
  const [before, after] = [classList.get().roster, roster].map((text) => text.trimStart().split('\n', 1)[0]);
  update(classList, { roster, ...(before !== after && { columns: undefined }) });
}

/** Nothing for a list that is refused: the pages then say why. */
function tableOf({ roster, ...corrections }: ReturnType<typeof classList.get>): ClassList | undefined {
  try {
    return readClassList(roster, '', corrections);
  } catch (error) {
    asInputProblem(error);
    return undefined;
  }
}

export const CLASS_SET: Offer = {
  name: 'class',
  title: 'a-set-for-my-class',
  blurb: 'paste-a-class-list',
  art: ART.class,
  form(quick) {
    const [typed, { theme }] = [classList.get(), quick.get()];
    const { roster, ticks } = typed;
    const list = useMemo(() => tableOf(typed), [roster, typed.columns, ticks]);
    const columns = typed.columns && list?.roles;
    useFiles(readList);
    const isUnsettled = list?.doubt || (columns && !COLUMNS.accepts(columns));
    const prompt = {
      title: say('your-class-goes-here'),
      reason: say(isUnsettled ? 'choose-the-columns' : 'paste-or-type-the-names'),
    };
    const lead = (
      <>
        <label>
          {say('class-list')}
          <textarea
            rows={4}
            maxLength={LIST_LIMITS.characters}
            spellcheck={false}
            autocomplete="off"
            placeholder={'Ada, 1\nBen, 1\nCleo, 2, junior'}
            value={roster}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </label>
        <p class="hint">{say('a-child-on-each-line')}</p>
        <DropZone icon="list" label={say('or-open-a-list')} hint={say('list-formats')} />
        {list && list.rows.length > 0 && <ClassTable list={list} />}
        <KeepNames />
      </>
    );
    const content =
      roster.trim() && !isUnsettled
        ? ({
            kind: 'class',
            roster,
            columns,
            ticks,
            listName: say('class-list'),
            theme,
            ...coloursOf(quick.get()),
          } as const)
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
