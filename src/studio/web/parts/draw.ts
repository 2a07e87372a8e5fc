// Has the engine draw a picture, from a file or from what is built in.
import type { PictureReply, UploadReply } from '../../protocol.js';
import { post, postFile, Refused } from '../api.js';
import type { Origin } from '../state/parts.js';
import { copyOf, heldFile, holdFile } from '../state/uploaded-files.js';
import { work } from '../state/work.js';
import { say } from '../words/say.js';
import { inkBounds } from './ink-bounds.js';

export interface Manner {
  colour?: boolean;
  tiles?: string;
}

export type Opened = { origin: Origin; picture: PictureReply } | Exclude<UploadReply, { picture: unknown }>;

const asText = ({ colour, tiles }: Manner): Record<string, string> => ({
  ...(colour && { colour: '1' }),
  ...(tiles && { tiles }),
});

/** A change to the game needs no new drawing. */
let last: { key: string; picture: PictureReply } | undefined;
const keyOf = (origin: Origin, manner: Manner): string =>
  JSON.stringify([
    origin.kind === 'upload' ? [origin.fileId, origin.crop, origin.invert] : origin.source,
    asText(manner),
  ]);

async function drawAfresh(origin: Origin, manner: Manner, signal: AbortSignal): Promise<PictureReply> {
  if (origin.kind === 'built-in') {
    const picture = await post<PictureReply>('picture', { source: origin.source, ...asText(manner) }, signal);
    return picture.original ? { ...picture, subject: await inkBounds(picture.original) } : picture;
  }
  const { fileId, crop, invert } = origin;
  const file = await heldFile(fileId);
  if (!file) throw new Refused(say('This browser no longer holds the image; pick it again.'));
  const request: Record<string, string> = { name: file.name, ...asText(manner) };
  if (crop) request.crop = [crop.x, crop.y, crop.width, crop.height].join();
  if (invert) request.invert = '1';
  return (await postFile<{ picture: PictureReply }>('upload', request, file, signal)).picture;
}

export async function drawOrigin(origin: Origin, manner: Manner, signal: AbortSignal): Promise<PictureReply> {
  const key = keyOf(origin, manner);
  const picture = last?.key === key ? last.picture : await drawAfresh(origin, manner, signal);
  last = { key, picture };
  return picture;
}

function filesInUse(): string[] {
  const origins = [work.source, ...Object.values(work.quick).map((quick) => quick?.origin)];
  return origins.flatMap((origin) => (origin?.kind === 'upload' ? origin.fileId : []));
}

/** An image, a text mask, or saved puzzles. */
export async function openFile(file: File, manner: Manner, mostBytes: number, signal: AbortSignal): Promise<Opened> {
  const { name } = file;
  if (file.size > mostBytes) {
    const most = mostBytes / 1e6;
    throw new Refused(say('{name}: the file is over the limit of {most} MB; use a smaller copy.', { name, most }));
  }
  const copy = await copyOf(file).catch(() => {
    throw new Refused(say('{name}: this cannot be read, and may be a folder; choose one file.', { name }));
  });
  const reply = await postFile<UploadReply>('upload', { name, ...asText(manner) }, copy, signal);
  if (!('picture' in reply)) return reply;
  const origin: Origin = { kind: 'upload', fileId: await holdFile(copy, filesInUse()), invert: false };
  last = { key: keyOf(origin, manner), picture: reply.picture };
  return { origin, picture: reply.picture };
}
