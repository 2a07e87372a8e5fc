// npm run bench:pictures. docs/notes/judging-pictures.md explains the figures and how to use them.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import sharp from 'sharp';
import { DICEPRESS, scratch } from '../measure.mjs';
import { describeColours } from './cells.mjs';
import { FLAGS } from './flags.mjs';
import { photosIn } from './photos.mjs';
import { PIXEL_ART } from './pixel-art.mjs';
import { DRAWINGS, SETS } from './sample.mjs';
import { writeSheets } from './sheets.mjs';

/** Each kind has its `pictures`, the `trials` that it is put to with these `flags`, and a `score` from 0 to 1. */
const KINDS = { mixed: DRAWINGS, clip: DRAWINGS, line: DRAWINGS, pixel: PIXEL_ART, flags: FLAGS };
const ARTS = Object.keys(KINDS);

const USAGE = `npm run bench:pictures -- [OPTIONS] [FLAGS FOR dicepress preview]

Prints how true to their pictures the masks are. With --colour it counts crayons and speckle too,
and with --tiles it scores murals.

  --set tuning|held-out   Default: tuning
  --art KIND              ${ARTS.join(', ')}. Default: mixed, a quarter of it line art
  --photos FOLDER         All the photos in that folder, in place of --set and --art
  --count N               Only that many pictures. Default: the whole set
  --seed TEXT             Chooses their order, and which family draws each
  --sheets FOLDER         Writes sheets for blind naming and their key, in place of the scores
  --sources FOLDER        Writes the pictures as PNG files, in place of the scores`;

const OPTIONS = {
  set: { type: 'string', default: SETS[0] },
  art: { type: 'string', default: ARTS[0] },
  photos: { type: 'string' },
  count: { type: 'string' },
  seed: { type: 'string', default: '1' },
  sheets: { type: 'string' },
  sources: { type: 'string' },
  help: { type: 'boolean' },
};

const WORST_NAMED = 3;

function stop(message) {
  console.error(message.trim());
  process.exit(2);
}

/** Whatever is not one of `OPTIONS` is for `preview`. */
function readArguments(args) {
  const { values, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const own = tokens.filter(({ kind, name }) => kind === 'option-terminator' || Object.hasOwn(OPTIONS, name));
  for (const { name, value, rawName } of own) {
    if (OPTIONS[name]?.type === 'string' && (!value || value.startsWith('--'))) stop(`${rawName} needs a value.`);
  }
  if (!SETS.includes(values.set)) stop(`--set must be one of ${SETS.join(', ')}.`);
  if (!ARTS.includes(values.art)) stop(`--art must be one of ${ARTS.join(', ')}.`);
  if (values.count && !/^[1-9]\d*$/.test(values.count)) stop('--count must be a whole number from 1.');
  if (values.photos && !existsSync(values.photos)) stop(`--photos: there is no folder ${values.photos}.`);
  const taken = own.flatMap(({ index, inlineValue }) => (inlineValue === false ? [index, index + 1] : [index]));
  return { ...values, count: Number(values.count ?? Infinity), flags: args.filter((_, i) => !taken.includes(i)) };
}

/** Each picture with its result, which a refused one lacks. */
async function preview(pictures, flags, change = (bytes) => bytes) {
  const files = pictures.map((_, i) => scratch(`${i}.image`));
  for (const [i, { bytes }] of pictures.entries()) writeFileSync(files[i], await change(bytes));
  const { stdout, stderr } = spawnSync(process.execPath, [DICEPRESS, 'preview', ...files, '--json', ...flags], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (!stdout) stop(stderr);
  const results = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return pictures.map((picture, i) => ({ picture, result: results.find(({ source }) => source === files[i]) }));
}

async function printScores(kind, pictures, flags) {
  const isGiven = (name) => flags.some((flag) => flag.split('=')[0] === name);
  const usual = Object.entries(kind.flags).filter(([name]) => !isGiven(name));
  const allFlags = [...usual.flat(2), ...flags];
  console.log(`${kind.measure}, for ${['preview', ...allFlags].join(' ')}\n`);
  for (const { title, takes = Boolean, change } of kind.trials) {
    const tried = pictures.filter(takes);
    if (tried.length === 0) continue;
    const previews = await preview(tried, allFlags, change);
    const scores = [];
    for (const { picture, result } of previews) {
      scores.push({ name: picture.name, score: result ? await kind.score(picture, result) : 0 });
    }
    scores.sort((a, b) => a.score - b.score);
    const mean = scores.reduce((sum, { score }) => sum + score, 0) / scores.length;
    const worst = scores.slice(0, WORST_NAMED).map(({ name, score }) => `${name} ${score.toFixed(2)}`);
    console.log(`${mean.toFixed(3)}  ${`${title} (${scores.length})`.padEnd(36)} worst: ${worst.join(', ')}`);
    const coloured = previews.flatMap(({ result }) => (result?.colours ? [result.colours] : []));
    if (coloured.length > 0) console.log(`       ${describeColours(coloured)}`);
  }
}

const { help, sheets, sources, photos, flags, ...choice } = readArguments(process.argv.slice(2));
if (help) console.log(USAGE);
else {
  const kind = photos ? photosIn(photos) : KINDS[choice.art];
  const pictures = await kind.pictures(choice);
  console.log(`${pictures.length} pictures of ${photos ?? `the ${choice.set} set`}, seed ${choice.seed}`);
  if (sources) {
    mkdirSync(sources, { recursive: true });
    for (const { name, bytes } of pictures) await sharp(bytes).toFile(join(sources, `${name}.png`));
    console.log(`Wrote the pictures to ${sources}`);
  }
  if (sheets) {
    const count = await writeSheets(sheets, await preview(pictures, flags));
    console.log(`Wrote ${count} sheets to ${sheets}. Keep key.tsv from whoever names them.`);
  }
  if (!sources && !sheets) await printScores(kind, pictures, flags);
}
