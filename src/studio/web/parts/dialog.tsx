// What lies over the page: dialogs, and the message.
import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clearMessage, message } from '../state/message.js';
import { inPageWords, say } from '../words.js';
import { Button } from './controls.js';

/** Their ids, the one in front last. */
export const openDialogs = signal<string[]>([]);

/** While a dialog is open, nothing outside it can be seen clearly or reached, so the message shows within it. */
export function Message({ within }: { within?: string }): JSX.Element | null {
  if (openDialogs.value.at(-1) !== within) return null;
  const { kind, told, way } = message.value ?? {};
  return (
    <div id="message" class={kind}>
      <p id="message-text" role="alert">
        {told && inPageWords(told)}
      </p>
      {way && (
        <Button class="way" onClick={way.take}>
          {way.label}
        </Button>
      )}
      <Button icon="close" label={say('dismiss')} onClick={clearMessage} />
    </div>
  );
}

interface DialogProps {
  id: string;
  title: string;
  busy?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** It is open for as long as it is mounted. */
export function Dialog({ id, title, busy, onClose, children }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    clearMessage();
    dialog?.showModal();
    openDialogs.value = [...openDialogs.value, id];
    return () => {
      // Closing gives the focus back, which removing it would not.
      dialog?.close();
      if (message.value?.kind === 'problem') clearMessage();
      openDialogs.value = openDialogs.value.filter((other) => other !== id);
    };
  }, [id]);
  return (
    <dialog ref={ref} id={id} aria-labelledby={`${id}-heading`} aria-busy={busy} onClose={onClose}>
      <div class="between heading">
        <h2 id={`${id}-heading`}>{title}</h2>
        <Button icon="close" label={say('close')} onClick={onClose} />
      </div>
      {children}
      <Message within={id} />
    </dialog>
  );
}
