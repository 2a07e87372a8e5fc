// Making many sheets, and printing many that are saved.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { projectPath } from '../../scripts/bundle.mjs';
import { DICEPRESS, medians, node, PAGE, report, scratch, seconds, secondsOf } from '../measure.mjs';

const [PRINTED, PACKED, SHARED] = [5000, 200, 600];
const pack = (count, out, ...more) =>
  node(
    DICEPRESS,
    'pack',
    '--count',
    count,
    '--answers',
    'none',
    '--seed',
    'bench',
    '-o',
    scratch(out),
    ...PAGE,
    ...more,
  );

const linesOf = (name) => readFileSync(scratch(name), 'utf8').trim().split('\n');

/** Deflating and writing the streams of a finished PDF, and nothing else. */
function floorSeconds(path) {
  const streams = [...readFileSync(path, 'latin1').matchAll(/FlateDecode[^>]*>>\nstream\n(.*?)\n+endstream/gs)];
  const contents = streams.map(([, bytes]) => inflateSync(Buffer.from(bytes, 'latin1'), { finishFlush: 2 }));
  return secondsOf(() =>
    writeFileSync(scratch('floor'), Buffer.concat(contents.map((content) => deflateSync(content, { level: 1 })))),
  );
}

function packing() {
  const [one, two] = medians(
    3,
    ['1', '2'].map(
      (jobs) => () => pack(SHARED, `${jobs}.pdf`, '--jobs', jobs, '--save', scratch('made.jsonl'), '--force'),
    ),
  );
  if (!readFileSync(scratch('1.pdf')).equals(readFileSync(scratch('2.pdf'))))
    throw new Error('--jobs changed the bytes.');
  report(`pack of ${SHARED}: speed-up on two cores`, one / two, { least: 1.6 }, seconds(two, one));
  return linesOf('made.jsonl');
}

/** A file of as many saved puzzles as are printed, by repeating these. */
function repeated(puzzles, name) {
  writeFileSync(scratch(name), Array.from({ length: PRINTED }, (_, i) => `${puzzles[i % puzzles.length]}\n`).join(''));
  return scratch(name);
}

function printing(puzzles) {
  pack(PACKED, 'squares.pdf', '--no-patches', '--save', scratch('squares.jsonl'));
  const squares = repeated(linesOf('squares.jsonl'), 'many-squares.jsonl');
  const inputs = { 'with a number a square': squares, 'by default': repeated(puzzles, 'many.jsonl') };
  const [baseline, ...times] = medians(3, [
    // It knows only sheets with a number in every square, and is the yardstick for all.
    () => node(projectPath('bench/baseline.mjs'), squares, scratch('baseline.pdf')),
    ...Object.values(inputs).map(
      (input) => () => node(DICEPRESS, 'print', input, '--answers', 'none', '-o', `${input}.pdf`, ...PAGE),
    ),
  ]);
  for (const [i, [kind, input]] of Object.entries(inputs).entries()) {
    const [name, ours, floor] = [`print of ${PRINTED} ${kind}`, times[i], floorSeconds(`${input}.pdf`)];
    report(`${name}: speed-up`, baseline / ours, { least: 3 }, seconds(ours, baseline));
    report('  times the floor', ours / floor, {}, seconds(ours, floor));
    report('  KB a page', statSync(`${input}.pdf`).size / PRINTED / 1000, { most: 3.5 }, '');
  }

  // Scaled down from the long run, the baseline carries almost no start-up time, which makes this bound the stricter one.
  const allowed = (baseline * PACKED) / PRINTED;
  const [all, one] = medians(
    3,
    [[], ['--jobs', '1']].map((flags) => () => pack(PACKED, 'pack.pdf', ...flags)),
  );
  report(`pack of ${PACKED}: times the baseline`, all / allowed, { most: 14 }, seconds(all, allowed));
  report(`pack of ${PACKED}, one core: times the baseline`, one / allowed, {}, seconds(one, allowed));
}

export default function () {
  printing(packing());
}
