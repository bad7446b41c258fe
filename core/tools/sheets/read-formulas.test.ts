import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readWorkbook } from './read-workbook.ts';
import { buildXlsx, editPart } from './testing/files.ts';
import { toSourceBook } from './to-source-book.ts';

const read = (bytes) => toSourceBook(readWorkbook(bytes, 'a.xlsx'));

test('a shared formula reaches each of its cells, and an array formula each that it fills', () => {
  const { formulas } = read(
    buildXlsx({
      S: [
        [
          1,
          '<c><f t="shared" si="0" ref="B1:B2">A1*2</f><v>2</v></c>',
          '<c><f t="array" ref="C1:C2">A1:A2</f><v>1</v></c>',
        ],
        [2, '<c><f t="shared" si="0"/><v>4</v></c>', 2],
        [3, 6, 3],
      ],
    }),
  );
  expect(formulas).toMatchObject([
    { row: 0, column: 1, text: 'A1*2' },
    { row: 0, column: 2, isArray: true },
    { row: 1, column: 1, text: 'A1*2', origin: { row: 0, column: 1 } },
    { row: 1, column: 2, isArray: true },
  ]);
});

test('formulas see a time as the days that Excel saved', () => {
  expect(read(buildXlsx({ S: [['<c s="2"><v>0.5</v></c>']] })).valueAt({ sheet: 'S', row: 0, column: 0 })).toBe(0.5);
});

test('defined names and Excel tables are read', () => {
  const names = `<definedNames><definedName name="_xlnm.Print_Area">S!$A$1</definedName>
<definedName name="growth" localSheetId="0">S!$B$2</definedName></definedNames></workbook>`;
  let bytes = editPart(buildXlsx({ S: [['a', 'b']] }), 'xl/workbook.xml', (xml) => xml.replace('</workbook>', names));
  bytes = editPart(bytes, 'xl/s0.xml', (xml) => xml.replace('</worksheet>', '<tablePart r:id="t"/></worksheet>'));
  const book = read(
    zipSync({
      ...unzipSync(bytes),
      'xl/_rels/s0.xml.rels': strToU8(
        '<Relationships><Relationship Id="t" Type="x/table" Target="../t.xml"/></Relationships>',
      ),
      't.xml': strToU8(`<table displayName="Goods" ref="A1:B4" totalsRowCount="1">
<tableColumns><tableColumn name="a"/><tableColumn name="b"/></tableColumns></table>`),
    }),
  );
  expect(book.names).toEqual([{ name: 'growth', sheet: 'S', text: 'S!$B$2' }]);
  expect(book.tables).toMatchObject([{ name: 'Goods', sheet: 'S', top: 1, bottom: 2, right: 1, headings: ['a', 'b'] }]);
});

test('sixteen digits are a number among other numbers, and an ID among their like', () => {
  const long = '<c><v>1369602500991408</v></c>';
  const { sheets } = readWorkbook(
    buildXlsx({
      S: [
        [17.25, long],
        [long, long],
      ],
    }),
    'a.xlsx',
  );
  expect(sheets[0]?.rows[1]).toEqual([1369602500991408, '1369602500991408']);
});

test('a macro module is no damage, and a formula’s text is unescaped', () => {
  const bytes = editPart(buildXlsx({ S: [['<c t="str"><f>A2</f><v>a_x000D_b</v></c>']] }), 'xl/workbook.xml', (xml) =>
    xml.replace('</sheets>', '<sheet name="Module1" state="veryHidden" r:id=""/></sheets>'),
  );
  expect(readWorkbook(bytes, 'a.xlsx').sheets.map(({ rows }) => rows)).toEqual([[['a\rb']], []]);
});
