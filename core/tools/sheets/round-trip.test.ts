import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { insertRows, patchRows, removeRows } from '#core/engine/edits/rows.ts';
import { findRow, rowsOf } from '#core/engine/project/project.ts';
import { renameRow } from '#core/engine/references/rename.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, readSample } from '#core/testing/projects.ts';
import { diffProjects } from '../diff/diff-projects.ts';
import { exportSheets } from './export-sheets.ts';
import { planImport } from './plan-import.ts';
import { readWorkbook } from './read-workbook.ts';
import { buildAwkwardProject, RISKY_TEXTS } from './testing/awkward.ts';
import { exportWorkbook, typeInto } from './testing/files.ts';

const awkward = buildAwkwardProject();
const exportAs = (project, format, table?) =>
  exportSheets(new Resolver(project), { format, table, language: 'en' }).bytes;

describe.each(['night-market', 'river-trade', 'lantern-works', 'world-tour', 'awkward'])('%s', (name) => {
  const project = name === 'awkward' ? awkward : readSample(name);

  test('comes back from a workbook unchanged, with its record of the export or without', () => {
    const workbook = exportWorkbook(project);
    for (const overwrites of [false, true]) {
      const plan = planImport(project, workbook, { overwrites, removesMissing: true });
      expect([diffProjects(project, plan.project), plan.notes]).toEqual([[], []]);
      expect(plan.project).toBe(project);
    }
  });

  test('comes back from CSV files unchanged', () => {
    for (const [file, bytes] of Object.entries(unzipSync(exportAs(project, 'zip')))) {
      const plan = planImport(project, readWorkbook(bytes, file), { removesMissing: true });
      expect([file, diffProjects(project, plan.project), plan.notes]).toEqual([file, [], []]);
    }
  });
});

test('text that a spreadsheet would run stays text', () => {
  const csv = strFromU8(exportAs(awkward, 'csv', 'goods'));
  for (const written of ["r0,'=1+1,", "r1,'+86,", "r2,'-1,", "r3,'@home,", "r4,''=x,"]) expect(csv).toContain(written);
  expect(strFromU8(unzipSync(exportAs(awkward, 'xlsx', 'goods'))['xl/worksheets/sheet1.xml'])).not.toContain('<f>');
  const names = exportWorkbook(awkward, 'goods').sheets[0].rows.map((row) => row[1]);
  expect(names.slice(1, RISKY_TEXTS.length + 1)).toEqual(RISKY_TEXTS);
});

describe('a stale workbook', () => {
  const market = readSample('night-market');

  test('brings its own edits and keeps those made since', () => {
    const workbook = exportWorkbook(market);
    typeInto(workbook, 'dishes', 'teaEgg', 'cookSeconds', '2s');
    typeInto(workbook, 'dishes', 'stinkyTofu', 'name', '=Tofu');
    typeInto(workbook, 'settings', 'tipRate', 'value', 0.5);
    let since = patchRows(market, 'settings', [['', { firstTierPrice: 7 }]]);
    since = renameRow(patchRows(since, 'dishes', [['teaEgg', { name: 'Egg' }]]), 'dishes', 'stinkyTofu', 'tofu');
    since = removeRows(insertRows(since, 'dishes', [{ key: 'soup' }]), 'dishes', ({ key }) => key === 'plumJuice');
    const { project, conflicts } = planImport(since, workbook, { removesMissing: true });
    expect(conflicts).toEqual([]);
    expect(
      diffProjects(since, project)
        .map(({ address, to }) => `${address} ${to}`)
        .sort(),
    ).toEqual(['dishes.teaEgg.cookSeconds 2', 'dishes.tofu.name =Tofu', 'settings.tipRate 0.5']);
  });

  test('conflicts only where both changed one cell differently', () => {
    const workbook = exportWorkbook(market, 'dishes');
    typeInto(workbook, 'dishes', 'teaEgg', 'price', 9);
    typeInto(workbook, 'dishes', 'teaEgg', 'name', 'Egg');
    const since = patchRows(market, 'dishes', [['teaEgg', { price: 8, name: 'Egg' }]]);
    const { project, conflicts } = planImport(since, workbook, {}, { choose: () => 'theirs' });
    expect(conflicts).toEqual([{ address: 'dishes.teaEgg.price', ours: 8, theirs: 9 }]);
    expect(findRow(project, 'dishes', 'teaEgg')?.price).toBe(9);
  });

  test('conflicts where it lacks a row that was edited since', () => {
    const workbook = exportWorkbook(market, 'dishes');
    workbook.sheets[0].rows.splice(1, 1);
    const since = patchRows(market, 'dishes', [['teaEgg', { price: 8 }]]);
    const { project, conflicts } = planImport(since, workbook, { removesMissing: true });
    expect([conflicts.map(({ address }) => address), project]).toEqual([['dishes.teaEgg'], since]);
  });

  test('of another project is taken as it stands', () => {
    const { project, notes } = planImport(buildProject({}), exportWorkbook(market, 'categories'));
    expect(rowsOf(project, 'categories')).toHaveLength(7);
    expect(notes[0]?.en).toContain('another project');
  });
});
