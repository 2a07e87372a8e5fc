// The pages of a whole mural: where each sheet goes, and the finished picture.

import { GRID } from '../../../core/mask.js';
import { notice } from '../../../core/notice.js';
import { type Room, roomsIn } from '../../../page/fit.js';
import { frameAround, frameStyle } from '../../../page/frame.js';
import type { Look } from '../../../page/look/look.js';
import { type Heading, MASTHEAD_HEIGHT, mastheadDrawer, smallPrint } from '../../../page/masthead.js';
import { MM_PER_POINT, type Shape } from '../../../page/page.js';
import { thumbnail } from '../../../page/painted-mask.js';
import { paragraph } from '../../../page/paragraph.js';
import { type Block, figure, gridLines, inset, moved, range, rect, stacked, tagged } from '../../../page/shapes.js';
import { label, measure } from '../../../page/text.js';
import type { Size } from '../../../raster/box.js';
import { pictureOf, placeCode, type TilePuzzle, type WholeMural } from '../mural.js';
import { puzzleId } from '../puzzle.js';
import { creditBlocks, keyBlocks, nameBlock } from './answer.js';
import { CEILING, exhibition, FLOOR } from './exhibition.js';
import { placeMark } from './mural-marks.js';
import { frameVariant, RIM } from './picture-frame.js';
import { muralTitle } from './sheet-heading.js';

const [GAP, LARGEST_PLACE] = [6, 60];
/** Both in places. */
const [LONGEST_STRETCH, STRETCH_GAP] = [7, 0.2];

/** The masthead, a drawing as large as there is room for, and words under it. */
function pageOf(room: Room, heading: Heading, words: Block, drawing: (space: Size) => Block): Shape[] {
  const { look, width } = room;
  const credit = smallPrint(look, [look.say('paint.credit'), look.say('madeWith')], width);
  const height = room.height - MASTHEAD_HEIGHT - credit.height - words.height - 3 * GAP;
  const drawn = drawing({ width: width - 1, height });
  const top = MASTHEAD_HEIGHT + GAP + Math.min(20, (height - drawn.height) / 2);
  return room.place([
    ...mastheadDrawer(look, width)(heading),
    moved(0.5, top, drawn.shapes),
    moved(0, top + drawn.height + GAP, words.shapes),
    moved(0, room.height - credit.height, credit.shapes),
  ]);
}

/** A banner that is too long for the page is drawn in stretches, one under another. */
function stretchesOf({ rows, columns, sheets }: WholeMural): TilePuzzle[][] {
  if (rows > 1) return [sheets];
  const length = Math.ceil(columns / Math.ceil(columns / LONGEST_STRETCH));
  return range(Math.ceil(columns / length)).map((i) => sheets.slice(i * length, (i + 1) * length));
}

/** A sheet's code and id, in a square with its centre at `x` and `y`. */
function placeOf(look: Look, sheet: TilePuzzle, x: number, y: number, side: number): Shape[] {
  const style = { size: 9, colour: look.colours.muted, maxWidth: side - 2 };
  const worded = look.say('sheet.id', { id: puzzleId(sheet) });
  const id = measure(look, worded, style) <= style.maxWidth ? worded : puzzleId(sheet);
  return [
    ...placeMark(look, placeCode(sheet.tile), x, y - side * 0.08, side * 0.7),
    label(look, id, x, y + side * 0.32, style),
  ];
}

/** It shows nothing of the picture. `gridSide` is that of a sheet's grid, in millimetres. */
export function assemblyPage(outer: Look, area: Size, mural: WholeMural, gridSide: number): Shape[] {
  const [room] = roomsIn(outer, area, notice('page.assembly'));
  const { look } = room;
  const { rows, columns, sheets } = mural;
  const { ink, accent } = look.colours;
  const [width, height] = [columns, rows].map((count) => Math.round((count * gridSide) / 10));
  const note = look.say('mural.size', { columns, rows, width, height });
  const how = paragraph(look, look.say('mural.assembly.how'), room.width, { size: 11 });
  const plan = (space: Size): Block => {
    const stretches = stretchesOf(mural);
    const across = stretches[0].length / rows;
    // Each end of a stretch has half a place, for the dots that say that the row goes on.
    const [ends, step] = stretches.length > 1 ? [1, 1 + STRETCH_GAP] : [0, rows];
    const side = Math.min(LARGEST_PLACE, space.width / (across + ends), space.height / (stretches.length * step));
    const shapes = stretches.flatMap((stretch, i) => {
      const [x, y, count] = [(space.width - across * side) / 2, i * step * side, stretch.length / rows];
      const box = { x, y, width: count * side, height: rows * side };
      const dots = (at: number): Shape => label(look, '…', at, y + side / 2, { size: 14, weight: 'heavy' });
      return [
        rect(box, { fill: look.tint(accent), stroke: ink, lineWidth: 0.6 }),
        gridLines(box, rows, count, ink, 0.3),
        ...stretch.flatMap((sheet, at) =>
          placeOf(look, sheet, x + ((at % count) + 0.5) * side, y + (sheet.tile.row - 0.5) * side, side),
        ),
        ...(i > 0 ? [dots(x - side / 4)] : []),
        ...(i < stretches.length - 1 ? [dots(x + box.width + side / 4)] : []),
      ];
    });
    const alt = look.say('mural.assembly.plan', { places: sheets.map(({ tile }) => placeCode(tile)).join(', ') });
    return { shapes: [figure(alt, shapes)], height: ((stretches.length - 1) * step + rows) * side };
  };
  const heading = { above: look.say('mural.assembly'), title: muralTitle(look, sheets[0]), note };
  return pageOf(room, heading, { ...how, shapes: [tagged('P', how.shapes)] }, plan);
}

/** The whole picture, with the letters and numbers of the place codes along its edges. */
export function muralAnswerPage(outer: Look, area: Size, mural: WholeMural): Shape[] {
  const [room] = roomsIn(outer, area, notice('page.answer'));
  const { look, width } = room;
  const { rows, columns, sheets } = mural;
  const [[first], picture] = [sheets, pictureOf(mural)];
  const words = [...keyBlocks(look, picture, width), ...creditBlocks(look, first, width)];
  const rim = frameStyle(look) ? RIM : 0;
  const name = nameBlock(look, first, width, width * (rim ? 0.55 : 0.99));
  const [over, under] = rim ? [CEILING, FLOOR] : [0, name.height + 3];
  const style = { size: 12, weight: 'heavy', colour: look.colours.accent } as const;
  const band = look.size(style.size) * MM_PER_POINT * 1.5;
  const whole = (space: Size): Block => {
    const edge = band + rim;
    const side = Math.min((space.width - 2 * edge) / columns, (space.height - 2 * edge - over - under) / rows);
    const box = { x: (space.width - columns * side) / 2, y: over + edge, width: columns * side, height: rows * side };
    const hung = inset(box, -edge);
    const every = Math.ceil((measure(look, `${columns}`, style) + 1) / side);
    const numbered = range(columns).filter((i) => i % every === 0);
    const shapes = [
      ...frameAround(look, hung, rim, frameVariant(first)),
      ...thumbnail(look, picture, box.x, box.y, Math.max(box.width, box.height)),
      gridLines(box, rows, columns, look.colours.ink, Math.min(0.3, side / GRID / 12)),
      rect(box, { stroke: look.colours.ink, lineWidth: 0.5 }),
      ...numbered.map((i) => label(look, i + 1, box.x + (i + 0.5) * side, box.y - band / 2, style)),
      ...range(rows).map((i) =>
        label(look, placeCode({ row: i + 1, column: 1 })[0], box.x - band / 2, box.y + (i + 0.5) * side, style),
      ),
    ];
    return {
      shapes: [
        ...(rim ? exhibition(look, hung, space.width) : []),
        figure(look.say('answer.picture', { answer: first.answer }), shapes),
        moved(-0.5, hung.y + hung.height + 3, name.shapes),
      ],
      height: over + hung.height + under,
    };
  };
  const above = `${look.say('paint.name')} · ${look.say('answer.heading')}`;
  return pageOf(room, { above, title: muralTitle(look, first) }, stacked(words, 2), whole);
}
