// A mural of 36 sheets against a pack of as many, both in patches and in colour.
import { projectPath } from '../../scripts/bundle.mjs';
import { DICEPRESS, medians, node, PAGE, report, scratch, seconds } from '../measure.mjs';

const SHARED = ['--colour', '--patches', '--seed', 'bench', ...PAGE];

export default function () {
  const picture = projectPath('images/examples/cat.png');
  const [mural, pack] = medians(3, [
    () => node(DICEPRESS, 'mural', picture, '--tiles', '6x6', '-o', scratch('mural.pdf'), ...SHARED),
    () => node(DICEPRESS, 'pack', '--count', '36', '-o', scratch('pack.pdf'), ...SHARED),
  ]);
  report('mural of 36: times a pack of 36', mural / pack, { most: 2 }, seconds(mural, pack));
}
