// npm run bench:scale: a pack of 10,000 against one of 1,000. It takes some minutes.
import { DICEPRESS, node, printHeading, report, scratch, seconds, secondsOf } from './measure.mjs';

const PRINT_PEAK = `data:text/javascript,process.on('exit', () => console.log('peak', process.resourceUsage().maxRSS))`;

function packOf(count) {
  let output;
  const time = secondsOf(() => {
    output = node(
      '--import',
      PRINT_PEAK,
      DICEPRESS,
      'pack',
      '--count',
      count,
      '--seed',
      'bench',
      '-o',
      scratch('pack.pdf'),
    );
  });
  return { time, megabytes: Number(/peak (\d+)\s*$/.exec(output)[1]) / 1000 };
}

printHeading();
const [small, large] = [packOf(1000), packOf(10_000)];
const memory = [large, small].map(({ megabytes }) => `${Math.round(megabytes)} MB`).join(' against ');
report(
  'pack of 10,000: times the time of 1,000',
  large.time / small.time,
  { most: 11 },
  seconds(large.time, small.time),
);
report('pack of 10,000: times the memory of 1,000', large.megabytes / small.megabytes, { most: 3 }, memory);
