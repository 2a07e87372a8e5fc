// Asks for the sheet after every change, and shows it with its odds, or the reason why there is none.

import { countSpaces } from '../../core/mask.js';
import type { Notice } from '../../core/notice.js';
import { counted } from '../../core/text.js';
import { type Saved, SHEET_FILES, type SheetFile, type SheetReply } from '../protocol.js';
import { inPageWords, suggestedChange } from './advice.js';
import { download, post } from './api.js';
import { showOdds } from './chart.js';
import { addToPack } from './collect.js';
import { commandView } from './command.js';
import { byId, onClick, setText, showSvg } from './dom.js';
import { Latest } from './latest.js';
import { attempt } from './message.js';
import { recipeOf } from './recipe.js';
import { changeGame, watch, work } from './work.js';

const SETTLING_MS = 80;
const NUMBERINGS = { classic: 'classic numbering', tuned: 'tuned numbering', saved: 'numbers as saved' };

const save = (file: SheetFile): Promise<void> => attempt(() => download(file, recipeOf(work)));
const showCommand = commandView(byId('command'), save);
const viewOf = (name: string): HTMLInputElement => byId(`view-${name}`);
const isSecret = (): boolean => work.source.kind === 'surprise';

let shown: SheetReply | undefined;

function showPreview(): void {
  const image = byId<HTMLImageElement>('preview');
  image.hidden = !shown;
  if (!shown) return;
  const answer = viewOf('answer').checked ? shown.answer : undefined;
  showSvg(image, answer?.svg ?? shown.sheetSvg);
  image.alt = `${answer ? 'The answer to sheet' : 'Sheet'} ${shown.id}, as it will be printed`;
}

function show(sheet: SheetReply | undefined): void {
  shown = sheet;
  showPreview();
  showCommand(sheet?.command);
  byId('refusal').hidden = sheet !== undefined;
  byId('odds').classList.toggle('vacant', !sheet);
  setText(byId('notices'), sheet?.advice.map(inPageWords).join(' ') ?? '');
  for (const id of ['save-sheet', 'save-answer', 'save-puzzle', 'collect'])
    byId(id).toggleAttribute('disabled', !sheet);
  if (!sheet) return;
  const { spaces, sums, numbering, odds, answer } = sheet;
  showOdds(odds);
  setText(byId('facts'), `${counted(spaces, 'space')} · sums ${sums.least}–${sums.most} · ${NUMBERINGS[numbering]}`);
  setText(byId('refusal-text'), '');
  if (answer) byId<HTMLInputElement>('answer').placeholder = answer.text || 'What is it?';
}

function refuse(told: Notice | string): void {
  show(undefined);
  const isEmpty = !isSecret() && countSpaces(work.mask) === 0;
  const reason = inPageWords(told).replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
  setText(byId('facts'), 'No sheet yet');
  setText(byId('refusal-title'), isEmpty ? 'An empty canvas' : 'No sheet yet');
  setText(byId('refusal-text'), isEmpty ? 'Paint a few squares, and the sheet appears here.' : reason);
  const suggested = suggestedChange(told);
  byId('fix').hidden = !suggested;
  byId('fix').onclick = () => {
    changeGame(suggested ?? {});
    byId('take').focus({ preventScroll: true });
  };
}

function keepSecret(): void {
  viewOf('answer').disabled = isSecret();
  byId('save-mask').toggleAttribute('disabled', isSecret());
  if (!isSecret()) return;
  viewOf('sheet').checked = true;
  showPreview();
}

async function collect(): Promise<void> {
  const secret = isSecret();
  addToPack([await post<Saved>('collect', recipeOf(work))], secret);
}

export function setUpResult(): void {
  const making = new Latest(byId('take'));
  for (const file of SHEET_FILES) onClick(`save-${file}`, () => save(file));
  onClick('collect', () => attempt(collect));
  byId('views').addEventListener('change', showPreview);
  watch(['source'], keepSecret);
  watch(['source', 'mask', 'game', 'words', 'page'], () =>
    making.run((signal) => post<SheetReply>('sheet', recipeOf(work), signal), show, refuse, SETTLING_MS),
  );
}
