// Asks for the sheet after every change, and shows it with its odds, or the reason why there is none.
import { LIMITS } from '../../../core/limits.js';
import { countSpaces } from '../../../core/mask.js';
import type { Notice } from '../../../core/notice.js';
import { freshSeed } from '../../../core/random.js';
import { type Choices, type Recipe, SHEET_FILES, type SheetFile, type SheetReply } from '../../protocol.js';
import { download, post } from '../api.js';
import { Latest } from '../latest.js';
import { collect } from '../pack/collect.js';
import { commandView } from '../parts/command.js';
import { showInDock } from '../parts/dock.js';
import { byId, onClick, setText, showSvg } from '../parts/dom.js';
import { attempt, onRequest } from '../parts/message.js';
import { print } from '../parts/print.js';
import { type Changes, RefusalView, type Way } from '../parts/refusal.js';
import { currentScreen, onScreen, WORKBENCH } from '../parts/screens.js';
import { step } from '../state/history.js';
import type { Work } from '../state/parts.js';
import { recipeOf, sheetOrderOf } from '../state/recipe.js';
import { change, changeGame, watch, work } from '../state/work.js';
import { inPageWords } from '../words/advice.js';
import { type Phrase, say, sayCount } from '../words/say.js';
import { showOdds } from './chart.js';
import { showOwners } from './owners.js';

const SETTLING_MS = 80;
const NUMBERINGS: Record<SheetReply['numbering'], Phrase> = {
  classic: 'classic numbering',
  tuned: 'tuned numbering',
  saved: 'numbers as saved',
};
const DECIDING = ['source', 'mask', 'colours', 'cleared', 'game', 'words', 'owners', 'page'] as const;
const CHOOSE: Way = { label: 'Choose a picture', take: () => byId('search').focus() };

const preview = byId<HTMLImageElement>('preview');
const refusal = new RefusalView(byId('desk'));
const making = new Latest(byId('take'), byId('measured'));
const viewOf = (name: string): HTMLInputElement => byId(`view-${name}`);
const isSecret = (): boolean => work.source.kind === 'surprise';

let shown: SheetReply | undefined;
let lastThatWorked: Work | undefined;

function showPreview(): void {
  preview.hidden = !shown || viewOf('owners').checked;
  byId('owners').hidden = !shown || !viewOf('owners').checked;
  if (!shown) return;
  const { id, sheetSvg, odds } = shown;
  const answer = viewOf('answer').checked ? shown.answer : undefined;
  showSvg(preview, answer?.svg ?? sheetSvg);
  preview.alt = say(answer ? 'The answer to sheet {id}' : 'Sheet {id}', { id });
  showInDock(odds.map(({ percent }) => `${percent ?? '–'}%`).join(' · '), preview);
}

function showFacts({ spaces, sums, numbering, odds, answer }: SheetReply): void {
  showOdds(odds);
  const facts = [
    sayCount(spaces, '{count} number', '{count} numbers'),
    say('sums {least}–{most}', sums),
    say(NUMBERINGS[numbering]),
  ];
  setText(byId('facts'), facts.join(' · '));
  if (answer) byId<HTMLInputElement>('answer').placeholder = answer.text || say('What is it?');
}

function show(sheet: SheetReply | undefined): void {
  shown = sheet;
  showPreview();
  showOwners(sheet?.owners);
  byId('odds').classList.toggle('vacant', !sheet);
  setText(byId('notices'), sheet?.advice.map(inPageWords).join(' ') ?? '');
  for (const id of ['print', 'save-sheet', 'save-answer', 'save-puzzle', 'collect'])
    byId(id).toggleAttribute('disabled', !sheet);
  if (!sheet) return;
  refusal.hide();
  showFacts(sheet);
  lastThatWorked = work;
}

function apply({ game, words, page }: Changes): void {
  change({ game: { ...work.game, ...game }, words: { ...work.words, ...words }, page: { ...work.page, ...page } });
}

function wayBack(): Way {
  if (!lastThatWorked) return CHOOSE;
  const { source, mask, colours, cleared, placement, game, words, owners } = lastThatWorked;
  return {
    label: 'Back to the last sheet',
    take: () => step({ source, mask, colours, cleared, placement, game, words, owners }),
  };
}

function refuse(reason: Notice | string, recipe: Recipe, retry: () => void): void {
  show(undefined);
  setText(byId('facts'), say('No sheet yet'));
  showInDock(say('No sheet yet'));
  if (!isSecret()) byId<HTMLInputElement>('answer').placeholder = say('What is it?');
  if (!isSecret() && countSpaces(work.mask) < LIMITS.minSpaces) {
    const prompt = say('Paint {count} squares or more, and the sheet appears here.', { count: LIMITS.minSpaces });
    refusal.show('Your turn to draw', prompt, { apply, retry, otherwise: CHOOSE });
  } else refusal.show('No sheet yet', reason, { order: sheetOrderOf(recipe), apply, retry, otherwise: wayBack() });
}

function keepSecret(): void {
  for (const name of ['answer', 'owners']) viewOf(name).disabled = isSecret();
  byId('save-mask').toggleAttribute('disabled', isSecret());
  if (!isSecret()) return;
  viewOf('sheet').checked = true;
  showOwners(undefined);
  showPreview();
}

export function setUpResult({ gallery }: Choices): void {
  const recipe = (): Recipe => recipeOf(work, gallery);
  const showCommand = commandView<SheetFile>(byId('command'), (file) => attempt(() => download(file, recipe())));
  const refresh = (): void => {
    refusal.stopSearching();
    making.cancel();
    if (currentScreen() !== WORKBENCH) return;
    const asked = recipe();
    making.run(
      (signal) => post<SheetReply>('sheet', asked, signal),
      (sheet) => {
        show(sheet);
        showCommand(sheet.command);
      },
      (reason) => {
        refuse(reason, asked, refresh);
        showCommand();
      },
      SETTLING_MS,
    );
  };
  for (const file of SHEET_FILES) onRequest(`save-${file}`, () => download(file, recipe()));
  onRequest('print', () => print(sheetOrderOf(recipe())));
  onRequest('collect', () => collect(recipe()));
  onClick('reseed', () => changeGame({ seed: freshSeed() }));
  byId('views').addEventListener('change', showPreview);
  watch(['source'], keepSecret);
  watch(DECIDING, refresh);
  onScreen(refresh);
}
