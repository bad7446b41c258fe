import { expect, it } from 'vitest';
import { readWorkbook } from '#core/tools/sheets/read-workbook.ts';
import { buildXlsx } from '#core/tools/sheets/testing/files.ts';
import { moveCursor, nameRange, parseSpot, spanArea } from './sheet-areas.ts';
import { showCells } from './shown-cells.ts';

it('shows a filled-down formula as Excel does in each cell, and numbers without float noise', () => {
  const rows = [
    [1, '<c><f t="shared" ref="B1:B2" si="0">LOG10(A1)*$A$1+LEN("A1")</f><v>2</v></c>'],
    [0.1 + 0.2, '<c><f t="shared" si="0"/><v>1.5e20</v></c>'],
  ];
  const workbook = readWorkbook(buildXlsx({ Costs: rows }), 'costs.xlsx');
  const cells = showCells(workbook, { sheet: 'Costs', top: 0, left: 0, bottom: 1, right: 1 });
  expect(cells.get('Costs!A2').words).toBe('0.3');
  expect(cells.get('Costs!B2')).toMatchObject({ words: '1.500e+20', formula: '=LOG10(A2)*$A$1+LEN("A1")' });
});

it('moves the cursor within the sheet, and selects in any direction', () => {
  const anchor = parseSpot('Go!!C7');
  const size = { name: 'Go!', rows: 200_000, columns: 4 };
  const select = (key, goesFar) => nameRange(spanArea({ anchor, cursor: moveCursor(anchor, key, goesFar, size) }));
  expect(anchor.sheet).toBe('Go!');
  expect([select('ArrowLeft', false), select('PageUp', false), select('End', true)]).toEqual([
    'B7:C7',
    'C1:C7',
    'C7:D200000',
  ]);
  expect(moveCursor(anchor, 'Tab', false, size)).toBeUndefined();
});
