import { buildProject } from '#core/testing/projects.ts';

export const RISKY_TEXTS = [
  '=1+1',
  '+86',
  '-1',
  '@home',
  "'=x",
  '007',
  '1234567890123456',
  ' padded ',
  'a\r\nb',
  '_x0041_',
  '#N/A',
  'TRUE',
  '<&">',
  'bell\x07',
  '🍜',
  '1,5',
];

const column = (name: string, type: string, more = {}) => ({
  key: `goods_${name}`,
  table: 'goods',
  name,
  type,
  ...more,
});

/** A project with all that a spreadsheet is apt to change: risky text, long numbers, bad values, repeated keys. */
export function buildAwkwardProject() {
  return buildProject({
    tables: [{ key: 'goods' }],
    columns: [
      column('name', 'text'),
      column('price', 'number'),
      column('code', 'integer'),
      column('tags', 'list', { item: 'text' }),
      column('fresh', 'boolean'),
      column('third', 'number', { value: { formula: 'price / 3' } }),
    ],
    goods: [
      ...RISKY_TEXTS.map((name, at) => ({ key: `r${at}`, name, price: at / 7 })),
      { key: '007', price: 1e300, code: 9007199254740991, tags: ['a, b', 'c|d'], fresh: true, stray: { kept: 1 } },
      { key: '#1', price: 'twelve', code: 1.5, name: 12, fresh: 'maybe', tags: [] },
      { key: '-x', price: { formula: '1 / 0' }, name: '', code: null },
      { key: 'twin', price: 0.1 + 0.2 },
      { key: 'twin', price: 0 },
    ],
  });
}
