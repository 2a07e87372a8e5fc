// Opens uploads and built-in pictures for the editor.
import { base64, latin1 } from '../../core/bytes.js';
import { DicepressError } from '../../core/errors.js';
import { host } from '../../core/host.js';
import { type Notice, notice } from '../../core/notice.js';
import { onItsTiles } from '../../make/mural/picture.js';
import { compareStyles } from '../../make/printouts.js';
import { parsePuzzles } from '../../make/saved-puzzles.js';
import type { Comparison } from '../../page/comparison.js';
import { type DrawingOptions, TILE_OPTIONS } from '../../picture/options.js';
import { type OpenPicture, openBuiltInPicture, openPictureBytes } from '../../picture/source.js';
import { type Box, type Size, wholeOf } from '../../raster/box.js';
import { PACK_LIMIT } from '../request.js';
import { asSaved, type Saved } from './files.js';

/** `tiles` is for a mural: `auto`, or such as `3x2`. */
export type DrawingSettings = Pick<DrawingOptions, 'colour' | 'crayons'> & { tiles?: string };
/** Bytes and not a Blob, which WebKit's worker cannot read in a local file. */
type Upload = DrawingSettings & Pick<DrawingOptions, 'crop' | 'invert' | 'hints'> & { name: string; bytes: Uint8Array };
type OpenedFile = { picture: DrawnPicture } | { puzzles: Saved[]; problems: Notice[] };

/** A picture as the editor needs it. */
export interface DrawnPicture extends Pick<Comparison, 'drawings'>, Pick<DrawingOptions, 'crayons'> {
  name: string;
  credit?: string;
  advice: Notice[];
  /** A small copy of the source, as the address of a PNG. */
  original?: string;
  /** The subject's bounds, as shares of the source's sides. */
  subject?: Box;
  /** Of an image, in the pixels that a crop counts. */
  size?: Size;
}

const PUZZLE_NAME = /\.(json|jsonl|ndjson)$/i;
const OPENING_BYTES = 200;
const [ICON_SIDE, MID_GREY] = [96, 128];

/** The engine checks the tiles itself. */
function drawingOptions({ colour, crayons, tiles }: DrawingSettings): DrawingOptions {
  return {
    colour,
    crayons,
    tiles: tiles && TILE_OPTIONS.tiles.kind.read(tiles),
  } as DrawingOptions;
}

/** Where a dark icon lies on its light square, so that its faint copy lines up with the cells. */
async function inkBounds(png: Uint8Array): Promise<Box | undefined> {
  const icon = await (await host().images()).open(png, 'PNG');
  const { width, height, data } = await icon.render(wholeOf(icon), ICON_SIDE);
  const inked = [...Array(width * height).keys()].filter((i) => data[4 * i] < MID_GREY);
  if (inked.length === 0) return undefined;
  const [xs, ys] = [inked.map((i) => i % width), inked.map((i) => Math.floor(i / width))];
  const [x, y] = [Math.min(...xs) / width, Math.min(...ys) / height];
  return { x, y, width: (Math.max(...xs) + 1) / width - x, height: (Math.max(...ys) + 1) / height - y };
}

async function describePicture(source: OpenPicture, options: DrawingOptions): Promise<DrawnPicture> {
  const opened = await onItsTiles(source, options);
  const chosen = await opened.draw();
  const drawnOnce = { ...opened, draw: async (style) => (style ? opened.draw(style) : chosen) } satisfies OpenPicture;
  const { name, credit, advice = [], style, mask, colours } = chosen;
  // Styles are ways of drawing with one pen on one sheet.
  const { source: copy, drawings } =
    colours || options.tiles
      ? { source: await opened.original(), drawings: [{ style, mask, colours, chosen: true }] }
      : await compareStyles(drawnOnce);
  if (style === 'photo' && colours && !options.tiles) {
    const flat = await opened.draw('detail');
    // Without colour asked for, only the photo's own style has any.
    if (flat.colours) drawings.push({ style: 'detail', mask: flat.mask, colours: flat.colours, chosen: false });
  }
  const picture = {
    name,
    credit,
    advice,
    drawings,
    crayons: options.crayons,
    original: copy && `data:image/png;base64,${base64(copy.png)}`,
  };
  if (!opened.image) return { ...picture, subject: copy && (await inkBounds(copy.png)) };
  const { width, height, subject: box } = opened.image;
  const subject = { x: box.x / width, y: box.y / height, width: box.width / width, height: box.height / height };
  return { ...picture, subject, size: { width, height } };
}

export async function drawBuiltIn({
  source,
  ...settings
}: DrawingSettings & { source: string }): Promise<DrawnPicture> {
  const options = drawingOptions(settings);
  return describePicture(await openBuiltInPicture(source, options), options);
}

async function openPuzzles(bytes: Uint8Array, name: string): Promise<OpenedFile> {
  const entries = await parsePuzzles(bytes, name);
  if (entries.length > PACK_LIMIT) throw new DicepressError(notice('studio-too-many', { name, most: PACK_LIMIT }));
  const puzzles = entries.flatMap(({ puzzle }) => (puzzle ? asSaved(puzzle) : []));
  const problems = entries.flatMap((entry) => entry.problems);
  if (puzzles.length === 0) throw problems[0] ?? new DicepressError(notice('studio-no-puzzle', { name }));
  return { puzzles, problems: problems.map((problem) => problem.notice) };
}

/** An image, a text mask, or saved puzzles. */
export async function openFile(file: Upload): Promise<OpenedFile> {
  const { bytes, name, crop, invert, hints } = file;
  if (PUZZLE_NAME.test(name) || latin1(bytes.subarray(0, OPENING_BYTES)).includes('"dicepress-puzzle"')) {
    return openPuzzles(bytes, name);
  }
  const options = { ...drawingOptions(file), crop, invert, hints };
  return { picture: await describePicture(await openPictureBytes(bytes, name, options), options) };
}
