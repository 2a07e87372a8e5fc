// Shows what the browser keeps, asks before it keeps names, and forgets everything.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Action, Button, CheckBox } from '../parts/controls.js';
import { Dialog } from '../parts/dialog.js';
import { classList, hasUnaskedList, keepsNames } from '../state/names.js';
import { printed } from '../state/printed.js';
import { forgetEverything } from '../state/storage.js';
import { heldNames } from '../state/uploaded-files.js';
import { work } from '../state/work.js';
import { say } from '../words.js';

export function KeepNames(): JSX.Element {
  return (
    <div>
      <CheckBox label={say('kept.keep-names')} bound={keepsNames} />
      {!hasUnaskedList() && <p class="hint">{say(work.keepsNames ? 'kept.names-stay' : 'kept.names-go')}</p>}
    </div>
  );
}

export function UnaskedList(): JSX.Element | null {
  if (!hasUnaskedList()) return null;
  const forget = (): void => classList.set({ roster: '' });
  return (
    <section id="unasked" class="notice" aria-label={say('class-list')}>
      <p>{say('kept.unasked')}</p>
      <div class="cluster">
        <Button class="small" onClick={() => keepsNames.set(true)} text="kept.keep-it" />
        <Button class="small" onClick={forget} text="kept.forget-it" />
      </div>
    </section>
  );
}

export function WhatIsKept(): JSX.Element {
  const [files, setFiles] = useState<string[]>([]);
  const [isAsking, ask] = useState(false);
  useEffect(() => {
    heldNames().then(setFiles);
  }, []);
  const lines = work.classList?.roster.split('\n').filter((line) => line.trim()).length ?? 0;
  const namedSets = printed.value.filter(({ hasNames }) => hasNames).length;
  const names = [
    lines > 0 && say('kept.lines', { count: lines }),
    namedSets > 0 && say('kept.sets', { count: namedSets }),
  ];
  const kept = [
    [say('kept.names'), names.filter(Boolean).join(', ')],
    [say('kept.files'), files.join(', ')],
    [say('printed'), printed.value.length],
    [say('your-drawings'), work.drawings.length],
    [say('your-pack'), work.pack.length],
  ];
  return (
    <div id="kept" class="stack rest">
      <h3>{say('kept.title')}</h3>
      <dl>{kept.map(([name, value]) => [<dt>{name}</dt>, <dd>{value || say('none')}</dd>])}</dl>
      <p class="hint">{say('kept.who-can-read')}</p>
      {work.keepsNames && <KeepNames />}
      <Button icon="clear" aria-haspopup="dialog" onClick={() => ask(true)} text="kept.forget" />
      {isAsking && (
        <Dialog id="forget" title={say('kept.forget')} onClose={() => ask(false)}>
          <p>{say('kept.warning')}</p>
          <div class="actions">
            <Button onClick={() => ask(false)} text="cancel" />
            <Action class="primary" act={forgetEverything} text="kept.forget" />
          </div>
        </Dialog>
      )}
    </div>
  );
}
