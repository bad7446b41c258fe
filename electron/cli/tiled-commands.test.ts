import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BISTRO, sketchLayout } from '#core/game/layout/testing/sketch.ts';
import { buildProject } from '#core/testing/projects.ts';
import { createSandbox, snapshot } from '../testing/sandbox.ts';

async function exportBistro() {
  const sandbox = createSandbox();
  const project = sandbox.addProject(buildProject(sketchLayout('Bistro', BISTRO)));
  const map = sandbox.path('bistro.tmx');
  expect(await sandbox.runCli('export-tiled', project, 'Bistro', '--out', map)).toMatchObject({ code: 0 });
  return { ...sandbox, project, map, before: snapshot(project) };
}

test('a spot moved in the map changes one line of the project, and a dry run none', async () => {
  const { runCli, project, map, before } = await exportBistro();
  writeFileSync(map, readFileSync(map, 'utf8').replace('type="spot" x="256"', 'type="spot" x="192"'));
  expect(await runCli('import-tiled', project, map, '--dry-run')).toMatchObject({ code: 0 });
  expect(snapshot(project)).toEqual(before);
  expect((await runCli('import-tiled', project, map, '--json')).json).toEqual({
    layout: 'Bistro',
    added: false,
    notes: [],
    problems: [],
  });
  const file = 'layouts/Bistro.json';
  expect(snapshot(project)).toMatchObject({
    ...before,
    [file]: before[file]?.replace('spot1", "x": 8', 'spot1", "x": 6'),
  });
});

test('a wrong layout, name or file ends with 2 and changes nothing', async () => {
  const { runCli, project, map, before, path } = await exportBistro();
  writeFileSync(map, '<map/>');
  for (const [words, reason] of [
    [['export-tiled', project, 'Bistor', '--out', map], 'Bistro'],
    [['export-tiled', project, 'Bistro', '--out', `${project}/settings.json`], '.tmx'],
    [['import-tiled', project, map], 'orientation'],
    [['import-tiled', project, path('none.tmx')], 'none.tmx'],
  ]) {
    expect(await runCli(...words, '--json')).toMatchObject({
      code: 2,
      json: { error: { message: expect.stringContaining(reason) } },
    });
  }
  expect(snapshot(project)).toEqual(before);
});
