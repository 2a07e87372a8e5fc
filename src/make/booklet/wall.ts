// The gallery wall: an empty frame for each picture of a booklet, where players record what it was and their stars.
import { notice } from '../../core/notice.js';
import type { Entry } from '../../games/printed-game.js';
import type { Panels } from '../../page/document.js';
import { emptyStars } from '../../page/drawing.js';
import { roomsIn } from '../../page/fit.js';
import { frameAround } from '../../page/frame.js';
import type { Look } from '../../page/look/look.js';
import { EVERYDAY_FRAMES } from '../../page/look/template.js';
import { type Heading, MASTHEAD_HEIGHT, mastheadDrawer } from '../../page/masthead.js';
import type { Shape } from '../../page/page.js';
import { paragraph } from '../../page/paragraph.js';
import { circle, figure, lines, moved, range, rect, recurring, remembered, square, tagged } from '../../page/shapes.js';
import { label } from '../../page/text.js';
import type { Box, Size } from '../../raster/box.js';

/** Over a frame is its cord, and under it its label and stars. */
const [CORD, LABEL, STAR, GAP] = [4, 8.5, 6, 4];
const AROUND_FRAME = CORD + 1.5 + LABEL + 1.5 + STAR + GAP;
/** A label narrower than this has no room for a child's writing. */
const [NARROWEST, SMALLEST_FRAME, LARGEST_FRAME] = [34, 22, 120];

function plateOf(width: number, side: number): Box {
  const length = Math.min(width - GAP, Math.max(side, 50));
  return { x: (width - length) / 2, y: CORD + side + 1.5, width: length, height: LABEL };
}

/** All but its number, so that it is stored once for all the frames of a kind. */
function exhibit(look: Look, variant: number, stars: number, width: number, side: number): Shape[] {
  const { accent, line } = look.colours;
  const middle = width / 2;
  const plate = plateOf(width, side);
  const frame = square(middle - side / 2, CORD, side);
  const moulding = frameAround(look, frame, Math.min(7, side * 0.11), variant);
  return [
    lines([middle - side / 5, CORD, middle, 0.8, middle, 0.8, middle + side / 5, CORD], line, 0.3),
    circle(middle, 0.8, 0.6, { fill: accent }),
    ...(moulding.length > 0 ? moulding : [rect(frame, { stroke: line, lineWidth: 0.4 })]),
    rect(plate, { stroke: line, lineWidth: 0.3 }, 1.2),
    ...emptyStars(look, stars, middle - (stars * STAR) / 2, plate.y + LABEL + 1.5 + STAR / 2, STAR),
  ];
}

/** As few pages as hold the pictures, and `extra` more, over which they spread in larger frames. */
export function wallPanels(outer: Look, area: Size, heading: Heading, entries: Entry[], extra: number): Panels {
  const [room] = roomsIn(outer, area, notice('page.wall'), 0.9);
  const { look, width } = room;
  const hint = paragraph(look, look.say('wall.hint'), width, { size: 11, colour: look.colours.muted });
  const top = MASTHEAD_HEIGHT + 2 + hint.height + GAP;
  const height = room.height - top + GAP - 1;
  const mostColumns = Math.floor(width / NARROWEST);
  const mostOnAPage = mostColumns * Math.max(1, Math.floor(height / (SMALLEST_FRAME + AROUND_FRAME)));
  const panelCount = Math.min(entries.length, Math.ceil(entries.length / mostOnAPage) + extra);
  const edge = (panel: number): number => Math.ceil((panel * entries.length) / panelCount);
  const [{ columns, side }] = range(mostColumns)
    .map((i) => {
      const rows = Math.ceil(edge(1) / (i + 1));
      return { columns: i + 1, side: Math.min(width / (i + 1) - 2 * GAP, height / rows - AROUND_FRAME, LARGEST_FRAME) };
    })
    .sort((a, b) => b.side - a.side);
  const masthead = mastheadDrawer(look, width)(heading);
  const across = width / columns;
  const exhibits = remembered((stars: number) =>
    range(EVERYDAY_FRAMES.length).map((variant) => recurring(exhibit(look, variant, stars, across, side))),
  );
  const plate = plateOf(across, side);
  const style = { size: 11, weight: 'heavy', colour: look.colours.accent, align: 'left' } as const;
  const draw = (panel: number): Shape[] => {
    const [first, count] = [edge(panel), edge(panel + 1) - edge(panel)];
    const down = height / Math.ceil(count / columns);
    const hung = range(count).map((i) => {
      const row = Math.floor(i / columns);
      // A last row that is not full hangs in the middle.
      const indent = (columns - Math.min(columns, count - row * columns)) / 2;
      const y = top + row * down + (down - side - AROUND_FRAME) / 2;
      return moved((indent + (i % columns)) * across, y, [
        exhibits(entries[first + i].stars)[(first + i) % EVERYDAY_FRAMES.length],
        label(look, first + i + 1, plate.x + 1.8, plate.y + LABEL / 2, style),
      ]);
    });
    return room.place([
      ...masthead,
      tagged('P', [moved(0, MASTHEAD_HEIGHT + 2, hint.shapes)]),
      figure(look.say('wall.frames'), hung),
    ]);
  };
  return { panelCount, draw, writtenOn: true };
}
