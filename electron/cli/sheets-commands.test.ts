import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { editPart } from '#core/tools/sheets/testing/files.ts';
import { createSandbox, snapshot } from '../testing/sandbox.ts';

function setUp() {
  const sandbox = createSandbox();
  const project = sandbox.addProject(buildProject(LEMONADE_STAND));
  return { ...sandbox, project, before: snapshot(project) };
}

test('an unknown table name makes a table, and a dry run only lists the changes', async () => {
  const { runCli, project, path, before } = setUp();
  writeFileSync(path('in.csv'), 'Pets\nid;weight\n007;1,5\n');
  const dry = await runCli('import', project, path('in.csv'), '--table', 'pets', '--dry-run', '--json');
  expect(dry.json.changes).toContainEqual(expect.objectContaining({ address: 'pets.007', from: null }));
  expect(snapshot(project)).toEqual(before);
  await runCli('import', project, path('in.csv'), '--table', 'pets');
  expect((await runCli('show', project, 'pets', '--json')).json).toEqual([{ key: '007', id: '007', weight: 1.5 }]);
});

test('a conflict ends with 1 and changes nothing, until a side is preferred', async () => {
  const { runCli, project, path, before } = setUp();
  const file = path('dishes.xlsx');
  await runCli('sheets', project, '--out', file, '--table', 'dishes');
  expect((await runCli('import', project, file, '--json')).json.changes).toEqual([]);
  expect(snapshot(project)).toEqual(before);

  writeFileSync(
    file,
    editPart(readFileSync(file), 'xl/worksheets/sheet1.xml', (xml) => xml.replace('s="0"><v>6<', 's="0"><v>9<')),
  );
  await runCli('set', project, 'dishes.lemonade.price=7');
  const edited = snapshot(project);
  expect(await runCli('import', project, file, '--json')).toMatchObject({
    code: 1,
    json: { conflicts: [{ address: 'dishes.lemonade.price', project: 7, sheet: 9 }] },
  });
  expect(snapshot(project)).toEqual(edited);
  expect((await runCli('import', project, file, '--prefer', 'sheet', '--json')).json.changes).toMatchObject([
    { from: 7, to: 9 },
  ]);
});

test('a wrong call or a bad file ends with 2 and changes nothing', async () => {
  const { runCli, project, path, before } = setUp();
  writeFileSync(path('dishes.csv'), 'key,price\nlemonade,9\ntea,#REF!\n');
  for (const [words, reason] of [
    [['import', project, path('dishes.csv')], 'B3'],
    [['import', project, path('dishes.csv'), '--sheet', 'Other'], 'Other'],
    [['import', project, path('dishes.csv'), '--decimal', 'dot'], 'point|comma'],
    [['sheets', project, '--out', path('all.csv')], '--table'],
    [['sheets', project, '--out', `${project}/settings.json`], '.xlsx'],
    [['sheets', project, '--out', path('a.csv'), '--table', 'dishs'], 'dishes'],
  ]) {
    expect(await runCli(...words, '--json')).toMatchObject({
      code: 2,
      json: { error: { message: expect.stringContaining(reason) } },
    });
  }
  expect(snapshot(project)).toEqual(before);
});

test('--all imports a whole workbook, and accounts for what it leaves out', async () => {
  const { runCli, project } = setUp();
  const file = 'core/tools/sheets/testing/workbooks/matrix.xlsx';
  const { json } = await runCli('import', project, resolve(file), '--all', '--json');
  expect(json.blocks).toContainEqual({
    range: 'Prestige!B7:H12',
    kind: 'table',
    table: 'prestige',
    transposed: true,
    rows: 6,
  });
  expect(json.leftOut).toEqual([{ range: 'Prestige!B2', cells: 1, reason: 'a title' }]);
  expect(json.formulas.frozen[0]).toMatchObject({ cell: 'Prestige!C12', reason: expect.stringContaining('TEXT') });
  const saved = snapshot(project);
  expect((await runCli('import', project, resolve(file), '--all', '--json')).json.changes).toEqual([]);
  expect(snapshot(project)).toEqual(saved);
  expect((await runCli('import', project, resolve(file), '--all', '--transpose')).code).toBe(2);
});

test('one table is read from a range, sideways and with no header', async () => {
  const { runCli, project, path } = setUp();
  writeFileSync(path('in.csv'), 'x,x,x\nx,cat,dog\nx,4,9\n');
  await runCli(
    'import',
    project,
    path('in.csv'),
    '--table',
    'pets',
    '--range',
    'b2:c3',
    '--transpose',
    '--no-header',
    '--number-rows',
  );
  expect((await runCli('show', project, 'pets', '--json')).json).toEqual([
    { key: '1', columnB: 'cat', columnC: 4 },
    { key: '2', columnB: 'dog', columnC: 9 },
  ]);
});
