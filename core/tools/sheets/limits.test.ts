import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { readNumber } from '#core/engine/typing/sheet-numbers.ts';
import { FUZZ_TIMES } from '#core/testing/fuzz.ts';
import { buildProject } from '#core/testing/projects.ts';
import { writeCsv } from '../host/write-csv.ts';
import { readCsv } from './csv.ts';
import { readWorkbook } from './read-workbook.ts';
import { buildXlsx, editPart, importFile } from './testing/files.ts';
import { writeXlsx } from './write-xlsx.ts';

const project = buildProject({}, {}, []);
const sound = buildXlsx(
  {
    S: [
      ['key', 'n'],
      ['a', 1],
      ['b', '<c s="3"><f>1</f><v>2</v></c>'],
    ],
  },
  ['A2:B2'],
);
const read = (content) => () => readWorkbook(typeof content === 'string' ? strToU8(content) : content, 'f');

function claimSize(bytes: number) {
  const zip = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(4_000_000) }));
  zip.writeUInt32LE(bytes, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

test('a file past a limit is refused, with the limit', () => {
  expect(read(new Uint8Array(50 * 2 ** 20 + 1))).toThrow('50 MB');
  expect(read('a\n'.repeat(200_200))).toThrow('200000 rows');
  expect(read('a,'.repeat(2001))).toThrow('2000 columns');
});

test('a zip bomb is refused whether or not it owns up to its size', () => {
  expect(read(claimSize(4e9))).toThrow('300 MB');
  expect(read(claimSize(100))).toThrow('damaged');
});

test('what is no spreadsheet says so', () => {
  expect(read(Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0))).toThrow('.xls');
  expect(read(zipSync({ 'a.txt': strToU8('a') }))).toThrow('not an xlsx');
  expect(read(sound.subarray(0, 200))).toThrow('damaged');
  expect(read(Buffer.concat([strToU8('é,ü\nö,'), Buffer.of(0xff)]))).toThrow('Line 2');
});

test('a workbook with a byte changed reads as before or is refused', () => {
  const expected = read(sound)();
  fc.assert(
    fc.property(fc.nat(sound.length - 1), fc.nat(255), (at, byte) => {
      const result = catchFailure(read(sound.with(at, byte)));
      if (!(result instanceof Failure) && !result.text) expect(result).toEqual(expected);
    }),
    { numRuns: 130 * FUZZ_TIMES },
  );
});

test('any text and any mangled sheet either imports or fails with a message', () => {
  const piece = fc.constantFrom(
    ...',;\t\n\n"#=. ',
    '##',
    '##type',
    'key',
    'id',
    'int',
    '1',
    '1,5',
    '名',
    '__proto__',
    'constructor',
    'index',
  );
  const csv = fc.array(piece, { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(''));
  const xlsx = fc
    .tuple(fc.nat(330), fc.nat(3), fc.constantFrom('', '9', '9999999', '-', 'Z', '<', '"'))
    .map(([at, cut, put]) => editPart(sound, 'xl/s0.xml', (xml) => xml.slice(0, at) + put + xml.slice(at + cut)));
  fc.assert(
    fc.property(fc.oneof(csv, xlsx), (content) => {
      expect(() => catchFailure(() => importFile(project, content))).not.toThrow();
    }),
    { numRuns: 130 * FUZZ_TIMES },
  );
});

test('any text comes back from either kind of file', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', minLength: 1 }), fc.string({ minLength: 1 }), (any, ascii) => {
      const written = writeXlsx([{ name: 'S', columns: [{}, {}], rows: [[any, ascii]] }]);
      expect(read(written)().sheets[0].rows).toEqual([[any, ascii]]);
      const rows = [
        ['key', 'a'],
        ['k', ascii],
      ];
      expect(readCsv(strToU8(writeCsv(rows, ',')), 'f').sheets[0].rows.slice(0, 2)).toEqual(rows);
    }),
  );
});

test('a number reads the same however a country writes it', () => {
  const marks = { 'en-US': '.', 'en-IN': '.', 'de-CH': '.', 'de-DE': ',', 'fr-FR': ',', 'sv-SE': ',' };
  fc.assert(
    fc.property(fc.integer(), fc.constantFrom(...Object.keys(marks)), (cents, locale) => {
      expect(readNumber((cents / 100).toLocaleString(locale), marks[locale])).toBe(cents / 100);
    }),
  );
});
