// npm run bench:pictures. docs/notes/judging-pictures.md explains the figures and how to use them.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { DICEPRESS, scratch } from '../measure.mjs';
import { describeColours, withoutGround } from './cells.mjs';
import { ARTS, drawPicture, jpegOn, SETS, samplePictures } from './sample.mjs';
import { likeness, shapeOfMask, silhouetteOf } from './shape.mjs';
import { writeSheets } from './sheets.mjs';

const USAGE = `npm run bench:pictures -- [OPTIONS] [FLAGS FOR dicepress preview]

Prints how like their true silhouettes the masks are. With --colour it counts crayons and speckle too,
and with --tiles it scores murals.

  --set tuning|held-out   Default: tuning
  --art mixed|clip|line   Default: mixed, a quarter of it line art
  --count N               Only that many pictures. Default: the whole set
  --seed TEXT             Chooses their order, and which family draws each
  --sheets FOLDER         Writes sheets for blind naming and their key, in place of the scores
  --sources FOLDER        Writes the pictures as PNG files, in place of the scores`;

const OPTIONS = {
  set: { type: 'string', default: SETS[0] },
  art: { type: 'string', default: ARTS[0] },
  count: { type: 'string' },
  seed: { type: 'string', default: '1' },
  sheets: { type: 'string' },
  sources: { type: 'string' },
  help: { type: 'boolean' },
};

/** A silhouette is matched by a solid mask that has all the spaces it wants. */
const FOR_SHAPE = { '--style': 'fill', '--max-spaces': '144' };
const TRIALS = [
  { title: 'Clip art on transparency', art: 'clip' },
  { title: 'Clip art as JPEG on white', art: 'clip', ground: '#fff' },
  { title: 'Clip art as JPEG on dark blue', art: 'clip', ground: '#12234a' },
  { title: 'Line art on transparency', art: 'line' },
  { title: 'Line art as JPEG on white', art: 'line', ground: '#fff' },
];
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
  const taken = own.flatMap(({ index, inlineValue }) => (inlineValue === false ? [index, index + 1] : [index]));
  return { ...values, count: Number(values.count ?? Infinity), flags: args.filter((_, i) => !taken.includes(i)) };
}

/** Each picture with its result, which a refused one lacks. */
async function preview(pictures, ground, flags) {
  const files = pictures.map(({ name }) => scratch(`${name}.${ground ? 'jpg' : 'png'}`));
  for (const [i, { png }] of pictures.entries()) writeFileSync(files[i], ground ? await jpegOn(png, ground) : png);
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

async function printScores(pictures, flags) {
  const isGiven = (name) => flags.some((flag) => flag.split('=')[0] === name);
  const allFlags = [
    ...Object.entries(FOR_SHAPE)
      .filter(([name]) => !isGiven(name))
      .flat(),
    ...flags,
  ];
  for (const picture of pictures) picture.silhouette = await silhouetteOf(picture.png, picture.art);
  console.log(`Mean intersection over union with the true silhouette, for preview ${allFlags.join(' ')}\n`);
  for (const { title, art, ground } of TRIALS) {
    const tried = pictures.filter((picture) => picture.art === art);
    if (tried.length === 0) continue;
    const previews = await preview(tried, ground, allFlags);
    const scores = previews
      .map(({ picture, result }) => ({
        name: picture.name,
        score: result
          ? likeness(shapeOfMask(isGiven('--tiles') ? withoutGround(result.mask) : result.mask), picture.silhouette)
          : 0,
      }))
      .sort((a, b) => a.score - b.score);
    const mean = scores.reduce((sum, { score }) => sum + score, 0) / scores.length;
    const worst = scores.slice(0, WORST_NAMED).map(({ name, score }) => `${name} ${score.toFixed(2)}`);
    console.log(`${mean.toFixed(3)}  ${`${title} (${scores.length})`.padEnd(36)} worst: ${worst.join(', ')}`);
    const coloured = previews.flatMap(({ result }) => (result?.colours ? [result.colours] : []));
    if (coloured.length > 0) console.log(`       ${describeColours(coloured)}`);
  }
}

const { help, sheets, sources, flags, ...choice } = readArguments(process.argv.slice(2));
if (help) console.log(USAGE);
else {
  const pictures = await Promise.all(
    samplePictures(choice).map(async (picture) => ({ ...picture, png: await drawPicture(picture) })),
  );
  console.log(`${pictures.length} pictures of the ${choice.set} set, seed ${choice.seed}`);
  if (sources) {
    mkdirSync(sources, { recursive: true });
    for (const { name, png } of pictures) writeFileSync(join(sources, `${name}.png`), png);
    console.log(`Wrote the pictures to ${sources}`);
  }
  if (sheets) {
    const count = await writeSheets(sheets, await preview(pictures, undefined, flags));
    console.log(`Wrote ${count} sheets to ${sheets}. Keep key.tsv from whoever names them.`);
  }
  if (!sources && !sheets) await printScores(pictures, flags);
}
