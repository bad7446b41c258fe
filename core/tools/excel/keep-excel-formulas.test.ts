import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patchRows } from '#core/engine/edits/rows.ts';
import { findRow, rowsOf } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { buildProject, listProblems } from '#core/testing/projects.ts';
import { parseColumnLetters } from './areas.ts';
import { keepExcelFormulas } from './keep-excel-formulas.ts';

// The sheet Levels has the table `levels` in A1:C5 and the constant `growth` in F1. Tiers has `tiers` in A1:C4.
const LEVELS = [
  ['level', 'cost', 'out', undefined, 'Growth', 1.5, 99],
  [1, 10],
  [2, 20],
  [3, 40],
  [4, 80],
];
const TIERS = [
  ['from', 'name', 'bonus'],
  [1, 'low', 2],
  [3, 'mid', 5],
  [4, 'top', 9],
];
const KEYS = ['a', 'b', 'c', 'd'];
const BEFORE = buildProject({}, {}, []);

const placeTable = (sheet, table, keys, names) => ({
  sheet,
  table,
  records: new Map(keys.map((key, at) => [at + 1, key])),
  fields: new Map(names.map((column, at) => [at, { column }])),
  headings: [0],
});
const PLACEMENTS = [
  placeTable('Levels', 'levels', KEYS, ['level', 'cost', 'out']),
  placeTable('My Tiers', 'tiers', ['low', 'mid', 'top'], ['from', 'name', 'bonus']),
  {
    sheet: 'Levels',
    table: 'settings',
    isSideways: true,
    records: new Map([[5, '']]),
    fields: new Map([[0, { column: 'growth' }]]),
    headings: [4],
  },
];

/** Imports `saved` as the column `out`, with formulas by cell. One text is filled down from C2, as a shared formula. */
function bring(written, saved, placements = PLACEMENTS) {
  const type = typeof saved.find((value) => value !== undefined);
  const define = (table, name, type = 'number') => ({ key: `${table}_${name}`, table, name, type });
  const values = buildProject(
    {
      tables: [{ key: 'levels' }, { key: 'tiers' }],
      columns: [
        ...[
          define('levels', 'level'),
          define('levels', 'cost'),
          define('levels', 'out', { string: 'text', number: 'integer' }[type] ?? type),
        ],
        ...[
          define('tiers', 'from'),
          define('tiers', 'name', 'text'),
          define('tiers', 'bonus'),
          define('settings', 'growth'),
        ],
      ],
      levels: KEYS.map((key, at) => ({
        key,
        level: at + 1,
        cost: LEVELS[at + 1][1],
        ...(saved[at] !== undefined && { out: saved[at] }),
      })),
      tiers: TIERS.slice(1).map(([from, name, bonus]) => ({ key: name, from, name, bonus })),
    },
    { growth: 1.5 },
    [],
  );
  const formulas =
    typeof written === 'string'
      ? KEYS.map((_, at) => ({ sheet: 'Levels', row: at + 1, column: 2, text: written, origin: { row: 1, column: 2 } }))
      : Object.entries(written).map(([cell, text]) => ({
          sheet: 'Levels',
          row: cell.slice(1) - 1,
          column: parseColumnLetters(cell[0]),
          text,
        }));
  const book = {
    extents: [
      { sheet: 'Levels', top: 0, left: 0, bottom: 4, right: 6 },
      { sheet: 'My Tiers', top: 0, left: 0, bottom: 3, right: 2 },
    ],
    formulas,
    names: [
      { name: 'Rate', text: 'Levels!$F$1' },
      { name: 'Costs', text: 'Levels!$B$2:$B$5' },
      { name: 'Loop', text: 'Loop+Loop' },
    ],
    tables: [{ name: 'Lv', sheet: 'Levels', top: 1, left: 0, bottom: 4, right: 2, headings: ['level', 'cost', 'out'] }],
    valueAt: ({ sheet, row, column }) =>
      sheet === 'My Tiers' ? TIERS[row]?.[column] : column === 2 && row > 0 ? saved[row - 1] : LEVELS[row]?.[column],
  };
  const result = keepExcelFormulas(values, { book, placements, before: BEFORE, language: 'en' });
  const resolver = new Resolver(result.project);
  return {
    ...result,
    filling: schemaOf(result.project).tables.get('levels').columns.get('out').formula,
    stored: KEYS.map((key) => findRow(result.project, 'levels', key).out),
    values: KEYS.map((key) => resolver.cell('levels', key, 'out').value ?? undefined),
  };
}

test.each([
  ['B2*2+A2', [21, 42, 83, 164], 'cost * 2 + level'],
  ['-(B2-A2)^2/-1', [-81, -324, -1369, -5776], '-(cost - level) ^ 2 / -1'],
  ['ROUND(B2*$F$1,0)', [15, 30, 60, 120], 'round(cost * growth, 0)'],
  ['B2*Rate', [15, 30, 60, 120], 'cost * growth'],
  ['B2/$B$2', [1, 2, 4, 8], 'cost / levels.a.cost'],
  ['SUM($B$2:B2)', [10, 30, 70, 150], 'if(index = 0, 0, prev.out) + cost'],
  ['2*SUM(B$2:B2)', [20, 60, 140, 300], '2 * sumIfs(levels.cost, levels.position, "<=" & position)'],
  ['SUM(B2:B$5)', [150, 140, 120, 80], 'sumIfs(levels.cost, levels.position, ">=" & position)'],
  ['SUM(B:B)-B2', [140, 130, 110, 70], 'sum(levels.cost) - cost'],
  ['MAX(Costs)-SUM(A2:B2)', [69, 58, 37, -4], 'max(levels.cost) - sum(level, cost)'],
  ['Lv[[#This Row],[cost]]+SUM(Lv[level])', [20, 30, 50, 90], 'cost + sum(levels.level)'],
  ['Costs*2', [20, 40, 80, 160], 'cost * 2'],
  ['ROW()-1', [1, 2, 3, 4], 'position'],
  ['ROWS($A$2:A2)*ROW(A1)', [1, 4, 9, 16], 'position * position'],
  ["VLOOKUP(A2,'My Tiers'!$A$2:$C$4,3)", [2, 2, 5, 9], 'lookup(level, tiers.from, tiers.bonus)'],
  [
    'IFERROR(VLOOKUP(A2,\'My Tiers\'!A:C,2,FALSE),"")',
    ['low', undefined, 'mid', 'top'],
    'ifError(xlookup(level, tiers.from, tiers.name), blank())',
  ],
  [
    "INDEX('My Tiers'!$C$2:$C$4,MATCH(A2,'My Tiers'!$A$2:$A$4,1))",
    [2, 2, 5, 9],
    'lookup(level, tiers.from, tiers.bonus)',
  ],
  ["MATCH(A2,'My Tiers'!$A:$A)", [2, 2, 3, 4], 'countIf(tiers.from, "<=" & level) + 1'],
  [
    'HLOOKUP("bonus",\'My Tiers\'!$A$1:$C$4,3,0)',
    [5, 5, 5, 5],
    'xlookup("bonus", list("from", "name", "bonus"), list(tiers.mid.from, tiers.mid.name, tiers.mid.bonus))',
  ],
  [
    'LOOKUP(B2,{0,30},{"cheap","dear"})',
    ['cheap', 'cheap', 'dear', 'dear'],
    'lookup(cost, list(0, 30), list("cheap", "dear"))',
  ],
  ['SUMIF($A$2:$A$5,">"&A2,$B$2:$B$5)', [140, 120, 80, 0], 'sumIf(levels.level, ">" & level, levels.cost)'],
  ['COUNTIF(B$2:B2,">15")', [0, 1, 2, 3], 'countIf(levels.cost, ">15", levels.position, "<=" & position)'],
  [
    '_xlfn.IFS(A2<2,1,TRUE(),SUMPRODUCT($A$2:$A$5*$B$2:$B$5))',
    [1, 490, 490, 490],
    'ifs(level < 2, 1, true, sumProduct(levels.level, levels.cost))',
  ],
  ['"L"&A2&""""', ['L1"', 'L2"', 'L3"', 'L4"'], '"L" & level & """"'],
  ['AND(B2>10,ISEVEN(A2))', [false, true, false, true], 'and(cost > 10, mod(trunc(level), 2) = 0)'],
])('%s, filled down, becomes the column’s formula', (excel, saved, ours) => {
  expect(bring(excel, saved)).toMatchObject({
    filling: ours,
    kept: 4,
    frozen: [],
    values: saved,
    stored: KEYS.map(() => undefined),
  });
});

test('the row above is prev, exceptions are overrides, and the column follows its constant', () => {
  const { project, filling, stored } = bring({ C3: 'C2*$F$1', C4: 'C3*$F$1' }, [100, 150, 225, undefined]);
  expect([filling, stored]).toEqual(['prev.out * growth', [100, undefined, undefined, { formula: 'blank()' }]]);
  const changed = patchRows(project, 'settings', [['', { growth: 1.25 }]]);
  expect(new Resolver(changed).cell('levels', 'c', 'out').value).toBe(156.25);
  expect(listProblems(changed)).toEqual([]);
});

test('another sheet’s rows are followed by place when filled, and a lone cell by its address', () => {
  const filled = bring(
    { C2: "'My Tiers'!C2", C3: "'My Tiers'!C3", C4: "'My Tiers'!C4", C5: "'My Tiers'!C2+B2" },
    [2, 5, 9, 12],
  );
  expect([filled.filling, filled.stored[3]]).toEqual([
    'index(tiers.bonus, position)',
    { formula: 'tiers.low.bonus + levels.a.cost' },
  ]);
});

test('a formula that reads its own column two rows up is no circle', () => {
  expect(bring({ C4: 'C2+C3', C5: 'C3+C4' }, [1, 2, 3, 5])).toMatchObject({
    kept: 2,
    stored: [1, 2, { formula: 'levels.a.out + prev.out' }, { formula: 'levels.b.out + prev.out' }],
  });
});

test('a column whose unit changed is read and written in the sheet’s', () => {
  const [levels, ...others] = PLACEMENTS;
  const fields = new Map([...levels.fields, [1, { column: 'cost', factor: 10 }], [2, { column: 'out', factor: 60 }]]);
  expect(bring('B2+1', [120, 180, 300, 540], [{ ...levels, fields }, ...others]).filling).toBe('(cost / 10 + 1) * 60');
});

test.each([
  ['B2*3', 'Idlewright works it out as 30, and Excel saved 7.'],
  ['RANDBETWEEN(1,9)', 'Idlewright has no function like RANDBETWEEN.'],
  ['[1]Prices!A1', 'It links to another file.'],
  ["'C:\\game\\[old.xlsx]Prices'!A1", 'It links to another file.'],
  ['SUM(Jan:Dec!A1)', 'It reads across several sheets at once.'],
  ['#REF!+1', 'It holds the error #REF!.'],
  ['G1-92', 'It reads Levels!G1, which was not imported.'],
  ['COUNTIF(A2:A5,"a*")', 'It matches text with the wildcards * or ?.'],
  ['Loop', 'It is too long or too deeply nested.'],
  ['Nowhere', 'The workbook does not define “Nowhere”.'],
  ["cmd|' /c calc'!A0", "It cannot be read from “|' /c calc'!A0” on."],
])('%s keeps its value, with a note that has the formula', (excel, reason) => {
  const { kept, frozen, stored, project } = bring({ C2: excel }, [7, 1, 1, 1]);
  expect([kept, stored[0], frozen.map(({ cell, reason }) => [cell, reason.en])]).toEqual([
    0,
    7,
    [['Levels!C2', reason]],
  ]);
  expect(rowsOf(project, 'notes')).toMatchObject([
    { address: 'levels.a.out', text: expect.stringContaining(`=${excel}`) },
  ]);
});

test('no formula, however mangled, changes a value or ends in a crash', () => {
  const parts = [
    'A2',
    'B3',
    '$F$1',
    'C:C',
    '2:3',
    'B$2:B2',
    'A1:XFD1048576',
    'Rate',
    'Loop',
    'Lv[cost]',
    'Lv[#All]',
    '0',
    '1',
    '10',
    '""',
    '{1,2}',
  ];
  const names = [
    'SUM',
    'IF',
    'INDEX',
    'MATCH',
    'VLOOKUP',
    'HLOOKUP',
    'OFFSET',
    'COUNT',
    'SUMIF',
    'ROW',
    'LOOKUP',
    'RANK',
    'N',
    'constructor',
  ];
  const { expression } = fc.letrec((tie) => ({
    expression: fc.oneof(
      { depthSize: 'small' },
      fc.constantFrom(...parts),
      fc
        .tuple(fc.constantFrom(...names), fc.array(tie('expression'), { maxLength: 4 }))
        .map(([name, args]) => `${name}(${args})`),
      fc.tuple(tie('expression'), fc.constantFrom(...'+-*/^&=:%( ['), tie('expression')).map((each) => each.join('')),
    ),
  }));
  const saved = [10, 1, 1, 0];
  let kept = 0;
  fc.assert(
    fc.property(fc.oneof(expression, expression, fc.string()), (text) => {
      const result = bring(text, saved);
      kept += result.kept;
      expect([result.values, result.kept + result.frozen.length]).toEqual([saved, 4]);
    }),
    { numRuns: 250 },
  );
  expect(kept).toBeGreaterThan(25);
});
