import { chmodSync, mkdirSync, readdirSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createSandbox, faultyDisk, ignoringCase, snapshot, writeFiles } from '../testing/sandbox.ts';
import { realDisk } from './disk.ts';
import { MAX_FILE_BYTES, stampOf } from './files.ts';
import { readProjectFolder, saveProjectFolder } from './project-folder.ts';

const OLD = { 'idlewright.json': 'main', 'tables/a.json': 'old a', 'tables/b.json': 'old b', 'tables/gone.json': 'x' };
const NEW = { 'idlewright.json': 'main', 'layouts/n.json': 'n', 'tables/a.json': 'new a', 'tables/b.json': 'new b' };
const CHANGES = ['tables/a.json', 'tables/gone.json', 'layouts/n.json', 'tables/b.json'].map((path) => ({
  path,
  text: NEW[path] ?? null,
  stamp: path in OLD ? stampOf(OLD[path]) : null,
}));

const setUp = (files = OLD) => writeFiles(createSandbox().path('game'), Object.entries(files));

async function open(folder) {
  const { files } = await readProjectFolder(realDisk, folder);
  return Object.fromEntries(files.map(({ path, text }) => [path, text]));
}

/** Saves on a disk that fails as `fails` says for each write's number. Gives the failure, and how many writes there were. */
async function saveFailing(folder, fails) {
  let writes = 0;
  const disk = faultyDisk((operation, paths) => fails(writes++, operation, paths));
  const failure = await saveProjectFolder(disk, folder, CHANGES).then(
    () => undefined,
    (error) => error,
  );
  return { failure, writes };
}

/** Stops for good once table a is in place, as a killed process would. */
function dieAfterFirstFile(folder) {
  let isDead = false;
  return saveFailing(folder, (_, _operation, paths) => {
    const wasDead = isDead;
    isDead ||= paths[1]?.endsWith('a.json');
    return wasDead && 'EIO';
  });
}

describe('saving', () => {
  test('leaves the old project or the new one, at whichever step the process dies', async () => {
    const { writes } = await saveFailing(setUp(), () => false);
    const outcomes = new Set();
    for (let last = 0; last <= writes; last++) {
      const folder = setUp();
      await saveFailing(folder, (write) => write >= last && 'EIO');
      const opened = await open(folder);
      expect([OLD, NEW]).toContainEqual(opened);
      outcomes.add(opened['tables/a.json']);
      await saveProjectFolder(realDisk, folder, CHANGES);
      expect(snapshot(folder)).toEqual(NEW);
    }
    expect([...outcomes]).toEqual(['old a', 'new a']);
  });

  test('says that the disk is full and leaves the old files, at whichever step it fills', async () => {
    const { writes } = await saveFailing(setUp(), () => false);
    // The last write only clears up after a save that has succeeded.
    for (let full = 0; full < writes - 1; full++) {
      const folder = setUp();
      const { failure } = await saveFailing(folder, (write) => write === full && 'ENOSPC');
      expect(failure.message).toMatch(/disk is full/);
      expect(snapshot(folder)).toEqual(OLD);
    }
  });

  test('names a locked file and puts back those before it, or finishes later if it dies while doing so', async () => {
    const isLocked = (paths) => paths[1]?.endsWith('b.json') && 'EBUSY';
    const folder = setUp();
    const { failure, writes } = await saveFailing(folder, (_, _operation, paths) => isLocked(paths));
    expect(failure).toMatchObject({ message: expect.stringMatching(/locked/), place: { file: 'tables/b.json' } });
    expect(snapshot(folder)).toEqual(OLD);
    for (let last = 0; last < writes; last++) {
      const other = setUp();
      await saveFailing(other, (write, _operation, paths) => (write >= last ? 'EIO' : isLocked(paths)));
      expect([OLD, NEW]).toContainEqual(await open(other));
    }
  });

  test('writes nothing when any file has changed, appeared or gone since it was read', async () => {
    const changed = { 'idlewright.json': 'main', 'layouts/n.json': 'theirs', 'tables/a.json': 'old a' };
    const folder = setUp(changed);
    const { conflicts } = await saveProjectFolder(realDisk, folder, CHANGES);
    expect(conflicts).toEqual(['layouts/n.json', 'tables/b.json']);
    expect(snapshot(folder)).toEqual(changed);
  });

  test('lets one of several writers of a file win, and tells the others', async () => {
    const folder = setUp();
    const save = (text) => saveProjectFolder(realDisk, folder, [{ ...CHANGES[0], text }]);
    const results = await Promise.all(['0', '1', '2', '3'].map(save));
    const winners = results.flatMap(({ conflicts }, at) => (conflicts.length === 0 ? String(at) : []));
    expect(winners).toEqual([snapshot(folder)['tables/a.json']]);
  });

  test('keeps a file that is renamed only in letter case, on a disk that ignores case, wherever it dies', async () => {
    const [before, after] = ['diner', 'Diner'].map((key) => ({
      'idlewright.json': '',
      [`layouts/${key}.json`]: 'plan',
    }));
    const changes = [
      { path: 'layouts/Diner.json', text: 'plan', stamp: null },
      { path: 'layouts/diner.json', text: null, stamp: stampOf('plan') },
    ];
    for (let last = 0, hasFinished = false; !hasFinished; last++) {
      const folder = setUp(before);
      let writes = 0;
      await saveProjectFolder(ignoringCase(faultyDisk(() => writes++ >= last && 'EIO')), folder, changes).catch(
        () => {},
      );
      hasFinished = writes <= last;
      await readProjectFolder(ignoringCase(realDisk), folder);
      expect(hasFinished ? [after] : [before, after]).toContainEqual(await open(folder));
    }
  });

  test('respects a read-only file', async () => {
    const folder = setUp();
    chmodSync(join(folder, 'tables/b.json'), 0o444);
    await expect(saveProjectFolder(realDisk, folder, CHANGES)).rejects.toThrow(/read-only/);
    expect(snapshot(folder)).toEqual(OLD);
  });

  test('keeps both versions of a file that was changed between a crash and the next opening', async () => {
    const folder = setUp();
    await dieAfterFirstFile(folder);
    writeFiles(folder, [['tables/b.json', 'pulled b']]);
    await open(folder);
    expect(snapshot(folder)).toEqual({
      ...NEW,
      'tables/b.json': 'pulled b',
      'tables/b.json.interrupted-save': 'new b',
    });
  });
});

describe('staying inside the folder', () => {
  test.each([
    '../out.json',
    'tables/../../out.json',
    'tables/..\\..\\out.json',
    '.git/config',
    'tables/con.json',
    'run.sh',
  ])('refuses to write %s', async (path) => {
    const folder = setUp();
    await expect(saveProjectFolder(realDisk, folder, [{ path, text: 'x', stamp: null }])).rejects.toThrow(/name/);
    expect(readdirSync(join(folder, '..'))).toEqual(['game']);
    expect(snapshot(folder)).toEqual(OLD);
  });

  test('follows no link, to read or to write', async () => {
    const folder = setUp();
    const outside = writeFiles(join(folder, '..', 'outside'), [['secret.json', 'secret']]);
    // Without Developer Mode, the only link that Windows makes is a junction, which leads to a folder.
    const target = process.platform === 'win32' ? outside : join(outside, 'secret.json');
    symlinkSync(target, join(folder, 'tables/link.json'), 'junction');
    const contents = await readProjectFolder(realDisk, folder);
    expect(contents.unreadable).toMatchObject([{ path: 'tables/link.json' }]);
    expect(contents.files.map(({ text }) => text)).not.toContain('secret');

    symlinkSync(outside, join(folder, 'layouts'), 'junction');
    await expect(readProjectFolder(realDisk, folder)).rejects.toThrow(/link/);
    await expect(saveProjectFolder(realDisk, folder, CHANGES)).rejects.toThrow(/link/);
    expect(snapshot(outside)).toEqual({ 'secret.json': 'secret' });
  });

  test('does not replay a journal that names files which are not the project’s', async () => {
    const folder = setUp({ ...OLD, 'notes.txt': 'mine' });
    await dieAfterFirstFile(folder);
    const staging = readdirSync(folder).find((name) => name.startsWith('.'));
    const journal = JSON.stringify([{ path: 'notes.txt', from: stampOf('mine'), to: null }]);
    writeFiles(folder, [[`${staging}/journal.json`, journal]]);
    await expect(open(folder)).rejects.toThrow(/damaged/);
    expect(snapshot(folder)['notes.txt']).toBe('mine');
  });
});

describe('reading', () => {
  const TEXT = '{\n  "name": "Crêpe 可丽饼 🥞"\n}\n';
  const utf16 = (text) => Buffer.from(text, 'utf16le');

  test.each([
    ['a byte order mark', Buffer.from(`\uFEFF${TEXT}`)],
    ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
    ['UTF-16', utf16(`\uFEFF${TEXT}`)],
    ['UTF-16 with no mark', utf16(TEXT)],
    ['big-endian UTF-16', utf16(`\uFEFF${TEXT}`).swap16()],
    ['big-endian UTF-16 with no mark', utf16(TEXT).swap16()],
  ])('gives the same text for a file saved with %s', async (_, bytes) => {
    expect(await open(setUp({ 'idlewright.json': bytes }))).toEqual({ 'idlewright.json': TEXT });
  });

  test('sets aside a file that is too large or no file, and passes over what is not the project’s', async () => {
    const folder = setUp({ ...OLD, 'README.md': '', 'tables/._a.json': '', 'art/x.json': '' });
    truncateSync(join(folder, 'tables/b.json'), MAX_FILE_BYTES + 1);
    mkdirSync(join(folder, 'tables/c.json'));
    const { files, unreadable } = await readProjectFolder(realDisk, join(folder, 'idlewright.json'));
    expect(files.map(({ path }) => path)).toEqual(['idlewright.json', 'tables/a.json', 'tables/gone.json']);
    expect(unreadable.map(({ failure }) => failure.text.en)).toEqual([
      'This file is larger than the limit of 64 MB.',
      'This is not an ordinary file.',
    ]);
  });
});
