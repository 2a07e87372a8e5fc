// The command line that makes the same pages as a result, with the download that it needs.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { download } from '../../bridge/output.js';
import { showNews, showProblem } from '../state/message.js';
import { say } from '../words.js';
import { Button } from './controls.js';
import { ResultAction } from './result-buttons.js';
import type { OfResult } from './use-result.js';

/** A flag with a short value, which is kept on one line. */
const OPTION = /(--[a-z-]{1,16}(?: \w[\w-]{0,15})?)/;

export function Command({ id, result }: OfResult & { id?: string }): JSX.Element {
  const { line, needs } = result.preview?.command ?? {};
  const code = useRef<HTMLElement>(null);
  // An install puts no `dicepress` on the PATH.
  const command = line ? `npx ${line}` : '';
  // On a site without HTTPS there is no clipboard at all.
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(command);
      showNews(say('copied'));
    } catch {
      if (code.current) getSelection()?.selectAllChildren(code.current);
      showProblem(say('the-browser-would-not-copy'));
    }
  };
  return (
    <div id={id} class={line ? 'command' : 'command vacant'}>
      <div class="between">
        <h3 class="hint">{say('the-same-from-the-command')}</h3>
        <Button class="link" onClick={copy} text="copy" />
      </div>
      <code ref={code}>{command.split(OPTION).map((part, i) => (i % 2 ? <span>{part}</span> : part))}</code>
      {needs && (
        <p class="hint">
          {say('it-needs-this-file-in')}{' '}
          <ResultAction class="link" result={result} act={(request) => download(request, 'input')}>
            {needs}
          </ResultAction>
        </p>
      )}
    </div>
  );
}
