// One sheet from a PNG in a fresh process, against importing the two libraries that it cannot do without.
import { projectPath } from '../../scripts/bundle.mjs';
import { DICEPRESS, medians, node, PAGE, report, scratch, seconds } from '../measure.mjs';

export default function () {
  const [sheet, imports] = medians(15, [
    () => node(DICEPRESS, projectPath('images/examples/cat.png'), '--seed', 'bench', '-o', scratch('cat.pdf'), ...PAGE),
    () => node('--input-type=module', '-e', "import 'sharp'; import 'pdfkit';"),
  ]);
  report('one sheet from a PNG: times the imports', sheet / imports, { most: 4 }, seconds(sheet, imports));
}
