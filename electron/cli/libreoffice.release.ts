import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSample } from '#core/testing/projects.ts';
import { readWorkbook } from '#core/tools/sheets/read-workbook.ts';
import { buildAwkwardProject } from '#core/tools/sheets/testing/awkward.ts';
import { editPart } from '#core/tools/sheets/testing/files.ts';
import { saveThroughLibreOffice } from '../testing/libreoffice.ts';
import { createSandbox, snapshot } from '../testing/sandbox.ts';

test('workbooks that LibreOffice has saved change no byte, and still remember their export', async () => {
  const { runCli, addProject, path } = createSandbox();
  const projects = {
    tour: addProject(readSample('world-tour'), 'tour'),
    awkward: addProject(buildAwkwardProject(), 'awkward'),
  };
  for (const [name, project] of Object.entries(projects))
    await runCli('sheets', project, '--out', path(`${name}.xlsx`));
  // A formula with no saved value, for LibreOffice to work out.
  await runCli('sheets', projects.awkward, '--out', path('edited.xlsx'), '--table', 'goods');
  const addFormula = (xml) => xml.replace('<c r="C3" s="0"><v>0.14285714285714285</v>', '<c r="C3" s="0"><f>6*7</f>');
  writeFileSync(
    path('edited.xlsx'),
    editPart(readFileSync(path('edited.xlsx')), 'xl/worksheets/sheet1.xml', addFormula),
  );

  const files = ['tour', 'awkward', 'edited'].map((name) => path(`${name}.xlsx`));
  saveThroughLibreOffice(files, path('saved'));

  for (const [name, project] of Object.entries(projects)) {
    const before = snapshot(project);
    const { json } = await runCli('import', project, path('saved', `${name}.xlsx`), '--remove-missing', '--json');
    expect(json).toMatchObject({ changes: [], notes: [] });
    expect(snapshot(project)).toEqual(before);
  }
  const { rows } = readWorkbook(readFileSync(path('saved', 'edited.xlsx')), 'edited').sheets[0];
  expect(rows.slice(1, 5).map((row) => row[1])).toEqual(['=1+1', '+86', '-1', '@home']);
  await runCli('set', projects.awkward, 'goods.r2.price=5');
  const { json } = await runCli('import', projects.awkward, path('saved', 'edited.xlsx'), '--json');
  expect(json.changes).toMatchObject([{ address: 'goods.r1.price', to: 42 }]);
});
