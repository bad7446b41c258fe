import { rmSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { createSandbox, snapshot, writeFiles } from '../testing/sandbox.ts';
import { listExpired } from './backups.ts';
import { realDisk } from './disk.ts';
import { stampOf } from './files.ts';
import { createHost } from './host.ts';

async function setUp() {
  const { path, installation } = createSandbox();
  const folder = writeFiles(path('projects', 'game'), [['idlewright.json', 'first']]);
  const host = createHost(realDisk, installation);
  const call = async (name, input = {}) => (await host.call(name, { folder, ...input })).value;
  await call('openProject');
  return { folder, host, call };
}

test('each window’s draft is kept outside the project until it is forgotten', async () => {
  const { folder, call } = await setUp();
  const files = [{ path: 'settings.json', base: null, text: '{}' }];
  for (const id of ['one', 'two', '../three']) await call('keepDraft', { id, files });
  await call('keepDraft', { id: 'one', files: [] });
  expect(await call('listDrafts')).toMatchObject([{ id: 'two', files }]);
  expect(snapshot(folder)).toEqual({ 'idlewright.json': 'first' });
});

test('a save backs up what was there, and retrying one adds no second copy', async () => {
  const { call } = await setUp();
  for (const before of ['stale', 'stale', 'first']) {
    await call('saveProject', { changes: [{ path: 'idlewright.json', text: 'second', stamp: stampOf(before) }] });
  }
  const backups = await call('listBackups');
  expect(backups).toHaveLength(1);
  expect(await call('readBackup', backups[0])).toEqual([{ path: 'idlewright.json', text: 'first' }]);
});

test('a file that cannot be read is backed up as damaged, not as missing', async () => {
  const { call, folder } = await setUp();
  writeFiles(folder, [['tables/dishes.json', Buffer.from([0x7b, 0xff, 0x7d])]]);
  await call('saveProject', { changes: [{ path: 'idlewright.json', text: 'second', stamp: stampOf('first') }] });
  const [backup] = await call('listBackups');
  expect(await call('readBackup', backup)).toContainEqual({ path: 'tables/dishes.json', text: '' });
});

test('the latest 20 backups stay, and the last of each of 30 days', () => {
  // Four a day for 40 days: the latest 20 cover 5 days, which leaves one each for 25 more.
  const backups = Array.from({ length: 160 }, (_, at) => ({ id: String(at), timeMs: (159 - at) * 6 * 3_600_000 }));
  const expired = listExpired(backups);
  const kept = backups.filter((backup) => !expired.includes(backup)).map(({ id }) => Number(id));
  expect(kept).toEqual([...Array(20).keys(), ...Array.from({ length: 25 }, (_, day) => 20 + day * 4)]);
});

test('changes on disk are reported, also in a folder that was made or replaced after opening', async () => {
  const { folder, host } = await setUp();
  const listener = vi.fn();
  host.listen(listener);
  const writeTable = (text) => writeFiles(folder, [['tables/a.json', text]]);
  const removeTables = () => rmSync(`${folder}/tables`, { recursive: true });
  for (const change of [() => writeTable('1'), () => writeTable('2'), removeTables, () => writeTable('3')]) {
    listener.mockClear();
    change();
    await vi.waitFor(() => expect(listener).toHaveBeenCalledWith({ name: 'projectChanged', data: { folder } }), 60_000);
  }
});
