import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rowsOf } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { readEntry, readTypedText, writeEntry, writeTypedText } from '#core/engine/typing/typed-text.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { arrangeRows, listValues, UNARRANGED } from './arrange.ts';
import { pasteBlock, readBlock } from './clipboard.ts';
import { displayCell } from './display.ts';
import { cellAt, columnAt } from './sheet.ts';
import { area, renameRows } from './testing/sheets.ts';
import { writeText } from './writes.ts';

function sheetOf(table, rows, names) {
  const resolver = new Resolver(buildProject({ ...LEMONADE_STAND, [table]: rows }));
  const columns = names.map((name) => resolver.schema.tables.get(table).columns.get(name));
  return { resolver, table, columns, order: rows.map((_, index) => index) };
}
const typeIn = (sheet, row, typed) => writeText(sheet, { row, column: 0 }, typed).value;

describe('a target’s limits', () => {
  const rows = [
    { key: 'time', max: 420 },
    { key: 'wait', metric: 'longestWaitSeconds', max: 60 },
    { key: 'money', metric: 'earned', max: 7e6 },
    { key: 'ratio', versus: 'idle', max: 2 },
  ];
  const sheet = sheetOf('targets', rows, ['max', 'metric']);

  it('are typed in the metric’s unit, in the blank row too', () => {
    expect([0, 1, 2, 4].map((row) => typeIn(sheet, row, '7m'))).toEqual([420, 420, 7e6, 420]);
    expect([0, 2, 3].map((row) => typeIn(sheet, row, '2h'))).toEqual([7200, '2h', '2h']);
  });

  it('are shown and filtered in it', () => {
    const show = (row) => displayCell(columnAt(sheet, { row, column: 0 }), cellAt(sheet, { row, column: 0 }), 'en');
    expect([0, 1, 2, 3].map(show)).toEqual(['7m', '1m', '7M', '2']);
    const filters = new Map([['max', { condition: '>5m' }]]);
    expect(arrangeRows(sheet, { ...UNARRANGED, filters }, 'en')).toEqual([0, 2]);
  });

  it('are listed in it for ticking', () => {
    const listed = listValues(sheet, sheet.columns[0], 'en').map(({ value, unit }) => `${value} ${unit}`);
    expect(listed).toEqual(['2 amount', '60 seconds', '420 seconds', '7000000 amount']);
  });

  it('follow a metric that is a formula', () => {
    const worked = ['"playSeconds"', '"earned"'].map((formula, at) => ({ key: `t${at}`, metric: { formula } }));
    expect([0, 1].map((row) => typeIn(sheetOf('targets', worked, ['max']), row, '7m'))).toEqual([420, 7e6]);
  });

  it('are pasted in the unit of the metric that comes with them', () => {
    const block = readBlock('3m\tEarned\n3m\tPlay time\n3m\tTime taken');
    const { project } = pasteBlock(sheet, area(0, 0), block, renameRows);
    expect(rowsOf(project, 'targets').map(({ max }) => max)).toEqual([3e6, 180, 180, 2]);
  });
});

it('gives a knob’s bounds and an override’s value the unit of their cell', () => {
  const address = 'dishes.lemonade.cookSeconds';
  const knobs = sheetOf(
    'knobs',
    [
      { key: 'whole', address },
      { key: 'part', address, parameter: 1 },
    ],
    ['max'],
  );
  expect([0, 1].map((row) => typeIn(knobs, row, '2m'))).toEqual([120, 2e6]);
  expect(typeIn(sheetOf('overrides', [{ key: 'slow', slot: 'first', address }], ['value']), 0, '2m')).toBe(120);
});

describe('a percentage', () => {
  const column = { type: 'number', unit: 'percent' };

  it('may be typed without its sign', () => {
    const read = ['15', '15%', '１５', '0.5', '-2'].map((typed) => readEntry(column, typed));
    expect(read).toEqual([0.15, 0.15, 0.15, 0.005, -0.02]);
    expect(readEntry({ ...column, type: 'list', item: 'number' }, '10, 20%')).toEqual([0.1, 0.2]);
  });

  it('is a share when it is pasted or imported without one', () => {
    expect(readTypedText(column, '0.15')).toBe(0.15);
  });

  it('comes back to the last digit from the editor and from the clipboard', () => {
    const shares = fc.oneof(
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      fc.nat().map((n) => n / 7000),
    );
    const comesBack = (share) => {
      expect(readEntry(column, writeEntry(column, share))).toBe(share + 0);
      expect(readTypedText(column, writeTypedText(column, share + 0))).toBe(share + 0);
    };
    fc.assert(fc.property(shares, comesBack), { seed: 1, numRuns: 300 });
  });
});
