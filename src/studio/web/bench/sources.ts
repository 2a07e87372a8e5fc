// The ways to start a picture. Whichever was asked for last wins, and one that fails changes nothing.
import { freshSeed } from '../../../core/random.js';
import type { Choices, PictureReply, Saved } from '../../protocol.js';
import { Latest } from '../latest.js';
import { addToPack } from '../pack/collect.js';
import { byId } from '../parts/dom.js';
import { drawOrigin, type Manner, type Opened, openFile } from '../parts/draw.js';
import { clearMessage, showProblem } from '../parts/message.js';
import { goTo, WORKBENCH } from '../parts/screens.js';
import { BLANK, boundsOf } from '../state/cell-edits.js';
import { step } from '../state/history.js';
import { withBounds } from '../state/opened.js';
import type { KeptDrawing, Origin, Source, Work } from '../state/parts.js';
import { chosenOf, type Drawn } from '../state/recipe.js';
import { work } from '../state/work.js';

type Cells = Pick<Drawn, 'mask' | 'colours'>;

export const opening = new Latest(byId('shape'));
export const manner = (): Manner => ({ colour: work.colours !== null });

/** The parts of the work that hold a drawing as its source gives it. */
export function unedited({ mask, colours }: Cells): Pick<Work, 'mask' | 'colours' | 'placement' | 'cleared'> {
  return { mask, colours: colours ?? null, placement: boundsOf(mask), cleared: false };
}

const nothing = (): Cells => ({ mask: BLANK, colours: work.colours ? BLANK : undefined });

function start(source: Source, cells: Cells, more: Partial<Work> = {}): void {
  opening.cancel();
  clearMessage();
  step({ source, ...unedited(cells), words: { title: work.words.title }, ...more });
}

/** In one column, the editor lies below the ways to choose. */
function showEditor(): void {
  if (byId('shape').offsetTop <= byId('choose').offsetTop) return;
  byId('shape').scrollIntoView();
  byId('board').scrollIntoView({ block: 'nearest' });
}

/** A newcomer sees a finished sheet, and so what the workbench is for. */
export async function firstPicture(): Promise<Partial<Work>> {
  const origin: Origin = { kind: 'built-in', source: 'cat' };
  const picture = await drawOrigin(origin, {}, new AbortController().signal);
  return { source: { ...origin, picture }, ...unedited(chosenOf(picture)) };
}

export function startBlank(): void {
  start({ kind: 'blank' }, nothing());
  showEditor();
}

export function startKept(kept: KeptDrawing): void {
  start({ kind: 'kept', kept }, { mask: kept.mask, colours: kept.colours ?? undefined }, { words: kept.words });
  showEditor();
}

export function startSaved(opened: Saved): void {
  const saved = withBounds(opened, work.game);
  start({ kind: 'saved', saved }, saved, { game: saved.game, words: { title: saved.title || undefined } });
  goTo(WORKBENCH);
  showEditor();
}

/** The seed picks the picture, in the engine. The page is never told which. */
export function startSurprise(): void {
  start({ kind: 'surprise', theme: work.aids.theme }, nothing(), { game: { ...work.game, seed: freshSeed() } });
  showEditor();
}

export function startDrawn(origin: Origin, picture: PictureReply, more?: Partial<Work>): void {
  start({ ...origin, picture }, chosenOf(picture), more);
}

/** A gallery name, `icon:NAME` or `text:CHARACTERS`. */
export function startBuiltIn(source: string): Promise<void> {
  const origin: Origin = { kind: 'built-in', source };
  const show = (picture: PictureReply): void => {
    startDrawn(origin, picture);
    // Letters are still being typed.
    if (!source.startsWith('text:')) showEditor();
  };
  return opening.run((signal) => drawOrigin(origin, manner(), signal), show, showProblem);
}

/** One goes on the workbench, and several into the pack. */
export function takePuzzles({ puzzles, advice }: Extract<Opened, { puzzles: unknown }>): void {
  if (puzzles.length === 1) startSaved(puzzles[0]);
  else addToPack(puzzles.map((saved) => ({ saved, secret: false })));
  if (advice.length > 0) showProblem(advice[0]);
}

/** An image, a text mask, or saved puzzles. */
export function startFile(file: File, { most }: Choices): Promise<void> {
  const show = (opened: Opened): void => {
    if ('puzzles' in opened) takePuzzles(opened);
    else {
      startDrawn(opened.origin, opened.picture);
      showEditor();
    }
  };
  return opening.run((signal) => openFile(file, manner(), most.uploadBytes, signal), show, showProblem);
}
