import { describe, expect, it } from 'vitest';
import { crayonsIn } from '../../../src/core/crayons.js';
import { colouredMaskOf, loadLayout, loadPicture, makeMural, makePack, openPictureBytes } from '../../../src/index.js';
import { projectPath, workspace } from '../../support/cli.js';

const CAT = projectPath('images/examples/cat.png');
const used = ({ colours }) => crayonsIn(colours).join('');
const ofMask = async (text, options) => (await openPictureBytes(Buffer.from(text), 'a.txt', options)).draw();
const drawn = ({ colours }) => colours.map((row) => row.replaceAll('.', '')).filter(Boolean);

describe('a box of crayons', () => {
  it.each([CAT, 'owl', 'icon:paw', 'text:Jo'])('is all that %s is drawn with', async (source) => {
    expect(used(await loadPicture(source, { crayons: ['violet', 'green'] }))).toMatch(/^(G|V|GV)$/);
  });

  it('keeps the crayons that it has, and takes the likest for the others', async () => {
    expect(drawn(await ofMask('RR.GG.PP\nRR.GG.PP', { crayons: ['blue', 'red', 'green'] }))).toEqual([
      'RRGGRR',
      'RRGGRR',
    ]);
  });

  it('takes an unlike crayon where the likest would hide a part', async () => {
    const picture = await ofMask('OOOOO\nOYOYO\nOOOOO', { crayons: ['orange', 'black'] });
    expect(drawn(picture)).toEqual(['OOOOO', 'OKOKO', 'OOOOO']);
  });

  it('of one crayon shows parts by gaps', async () => {
    const [one, plain] = [await loadPicture(CAT, { crayons: ['blue'] }), await loadPicture(CAT)];
    expect(one.colours).toEqual(plain.mask.map((row) => row.replaceAll('#', 'B')));
  });

  it('colours a plain mask with its first, and says nothing of it', async () => {
    const picture = await ofMask('##\n##', { crayons: ['red', 'black'] });
    expect([used(picture), picture.warnings]).toEqual(['R', []]);
  });

  it('is put away when colour is turned off', async () => {
    expect((await loadPicture('owl', { crayons: ['red', 'blue'], colour: false })).colours).toBeUndefined();
  });

  it("holds for a mural's border too", async () => {
    const options = { crayons: ['black', 'orange'], tiles: { columns: 3, rows: 1 }, seed: 'a' };
    const { puzzles } = await makeMural('cat', await loadLayout(), options);
    expect(crayonsIn(puzzles.flatMap((puzzle) => colouredMaskOf(puzzle)))).toEqual(['O', 'K']);
  });

  it('is a list in a manifest, and holds for the gallery pictures that fill a pack', async () => {
    const { path } = workspace({
      'pack.yaml': 'seed: a\ncount: 3\ndefaults:\n  crayons: [Purple, gray]\npictures: [owl]',
    });
    const { puzzles } = (await makePack([path('pack.yaml')])).booklet;
    expect([puzzles.length, crayonsIn(puzzles.flatMap((puzzle) => colouredMaskOf(puzzle)))]).toEqual([3, ['V', 'A']]);
  });

  it('is refused with a crayon that there is not, and names those that there are', async () => {
    const { code, stderr } = await workspace({}).run('preview', 'owl', '--crayons', 'black,teal');
    expect([code, stderr]).toEqual([2, expect.stringMatching(/--crayons.*red, orange.*black,teal/)]);
  });
});

it.each(['skull', 'grave-stone'])('the icon %s is black unless it is told otherwise', async (name) => {
  expect(used(await loadPicture(`icon:${name}`, { colour: true }))).toBe('K');
});
