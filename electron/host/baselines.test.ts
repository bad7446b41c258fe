import { expect, test } from 'vitest';
import { createSandbox, snapshot, writeFiles } from '../testing/sandbox.ts';
import { realDisk } from './disk.ts';
import { createHost } from './host.ts';

test('a baseline outlasts the host, outside its project, until it is unpinned', async () => {
  const { path, installation } = createSandbox();
  const [game, other] = ['game', 'other'].map((name) =>
    writeFiles(path('projects', name), [['idlewright.json', 'now']]),
  );
  const callAnew = (name, input) => createHost(realDisk, installation).call(name, { folder: game, ...input });
  const files = [{ path: 'idlewright.json', text: 'pinned' }];
  await callAnew('keepBaseline', { files });
  expect(await callAnew('readBaseline')).toEqual({ value: files });
  expect(await callAnew('readBaseline', { folder: other })).toEqual({ value: null });
  expect(snapshot(game)).toEqual({ 'idlewright.json': 'now' });
  await callAnew('keepBaseline', { files: null });
  expect(await callAnew('readBaseline')).toEqual({ value: null });
});
