// Shows a command line, with the download that it needs and a button to copy it.
import type { CommandLine } from '../../protocol.js';
import { say } from '../words/say.js';
import { button, html } from './dom.js';
import { showNews, showProblem } from './message.js';
import { phrase } from './wording.js';

/** A flag with a short value, which is kept on one line. */
const OPTION = /(--[a-z-]{1,16}(?: \w[\w-]{0,15})?)/;

/** On a site without HTTPS there is no clipboard at all. */
async function copy(code: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(code.textContent ?? '');
    showNews(say('Copied.'));
  } catch {
    getSelection()?.selectAllChildren(code);
    showProblem(say('The browser would not copy it; it is selected, so copy it yourself.'));
  }
}

/** Fills `place` once, and returns the function that shows a command there, or none. */
export function commandView<File>(
  place: HTMLElement,
  save: (file: File) => void,
): (command?: CommandLine<File>) => void {
  let needs: CommandLine<File>['needs'];
  const code = html('code');
  const link = button({ class: 'link' }, () => needs && save(needs.file));
  const note = html('p', { class: 'hint' }, phrase('It needs this file in its folder:'), ' ', link);
  const copier = button({ class: 'link' }, () => copy(code), phrase('Copy'));
  place.append(
    html('div', { class: 'between' }, html('h3', {}, phrase('The same from the command line')), copier),
    code,
    note,
  );
  return (command) => {
    needs = command?.needs;
    place.classList.toggle('vacant', !command);
    // An install puts no `dicepress` on the PATH.
    const line = command ? `npx ${command.line}` : '';
    code.replaceChildren(...line.split(OPTION).map((part, i) => (i % 2 ? html('span', {}, part) : part)));
    link.textContent = needs?.name ?? '';
    note.hidden = !needs;
  };
}
