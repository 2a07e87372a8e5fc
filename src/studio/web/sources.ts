// The ways to start a picture. Whichever was asked for last wins, and one that fails changes nothing.
import type { Mask } from '../../core/mask.js';
import type { PictureReply, Saved, UploadReply } from '../protocol.js';
import { freshSeed, post, postFile, Refused } from './api.js';
import { addToPack } from './collect.js';
import { byId } from './dom.js';
import { step } from './history.js';
import { inkBounds } from './ink-bounds.js';
import { Latest } from './latest.js';
import { BLANK, boundsOf } from './mask-edits.js';
import { clearMessage, showProblem } from './message.js';
import { copyOf, holdFile } from './uploaded-files.js';
import { type Rectangle, type Source, type Work, work } from './work.js';

export interface Framing {
  crop?: Rectangle;
  invert: boolean;
}

const opening = new Latest(byId('shape'));

function start(source: Source, mask: Mask, more: Partial<Work> = {}): void {
  opening.cancel();
  clearMessage();
  step({ source, mask, placement: boundsOf(mask), words: { title: work.words.title }, ...more });
}

function chosenMask({ drawings }: PictureReply): Mask {
  return (drawings.find(({ chosen }) => chosen) ?? drawings[0]).mask;
}

/** A newcomer sees a finished sheet, and so what the page is for. */
export async function firstPicture(): Promise<Partial<Work>> {
  const source = 'cat';
  const picture = await post<PictureReply>('picture', { source });
  return { source: { kind: 'built-in', source, picture }, mask: chosenMask(picture) };
}

export function startBlank(): void {
  start({ kind: 'blank' }, BLANK);
}

export function startSaved(saved: Saved): void {
  start({ kind: 'saved', saved }, saved.mask, { game: saved.game, words: { title: saved.title || undefined } });
}

/** The seed picks the picture, on the server. The page is never told which. */
export function startSurprise(theme: string | undefined): Promise<void> {
  const show = (seed: string): void => start({ kind: 'surprise', theme }, BLANK, { game: { ...work.game, seed } });
  return opening.run(freshSeed, show, showProblem);
}

/** A gallery name, `icon:NAME` or `text:CHARACTERS`. */
export function startBuiltIn(source: string): Promise<void> {
  const ask = async (signal: AbortSignal): Promise<PictureReply> => {
    const picture = await post<PictureReply>('picture', { source }, signal);
    return picture.original ? { ...picture, subject: await inkBounds(picture.original) } : picture;
  };
  return opening.run(ask, (picture) => start({ kind: 'built-in', source, picture }, chosenMask(picture)), showProblem);
}

function upload(file: File, { crop, invert }: Framing, signal: AbortSignal): Promise<UploadReply> {
  const request: Record<string, string> = { name: file.name };
  if (crop) request.crop = [crop.x, crop.y, crop.width, crop.height].join();
  if (invert) request.invert = '1';
  return postFile('upload', request, file, signal);
}

/** An image, a text mask, or saved puzzles, of which several go into the pack. */
export function startFile(file: File, mostBytes: number): Promise<void> {
  const ask = async (signal: AbortSignal): Promise<[File, UploadReply]> => {
    if (file.size > mostBytes) {
      throw new Refused(`${file.name}: the file is over the limit of ${mostBytes / 1e6} MB; use a smaller copy.`);
    }
    const copy = await copyOf(file).catch(() => {
      throw new Refused(`${file.name}: this cannot be read, and may be a folder; choose one file.`);
    });
    return [copy, await upload(copy, { invert: false }, signal)];
  };
  const show = ([copy, reply]: [File, UploadReply]): void => {
    if ('picture' in reply) {
      const fileId = crypto.randomUUID();
      holdFile(fileId, copy);
      start({ kind: 'upload', fileId, invert: false, picture: reply.picture }, chosenMask(reply.picture));
      return;
    }
    if (reply.puzzles.length === 1) startSaved(reply.puzzles[0]);
    else addToPack(reply.puzzles, false);
    if (reply.advice.length > 0) showProblem(reply.advice[0]);
  };
  return opening.run(ask, show, showProblem);
}

/** Draws the current upload again. `onDrawn` is called only if that works. */
export function reframe(fileId: string, file: File, framing: Framing, onDrawn: () => void): Promise<void> {
  const show = (reply: UploadReply): void => {
    if (!('picture' in reply)) return;
    const { picture } = reply;
    start({ kind: 'upload', fileId, ...framing, picture }, chosenMask(picture), { words: work.words });
    onDrawn();
  };
  return opening.run((signal) => upload(file, framing, signal), show, showProblem);
}
