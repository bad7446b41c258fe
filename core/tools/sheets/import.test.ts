import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { findRow, rowsOf } from '#core/engine/project/project.ts';
import { buildProject, readSample } from '#core/testing/projects.ts';
import { buildXlsx, importFile, importRows, importSavedRows } from './testing/files.ts';

const empty = buildProject({}, {}, []);
const CLEAN = 'key,name,price,stock\ntea,Crème,1.5,1200\nrice,Rice €,20,3\n';
const ROWS = [
  { key: 'tea', name: 'Crème', price: 1.5, stock: 1200 },
  { key: 'rice', name: 'Rice €', price: 20, stock: 3 },
];
const stocked = importFile(empty, 'key,name,price,stock\ntea,x,0.5,1\nrice,y,2,2\n').project;
const latin = (text) => Buffer.from(text.replace('€', '\x80'), 'latin1');

describe('files as people save them', () => {
  test.each(['Cr\0', 'Cre\0', 'Cr\0\0\0\0'])(
    'a stray zero byte (%j) is refused, and not read as UTF-16',
    async (name) => {
      for (const end of ['', '\n'])
        await expect(importSavedRows(empty, `key,name\ntea,${name}\n${end}`)).rejects.toThrow(
          /not an xlsx, CSV or TSV file/,
        );
    },
  );

  test.each([
    ['a byte order mark and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
    ['CR alone, and no last line end', CLEAN.trim().replaceAll('\n', '\r')],
    ['UTF-16LE with tabs', Buffer.from(`\uFEFF${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
    ['UTF-16BE with no mark', Buffer.from(CLEAN, 'utf16le').swap16()],
    ['Windows-1252', latin(CLEAN)],
    ['semicolons and decimal commas', 'key;name;price;stock\ntea;Crème;1,5;1.200\nrice;Rice €;20;3\n'],
    ['a row of units and a code fence', `${CLEAN.replace('\n', '\n,,coins,pieces\n')}\`\`\``],
    ['a sep= line', `sep=|\n${CLEAN.replaceAll(',', '|')}`],
    ['titles and blank rows', `Goods, spring,,\n\nBy: Design\n${CLEAN.replace('\nrice', '\n,,,\nrice')},,,\n`],
    ['labels, names and types', `键,名称,价格,库存\n${CLEAN.replace('\n', '\nstring,string,float,int\n')}`],
    [
      'comments and a total',
      'key,#why,name,price,stock\n# cheap\ntea,?,Crème,1.5,1200\n//old,,x,1,1\nrice,,Rice €,20,3\nTotal,,,21.5,1203',
    ],
    ['spaces and dressed numbers', 'key, name, price, stock\ntea, "Crème", $1.50, "1,200"\nrice , Rice €, ２０, 3\n'],
    [
      'Luban rows',
      '##var,key,name,price,stock\n##type,string,string,float,int\n##,键,名,价,量\n,tea,Crème,1.5,1200\n##,x,x,1,1\n,rice,Rice €,20,3',
    ],
    [
      'a cover sheet',
      buildXlsx({
        About: [['Read me'], ['Ask design']],
        Data: [
          [],
          [null, 'key', 'name', 'price', 'stock'],
          [null, 'tea', 'Crème', 1.5, 1200],
          [null, 'rice', 'Rice €', 20, 3],
        ],
      }),
    ],
  ])('%s read as the clean file does, into a new table and an old one', async (_, content) => {
    expect(await importSavedRows(empty, content)).toEqual(ROWS);
    expect(await importSavedRows(stocked, content)).toEqual(ROWS);
  });

  test('headers match whatever their case, spacing and order', () => {
    expect(importRows(stocked, ' STOCK ,Price (coins),Key,Na me\n1.2K,150%,tea,Crème\n3,20,rice,Rice €')).toEqual(ROWS);
  });

  test('GBK is told from Windows-1252, and repeated headers each get a column', async () => {
    const gbk = Buffer.from('49442cc3fbb3c62cc3fbb3c60a372cb2e82cc3d7b7b90a2c2c0a', 'hex');
    expect(await importSavedRows(empty, gbk)).toEqual([{ key: '7', ID: 7, 名称: '茶', 名称_2: '米饭' }]);
    expect(await importSavedRows(empty, latin('key,name\na,Größe'))).toEqual([{ key: 'a', name: 'Größe' }]);
  });

  test.each([
    ['gbk', '珍珠奶茶', '汉堡'],
    ['gbk', '汉堡和薯条', 'A juicy burger with cheese and golden crisp potatoes on the side'],
    ['big5', '珍珠奶茶', '臭豆腐'],
    ['shift_jis', '緑茶', 'ラーメン'],
    ['euc-kr', '녹차', '비빔밥'],
    ['windows-1251', 'Борщ', 'Пельмени'],
  ])('%s is recognised', async (encoding, first, second) => {
    const rows = await importSavedRows(empty, iconv.encode(`key,name\na,${first}\nb,${second}\n`, encoding));
    expect(rows.map(({ name }) => name)).toEqual([first, second]);
  });

  test('an encoding is recognised after a long stretch of ASCII', async () => {
    const plain = Array.from({ length: 300 }, (_, at) => `k${at},${'tea '.repeat(250)}\n`).join('');
    const rows = await importSavedRows(empty, iconv.encode(`key,name\n${plain}a,珍珠奶茶\nb,汉堡\n`, 'gbk'));
    expect(rows.at(-1).name).toBe('汉堡');
  });

  test('a column of pounds is not taken for Russian', async () => {
    const lines = Array.from({ length: 50 }, (_, at) => `k${at},Tea £${at}\n`).join('');
    expect((await importSavedRows(empty, latin(`key,name\n${lines}`)))[7].name).toBe('Tea £7');
  });

  test('a bad byte in UTF-8 as Excel saves it is refused, with its line', async () => {
    const damaged = Buffer.concat([Buffer.from('\uFEFFkey,name\na,é'), Buffer.of(0xff)]);
    await expect(importSavedRows(empty, damaged)).rejects.toThrow('Line 2');
  });

  test('a merged header names its parts, and a value merged down belongs to each row', () => {
    const rows = [
      ['id', 'kind', 'stats'],
      [null, null, 'hp', 'speed'],
      ['a', 'elf', 1, 2],
      ['b', null, 3, 4],
    ];
    expect(importRows(empty, buildXlsx({ Units: rows }, ['A1:A2', 'B1:B2', 'C1:D1', 'B3:B4']))).toEqual([
      { key: 'a', id: 'a', kind: 'elf', statsHp: 1, statsSpeed: 2 },
      { key: 'b', id: 'b', kind: 'elf', statsHp: 3, statsSpeed: 4 },
    ]);
  });

  test('types are inferred, and codes keep every digit', () => {
    const { project } = importFile(
      empty,
      'id,card,wait,rate,cost,on,size\n007,9007199254740993,3h 20m,5%,1.5K,yes,5cm\n010,1234567890123456,1:30:00,12.5%,2M,no,9cm',
    );
    expect(rowsOf(project, 'goods')).toEqual([
      { key: '007', id: '007', card: '9007199254740993', wait: 12000, rate: 0.05, cost: 1500, on: true, size: '5cm' },
      { key: '010', id: '010', card: '1234567890123456', wait: 5400, rate: 0.125, cost: 2e6, on: false, size: '9cm' },
    ]);
    expect(
      rowsOf(project, 'columns')
        .map(({ type, unit }) => unit ?? type)
        .join(' '),
    ).toBe('text text seconds percent amount boolean text');
  });

  test('a column of IDs parted by commas is a list, not decimals', () => {
    const rows = importRows(empty, 'key,skills\na,11\nb,"14,15"\nc,"16,17,18"');
    expect(rows.map(({ skills }) => skills)).toEqual([[11], [14, 15], [16, 17, 18]]);
  });

  test('a cell’s format says whether its number is a code, a time or a date', () => {
    const styled = (style, value) => `<c s="${style}"><v>${value}</v></c>`;
    const rows = [
      ['key', 'code', 'wait', 'day', 'span'],
      ['a', styled(1, 42), styled(2, 1.0625), styled(3, 45352), styled(4, 2.5)],
    ];
    expect(importRows(empty, buildXlsx({ S: rows }))).toEqual([
      { key: 'a', code: '0042', wait: 91800, day: '2024-03-01', span: 2.5 },
    ]);
  });
});

describe('what cannot be read without a guess names its cell', () => {
  test.each([
    ['key;price\ntea;1.500', /B2.*1\.5 or 1500/],
    ['key,price,stock\ntea,1.234,"1,2"', /B2.*ambiguous/],
    ['key,price\ntea,5m', /B2.*minutes or millions/],
    ['key,price\ntea,#VALUE!', /B2.*#VALUE!/],
    ['key,price\ntea,1,500', /C2.*more cells/],
    ['key,price,Price\ntea,1,2', /C1.*B1/],
    ['key,price\ntea,1\ntea,2', /A3.*also in A2/],
    ['key,price\ntea,1\n,2', /A3.*no key/],
    ['key,price\n1.23457E+15,2', /A2.*rounded/],
    ['key,name\ntea,"open\nrice,x', /B2.*quotation/],
    ['price,stock\n4,5', /--key/],
    ['tea,1,2\nrice,3,4', /looks like data/],
    ['', /no rows/],
  ])('%j', (content, message) => expect(() => importRows(stocked, content)).toThrow(message));

  test.each([
    ['key,price\ntea,#VALUE!', '--skip-unreadable'],
    ['key,price\ntea,1,500', '--map'],
    ['key,price\ntea,1\ntea,2\n,3', '--key'],
    ['key,price\nmenu.tea,1', '--add-columns'],
    ['tea,1,2\nrice,3,4', '--no-header'],
  ])('%j names the way past it, once', (content, option) => {
    expect(() => importRows(stocked, content)).toThrow(new RegExp(`^(?!(.*${option}){2}).*${option}`));
  });

  test('the designer’s corrections settle them', () => {
    expect(importRows(stocked, 'key;price\ntea;1.500', { decimalMark: ',' })[0]?.price).toBe(1500);
    expect(
      importRows(stocked, 'x,y\nitem,cost,price\ntea,7,8', { headerRow: 2, key: 'item', mapping: { cost: 'price' } })[0]
        ?.price,
    ).toBe(7);
    expect(importRows(stocked, 'key,price,stock\ntea,#N/A,9', { skipsUnreadable: true })[0]).toMatchObject({
      price: 0.5,
      stock: 9,
    });
  });
});

test('a saved result, an error, an unsaved formula, a blank and zero all differ', () => {
  const priced = (cell) =>
    importRows(
      stocked,
      buildXlsx({
        S: [
          ['key', 'price'],
          ['tea', cell],
        ],
      }),
    )[0]?.price;
  expect(priced('<c><f>2*4</f><v>8</v></c>')).toBe(8);
  expect(() => priced('<c t="e"><f>A1*2</f><v>#VALUE!</v></c>')).toThrow(/S!B2.*#VALUE!/);
  expect(() => priced('<c><f>2*4</f><v/></c>')).toThrow(/S!B2.*no saved value/);
  expect(priced('<c t="str"><f>""</f><v></v></c>')).toBeUndefined();
  expect(priced(null)).toBeUndefined();
  expect(priced(0)).toBe(0);
});

test('rows match by key, and go only when that is asked for', () => {
  const file = 'key,price\nsalt,4\nrice,oops';
  const { project, missingRows, notes } = importFile(stocked, file);
  expect(rowsOf(project, 'goods').map(({ key, price }) => `${key} ${price}`)).toEqual([
    'tea 0.5',
    'rice oops',
    'salt 4',
  ]);
  expect([missingRows, notes[0]?.en]).toEqual([1, expect.stringMatching(/B3.*not a number/)]);
  expect(importRows(stocked, file, { removesMissing: true }).map(({ key }) => key)).toEqual(['rice', 'salt']);
});

test('a value that the formula gives leaves the formula in place', () => {
  const market = readSample('night-market');
  const { project } = importFile(market, 'key,price\nteaEgg,6\nscallionPancake,8.7\nstinkyTofu,13', {
    table: 'dishes',
  });
  expect(
    rowsOf(project, 'dishes')
      .slice(0, 3)
      .map(({ price }) => price),
  ).toEqual([undefined, undefined, 13]);
  // 16 ^ 1.25 is 32, so the sheet has worked the formula out from its own new input.
  const towns = importFile(buildProject({ cities: [{ key: 'Town' }] }), 'key,mult,costMult\nTown,16,32', {
    table: 'cities',
  });
  expect(findRow(towns.project, 'cities', 'Town')).toEqual({ key: 'Town', mult: 16 });
});

test('a target’s limit is read in the unit of its metric, wherever that column stands', () => {
  const csv = 'key,max,metric\nlong,2h,seconds\nshort,7m,playSeconds\nrich,7m,earned\nplain,90,seconds\n';
  const { project } = importFile(buildProject({}), csv, { table: 'targets' });
  expect(rowsOf(project, 'targets').map(({ max }) => max)).toEqual([7200, 420, 7e6, 90]);
});

test('an ID of sixteen digits among shorter ones keeps every digit, and a cost of that size is a number', () => {
  const long = '1234567890123456';
  const rows = (big) => [
    ['item', 'userId', 'cost'],
    [1, 5, 7],
    [big, big, big],
  ];
  for (const file of [buildXlsx({ goods: rows(Number(long)) }), rows(long).join('\n')])
    expect(importRows(empty, file)[1]).toEqual({ key: long, item: long, userId: long, cost: Number(long) });
});

test('IDs that end in zeros are integers, however long', () => {
  const { project } = importFile(empty, 'id,name\n1,a\n1234567890123450,b');
  expect(rowsOf(project, 'columns')[0]).toMatchObject({ name: 'id', type: 'integer' });
});
