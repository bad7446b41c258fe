import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { rowsOf } from '#core/engine/project/project.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { buildProject, readSample } from '#core/testing/projects.ts';
import { planImport } from './plan-import.ts';
import { detectSheetEncoding, readWorkbook } from './read-workbook.ts';
import { buildXlsx, editPart, exportWorkbook, importFile, importRows } from './testing/files.ts';
import { stemOf } from './workbook.ts';

// A case is a file and, under the same name, a .json that gives its right reading:
//   sample, options  where it goes and how; by default into a new table `t` of an empty project
//   rows             all the table's rows, or
//   changes          by key, the only cells that change
//   types            some columns' types
//   notes            a pattern for each note, in order; by default there are none
//   encoding         the one that is named
//   exported         the cells of the table's sheet, exported again
//   refusal          a pattern for the message, if the import stops
const folder = new URL('./fixtures/awkward/', import.meta.url);
const read = (file) => readFileSync(new URL(file, folder));

test.each(readdirSync(folder).filter((file) => !file.endsWith('.json')))('%s has its right reading', async (file) => {
  const expected = JSON.parse(read(`${stemOf(file)}.json`).toString());
  const before = expected.sample ? readSample(expected.sample) : buildProject({}, {}, []);
  const options = { table: 't', ...expected.options };
  const bytes = read(file);
  const encoding = await detectSheetEncoding(bytes);
  const open = () => readWorkbook(bytes, file, undefined, encoding);
  const plan = catchFailure(() => planImport(before, open(), options));
  if (expected.refusal) return expect(plan instanceof Failure && plan.message).toMatch(new RegExp(expected.refusal));
  if (plan instanceof Failure) throw plan;

  const { project, notes } = plan;
  const rows = rowsOf(project, options.table);
  if (expected.rows) expect(rows).toEqual(expected.rows);
  if (expected.changes)
    expect(rows).toEqual(rowsOf(before, options.table).map((row) => ({ ...row, ...expected.changes[row.key] })));
  for (const [name, type] of Object.entries(expected.types ?? {}))
    expect(schemaOf(project).tables.get(options.table)?.columns.get(name)?.type).toBe(type);
  expect(notes.map(({ en }) => en)).toEqual((expected.notes ?? []).map((note) => expect.stringMatching(note)));
  if (expected.encoding) expect(open().text?.encoding).toBe(expected.encoding);
  if (expected.exported) expect(exportWorkbook(project, options.table).sheets[0]?.rows).toEqual(expected.exported);
});

test('a sheet with units in its headings changes nothing when it comes a second time', () => {
  const csv =
    'key,Price (K),Price (K),Wait (min),Rest (min),Tip (%),# of slots\nmenu.a,7,8,3,2h,5,2\nb,9,1,4,30,10,4\n';
  const { project } = importFile(buildProject({}, {}, []), csv);
  expect(rowsOf(project, 'goods')[1]).toEqual({
    key: 'b',
    fullKey: 'b',
    priceK: 9,
    priceK_2: 1,
    waitMin: 4,
    restMin: 1800,
    Tip: 10,
    numberOfSlots: 4,
  });
  expect(importFile(project, csv, { addsColumns: true }).project).toEqual(project);
});

test('a cost of sixteen digits is unchanged by a spreadsheet’s rounding, but an ID’s last digit counts', () => {
  const mapping = { cost: '+number', code: '+integer' };
  const { project } = importFile(buildProject({}, {}, []), 'key,cost,code\na,1369602500991408,1234567890123451', {
    mapping,
  });
  expect(importRows(project, 'key,cost,code\na,1369602500991410,1234567890123450')).toEqual([
    { key: 'a', cost: 1369602500991408, code: 1234567890123450 },
  ]);
});

test('under a heading with a percent sign, a cell that is shown as a percentage is not divided again', () => {
  const { project } = importFile(buildProject({}, {}, []), 'key,bonus,tax\na,1%,1%');
  const plain = buildXlsx({
    S: [
      ['key', 'Bonus (%)', 'Tax (%)'],
      ['a', '<c s="1"><v>8</v></c>', 2.5],
    ],
  });
  const shown = editPart(plain, 'xl/styles.xml', (xml) => xml.replace('formatCode="0000"', 'formatCode="0%"'));
  expect(importRows(project, shown)).toEqual([{ key: 'a', bonus: 8, tax: 0.025 }]);
});
