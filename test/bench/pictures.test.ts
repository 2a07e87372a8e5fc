import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, it, onTestFinished } from 'vitest';
import { describeColours, withoutGround } from '../../bench/pictures/cells.mjs';
import { keepsItsColours } from '../../bench/pictures/flags.mjs';
import { drawPicture, samplePictures } from '../../bench/pictures/sample.mjs';
import { likeness, shapeOfMask, silhouetteOf } from '../../bench/pictures/shape.mjs';
import { writeSheets } from '../../bench/pictures/sheets.mjs';

const thingsIn = (set: string, seed: string) => samplePictures({ set, seed, art: 'mixed' }).map(({ thing }) => thing);

it('keeps the held-out things apart from the tuning set, whatever the seeds', () => {
  const [tuning, heldOut] = [thingsIn('tuning', '1'), thingsIn('held-out', '2')];
  expect(Math.min(tuning.length, heldOut.length)).toBeGreaterThanOrEqual(80);
  expect(tuning.filter((thing) => heldOut.includes(thing))).toEqual([]);
  expect(thingsIn('tuning', '2')).not.toEqual(tuning);
  expect(thingsIn('tuning', '2').sort()).toEqual(tuning.sort());
});

it('scores proportions, and not size or place', () => {
  const square = shapeOfMask(['#']);
  expect(likeness(square, shapeOfMask(['....', '..#R', '..##']))).toBe(1);
  expect(likeness(square, shapeOfMask(['##']))).toBe(0.5);
  expect(likeness(square, shapeOfMask(['#.', '##']))).toBe(0.75);
});

it("counts crayons and lone cells, and leaves a mural's ground out of its shape", () => {
  expect(describeColours([['RRK', 'GRR', '.G.'], ['B']])).toBe('2.0 crayons, 1.0 lone cells');
  const subject = ['.......', '.......', '..###..', '..###..', '..###..', '.......'];
  expect(withoutGround(subject.with(0, '#######').with(5, '#......'))).toEqual(subject);
});

it('fails a flag that has lost a stripe, or has it in another crayon', async () => {
  const stripes = Uint8Array.of(0, 0, 0, 221, 0, 0, 255, 206, 0);
  const flag = await sharp(stripes, { raw: { width: 1, height: 3, channels: 3 } })
    .png()
    .toBuffer();
  const verdicts = ['KRY', '.RY', 'KRG'].map((cells) => keepsItsColours(flag, [...cells]));
  expect(await Promise.all(verdicts)).toEqual([true, false, false]);
});

it('takes the inside of line art for its silhouette', async () => {
  const png = await drawPicture({ thing: 'egg', family: 'fluent-emoji-high-contrast' });
  const middleOf = (shape: boolean[][]) => shape[shape.length / 2][shape.length / 2];
  expect(middleOf(await silhouetteOf(png, 'clip'))).toBe(false);
  expect(middleOf(await silhouetteOf(png, 'line'))).toBe(true);
});

it('draws masks of any size and colour in the order of the key, and leaves no old sheet', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'dicepress-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'naming-2.png'), '');
  const mural = (letter: string) => Array(72).fill(letter.repeat(72));
  await writeSheets(folder, [
    { picture: { thing: 'cat', family: 'noto' }, result: { mask: ['#'], warnings: ['busy'] } },
    { picture: { thing: 'dog', family: 'noto' } },
    { picture: { thing: 'fox', family: 'noto' }, result: { mask: mural('#'), colours: mural('R'), warnings: [] } },
  ]);
  expect(readdirSync(folder)).toEqual(['key.tsv', 'naming-1.png']);
  expect(readFileSync(join(folder, 'key.tsv'), 'utf8')).toBe(
    '1\tcat\tnoto\twarned\n2\tdog\tnoto\trefused\n3\tfox\tnoto\n',
  );
  const colourAt = async (left: number) =>
    (
      await sharp(join(folder, 'naming-1.png')).extract({ left, top: 100, width: 1, height: 1 }).raw().toBuffer()
    ).toString('hex', 0, 3);
  expect(await Promise.all([100, 300, 500].map(colourAt))).toEqual(['000000', 'ffffff', 'e03131']);
});
