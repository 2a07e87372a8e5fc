// A table in which players note their games. It makes a thin book up to the fewest pages that can be bound.
import { notice } from '../../core/notice.js';
import type { Panels } from '../../page/document.js';
import { roomsIn } from '../../page/fit.js';
import type { Look } from '../../page/look/look.js';
import { MASTHEAD_HEIGHT, mastheadDrawer } from '../../page/masthead.js';
import { gridLines, lines, rect, tagged } from '../../page/shapes.js';
import { line } from '../../page/text.js';
import type { Size } from '../../raster/box.js';

const [TOP, ROW] = [MASTHEAD_HEIGHT + 12, 11];
/** Each column's heading, and where it starts as a share of the width. */
const COLUMNS = { 'card.date': 0, 'log.game': 0.2, 'answer.players': 0.47, 'card.scoreTable': 0.82 };

export function gameLogPanels(outer: Look, area: Size, packTitle: string, panelCount: number): Panels {
  const [room] = roomsIn(outer, area, notice('page.games'), 0.9);
  const { look } = room;
  const { accent, line: rule } = look.colours;
  const box = { x: 0.3, y: TOP, width: room.width - 0.6, height: room.height - TOP - 1 };
  const starts = Object.values(COLUMNS).map((share) => box.x + share * box.width);
  const headings = Object.keys(COLUMNS).map((key, i) => {
    const maxWidth = (starts[i + 1] ?? box.width) - starts[i] - 2;
    return line(look, look.say(key), starts[i] + 1.5, TOP - 2, { size: 11, weight: 'heavy', colour: accent, maxWidth });
  });
  const shapes = room.place([
    ...mastheadDrawer(look, room.width)({ above: packTitle, title: look.say('log.title') }),
    tagged('P', headings),
    gridLines(box, Math.floor(box.height / ROW), 1, rule, 0.2),
    lines(
      starts.slice(1).flatMap((x) => [x, TOP, x, TOP + box.height]),
      rule,
      0.2,
    ),
    rect(box, { stroke: accent, lineWidth: 0.4 }, 2),
  ]);
  return { panelCount, draw: () => shapes };
}
