// The pack's puzzles, in the order in which they are printed: moving, opening and removing them.
import type { HTMLAttributes, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../parts/controls.js';
import type { IconName } from '../parts/icon.js';
import { Thumbnail } from '../parts/thumbnail.js';
import { startSaved } from '../state/bench.js';
import { cellsOf } from '../state/cell-edits.js';
import { inPrintedOrder, isSamePuzzle, moveInPack } from '../state/pack.js';
import type { PackEntry } from '../state/parts.js';
import { answerOf } from '../state/requests.js';
import { goTo, WORKBENCH } from '../state/screen.js';
import { change, work } from '../state/work.js';
import { say, sayName } from '../words.js';

export function PackList({ onOpen }: { onOpen(): void }): JSX.Element {
  // Removed puzzles keep their rows until the dialog closes: so they can be put back, and no other row moves under the pointer.
  const [removed, setRemoved] = useState<{ entry: PackEntry; place: number }[]>([]);
  // The button that was pressed may have moved or gone.
  const [focus, setFocus] = useState<{ entry: PackEntry; role: string }>();
  const [list, dragged] = [useRef<HTMLOListElement>(null), useRef<PackEntry | undefined>(undefined)];
  const printed = inPrintedOrder();
  const gone = removed
    .filter(({ entry }) => !printed.some((other) => isSamePuzzle(other, entry)))
    .sort((a, b) => a.place - b.place);
  const rows = gone.reduce((listed, { entry, place }) => listed.toSpliced(place, 0, entry), printed);
  useLayoutEffect(() => {
    if (focus) list.current?.children[rows.indexOf(focus.entry)]?.querySelector<HTMLElement>(`.${focus.role}`)?.focus();
  }, [focus]);

  function row(entry: PackEntry, place: number): JSX.Element {
    const { saved, secret } = entry;
    const printedAt = printed.indexOf(entry);
    const action = (role: string, label: string, act: () => void, icon?: IconName, next = role): JSX.Element => {
      // The second click of a double click would meet another puzzle's button.
      const press = ({ detail }: MouseEvent): void => {
        if (detail > 1) return;
        act();
        setFocus({ entry, role: next });
      };
      return (
        <Button
          class={`${role} ${icon ? 'square' : 'small'}`}
          icon={icon}
          title={label}
          aria-label={`${label}: ${say('sheet-id', { id: saved.id })}`}
          onClick={press}
        >
          {!icon && label}
        </Button>
      );
    };
    const open = (): void => {
      onOpen();
      startSaved(entry);
      goTo(WORKBENCH);
    };
    const remove = (): void => {
      setRemoved([...gone, { entry, place }]);
      change({ pack: work.pack.filter((other) => other !== entry) });
    };
    const restore = (): void => change({ pack: rows.filter((other) => other === entry || printed.includes(other)) });
    const dragging: HTMLAttributes<HTMLLIElement> = {
      draggable: true,
      onDragStart({ dataTransfer }) {
        dragged.current = entry;
        dataTransfer?.setData('application/x-dicepress', saved.id);
      },
      onDragEnd() {
        dragged.current = undefined;
      },
      onDragOver: (event) => dragged.current && event.preventDefault(),
      onDrop: () => dragged.current && printed.includes(dragged.current) && moveInPack(dragged.current, printedAt),
    };
    const notes = printedAt < 0 ? [say('removed')] : [saved.title, sayName(saved.game.difficulty), saved.id];
    return (
      <li {...(printedAt < 0 ? { class: 'gone' } : dragging)}>
        {secret ? (
          <span class="thumbnail unknown" aria-hidden="true">
            ?
          </span>
        ) : (
          <Thumbnail cells={cellsOf(saved)} />
        )}
        <div class="words">
          <b>{secret ? say('a-surprise') : answerOf(entry) || say('no-answer')}</b>
          <span class="hint">{notes.filter(Boolean).join(' · ')}</span>
        </div>
        <div class="moves">
          {printedAt < 0
            ? action('restore', say('put-back'), restore, undefined, 'remove')
            : [
                !secret && action('open', say('open'), open, 'pen'),
                action('earlier', say('move-up'), () => moveInPack(entry, printedAt - 1), 'up'),
                action('later', say('move-down'), () => moveInPack(entry, printedAt + 1), 'down'),
                action('remove', say('remove'), remove, 'clear', 'restore'),
              ]}
        </div>
      </li>
    );
  }

  if (rows.length === 0) return <p class="hint empty">{say('no-puzzles-yet')}</p>;
  return (
    <ol id="pack-list" class="rows" ref={list} tabIndex={-1} aria-label={say('collected-puzzles')}>
      {rows.map(row)}
    </ol>
  );
}
