// A made-up command, to show that a declaration alone reaches every front end.
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { parseArguments, readFlags } from '../../src/cli/arguments.js';
import { asNumber } from '../../src/core/numbers.js';
import { onOrOff, whole, written } from '../../src/core/option-kinds.js';
import { declareOptions, helpOf, settled } from '../../src/core/options.js';
import { loadPicture } from '../../src/index.js';
import { parseManifest } from '../../src/make/pack/manifest.js';
import { keysOf } from '../../src/make/pack/manifest-schema.js';
import { runHere } from '../support/in-process.js';

const options = declareOptions('Game', {
  size: { kind: whole(1, 9), help: 'How large', default: 5 },
  grey: { kind: onOrOff, help: 'No crayons', aliases: ['gray'] },
  frame: { kind: onOrOff, help: 'Leave out the frame', default: true },
  tiny: { kind: onOrOff, help: 'For a doll' },
  pair: {
    kind: written({
      takes: 'A,B',
      wanted: 'two whole numbers',
      read: (typed) => typed.split(',').map(asNumber),
      accepts: (value) => Array.isArray(value) && value.length === 2 && value.every(Number.isInteger),
      jsonSchema: { type: 'array' },
    }),
    help: 'Two numbers',
  },
});
const command = { name: 'made-up', options };
const typed = (line) => readFlags(parseArguments(line.split(' '), command), command);
const manifest = z.strictObject(keysOf(options));

describe('a declared option', () => {
  it('is a flag', () => {
    expect(typed('--size 3 --gray --no-frame --pair 1,2')).toEqual({ size: 3, grey: true, frame: false, pair: [1, 2] });
    expect(() => typed('--size 10')).toThrow('--size must be a whole number from 1 to 9, not 10.');
    expect(() => typed('--pair 1')).toThrow('--pair must be two whole numbers');
    expect(() => typed('--gray=yes')).toThrow('takes no value');
  });

  it('is a key of a manifest, and of its schema', () => {
    expect(manifest.parse({ size: '3', grey: 'yes', pair: [1, 2] })).toEqual({ size: 3, grey: true, pair: [1, 2] });
    expect(manifest.parse({ pair: '1, 2' })).toEqual({ pair: [1, 2] });
    expect(
      [{ size: 10 }, { pair: [1] }, { pair: [[1, 2]] }].filter((keys) => manifest.safeParse(keys).success),
    ).toEqual([]);
    expect(z.toJSONSchema(manifest, { io: 'input' }).properties).toMatchObject({
      size: { maximum: 9 },
      pair: { type: 'array' },
    });
  });

  it('has help with its bounds and default', () =>
    expect(helpOf(options.size)).toBe('How large. From 1 to 9. Default: 5'));

  it('is as given, else its default', () => {
    expect(settled(options, {})).toEqual({ size: 5, frame: true });
    expect(settled(options, { size: undefined })).toMatchObject({ size: 5 });
    expect(settled(options, { tiny: true, size: 2, grey: false })).toMatchObject({ size: 2, grey: false });
  });
});

it('the help leads with a few options', async () => {
  const { stdout } = await runHere(['paint', '--help']);
  const first = stdout.split('\n\n').find((part) => part.includes('--'));
  expect(first).toMatch(/^Most used:.*--difficulty/s);
  expect(first.match(/^ +(-\w, )?--[a-z]/gm).length).toBeLessThanOrEqual(8);
});

it.each([
  ['12', 12],
  [' １２ ', 12],
  ['0,5', 0.5],
  ['1E3', 1000],
  ['-1', -1],
  ['1,000', '1,000'],
  ['', ''],
  ['0x10', '0x10'],
])('reads %j as %j', (text, meant) => expect(asNumber(text)).toBe(meant));

it('takes the American spelling of colour in the API and in a manifest', async () => {
  const owl = await loadPicture('owl', { color: true });
  expect([owl.colours, owl.warnings]).toEqual([(await loadPicture('owl', { colour: true })).colours, []]);
  const { options, pictures } = await parseManifest(
    'defaults: {color: yes}\npictures: [{source: owl, color: no}]',
    'a',
  );
  expect([options.colour, pictures[0].options]).toEqual([true, { colour: false }]);
});
