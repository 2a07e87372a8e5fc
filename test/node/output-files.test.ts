import { execFileSync } from 'node:child_process';
import { chmodSync, linkSync, lstatSync, mkdirSync, statSync, symlinkSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { OutputFiles } from '../../src/node/files/output-files.js';
import { workspace } from '../support/cli.js';

const NOBODY = 65534;

function writeAll(contents, inputs = []) {
  const files = new OutputFiles(inputs);
  return files.together(async () => {
    for (const [path, content] of Object.entries(contents)) await files.add(path, content);
  });
}

/** Permissions do not bind root. */
async function asOrdinaryUser(work) {
  if (process.geteuid() !== 0) return work();
  process.seteuid(NOBODY);
  try {
    return await work();
  } finally {
    process.seteuid(0);
  }
}

test('missing folders are made, and no temporary file stays', async () => {
  const { path, files, read } = workspace();
  expect(await writeAll({ [path('a b/é/c.txt')]: 'new' })).toEqual([path('a b/é/c.txt')]);
  expect([files(), `${read('a b/é/c.txt')}`]).toEqual([['a b/é/c.txt'], 'new']);
});

test('when the last file fails halfway, none of the earlier ones changes', async () => {
  const { path, files, read } = workspace({ a: 'old', b: 'old' });
  async function* failing() {
    yield Buffer.from('half');
    throw new Error('failed');
  }
  await expect(writeAll({ [path('a')]: 'new', [path('b')]: failing() })).rejects.toThrow('failed');
  expect([files(), `${read('a')}${read('b')}`]).toEqual([['a', 'b'], 'oldold']);
});

test('a file in the way of a folder is named', async () => {
  const { path } = workspace({ a: '' });
  await expect(writeAll({ [path('a/b/c')]: '' })).rejects.toThrow('part of that path is a file');
});

describe.skipIf(process.platform === 'win32')('with links and permissions', () => {
  test.each(['in/cat.txt', 'soft.txt', 'hard.txt', 'linked/cat.txt', 'in/./cat.txt', 'in/new/../cat.txt'])(
    'an input is not overwritten as %s',
    async (name) => {
      const { folder, path, read } = workspace({ 'in/cat.txt': 'input' });
      symlinkSync('in/cat.txt', path('soft.txt'));
      symlinkSync('in', path('linked'));
      linkSync(path('in/cat.txt'), path('hard.txt'));
      for (const input of ['in/cat.txt', 'soft.txt']) {
        await expect(writeAll({ [`${folder}/${name}`]: 'new' }, [path(input)])).rejects.toThrow('never overwritten');
      }
      expect(`${read('in/cat.txt')}`).toBe('input');
    },
  );

  test('two files of a run cannot meet through a linked folder', async () => {
    const { path } = workspace();
    symlinkSync('.', path('here'));
    await expect(writeAll({ [path('a')]: '1', [path('here/a')]: '2' })).rejects.toThrow('two of this run');
  });

  test('a replaced file keeps its permissions, and a link stays a link', async () => {
    const { path, read } = workspace({ real: 'old' });
    chmodSync(path('real'), 0o660);
    symlinkSync('real', path('link'));
    await writeAll({ [path('link')]: 'new' });
    expect(`${read('real')}`).toBe('new');
    expect([lstatSync(path('link')).isSymbolicLink(), statSync(path('real')).mode & 0o777]).toEqual([true, 0o660]);
  });

  test.each([
    ['an unwritable folder', 'closed/new.txt'],
    ['a new folder in an unwritable one', 'closed/new/new.txt'],
    ['a read-only file', 'kept.txt'],
  ])('%s is reported, and nothing changes', async (_, name) => {
    const { folder, path, files, read } = workspace({ 'first.txt': 'old', 'kept.txt': 'old' });
    mkdirSync(path('closed'), 0o555);
    chmodSync(folder, 0o777);
    chmodSync(path('first.txt'), 0o666);
    chmodSync(path('kept.txt'), 0o444);
    const writing = asOrdinaryUser(() => writeAll({ [path('first.txt')]: 'new', [path(name)]: 'new' }));
    await expect(writing).rejects.toThrow(`${name}: you are not allowed to write there`);
    expect([files(), `${read('first.txt')}${read('kept.txt')}`]).toEqual([['first.txt', 'kept.txt'], 'oldold']);
  });

  test('a pipe is written to, not replaced', async () => {
    const { path } = workspace();
    execFileSync('mkfifo', [path('pipe')]);
    const [received] = await Promise.all([readFile(path('pipe'), 'utf8'), writeAll({ [path('pipe')]: 'new' })]);
    expect([received, statSync(path('pipe')).isFIFO()]).toEqual(['new', true]);
  });
});
