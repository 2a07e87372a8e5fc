// A set for 300 children against one for 30, each at tables of four and of mixed levels.
import { writeFileSync } from 'node:fs';
import { DICEPRESS, medians, node, PAGE, report, scratch, seconds } from '../measure.mjs';

const LEVELS = ['', '', 'easy', '', 'junior', '', 'hard'];

function setFor(children) {
  const rowOf = (_, i) => `Child ${i + 1},${Math.floor(i / 4) + 1},${LEVELS[i % LEVELS.length]}`;
  const list = scratch(`class-${children}.csv`);
  writeFileSync(list, ['name,table,level', ...Array.from({ length: children }, rowOf)].join('\n'));
  return () => node(DICEPRESS, 'pack', '--roster', list, '--seed', 'bench', '-o', scratch('class.pdf'), ...PAGE);
}

export default function () {
  const [large, small] = medians(3, [setFor(300), setFor(30)]);
  report('class of 300: times a class of 30', large / small, { most: 10 }, seconds(large, small));
}
