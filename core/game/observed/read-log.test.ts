import fc from 'fast-check';
import { gzipSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { createRandom, shuffle } from '#core/base/math/random.ts';
import { insertRows, removeRows } from '#core/engine/edits/rows.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildPack } from '#core/tools/export/build-pack.ts';
import { parsePack } from '#core/tools/pack/open-pack.ts';
import { planRelease } from '#core/tools/release/plan-release.ts';
import { parseShippedRecord, printShippedRecord } from '#core/tools/release/shipped-record.ts';
import { Cell } from './log/cells.ts';
import { previewLog } from './log/columns.ts';
import { createJsonReader } from './log/json-rows.ts';
import { createSplitter } from './log/log-rows.ts';
import { formatMoment, readEndMs, readTimeMs } from './log/times.ts';
import { listNotes } from './reading.ts';
import { guessLogColumns } from './slot-ids.ts';
import { logFileOf, readGuessed } from './testing/population.ts';
import { STREET } from './testing/street.ts';

const [START, DAY] = [1_740_960_000, 86_400];
const csvOf = (rows, header = 'player,slot,time') =>
  [header, ...rows.map(([player, slot, seconds, ...rest]) => [player, slot, START + seconds, ...rest])].join('\n');
const read = (content, options?) => readGuessed(STREET, content, options);
const notesOf = (reading) => listNotes(reading).map(({ en }) => en);
const countsOf = ({ slots }) =>
  slots.filter(({ entered }) => entered).map(({ entered, completed, left }) => [entered, completed, left]);

const ROWS = [
  ...[
    ['a', 1, 0],
    ['a', 1, 50],
    ['a', 2, 100],
    ['a', 2, 900],
    ['a', 3, 1000],
  ],
  ...[
    ['b', 1, 10],
    ['b', 2, 210],
  ],
  // Seen again exactly a week before the end, and a second later than that.
  ...[
    ['c', 1, 0],
    ['c', 2, 300],
    ['c', 2, 3 * DAY],
  ],
  ...[
    ['d', 1, 0],
    ['d', 2, 400],
    ['d', 2, 3 * DAY + 1],
  ],
  ['e', 1, 10 * DAY],
];

test('a slot’s time runs between first entries, and only those who stay away for a week have left', async () => {
  const reading = await read(csvOf(ROWS));
  expect(reading).toMatchObject({ players: 5, rows: 14 });
  expect(reading.groups[0].slots.slice(0, 3)).toMatchObject([
    { entered: 5, completed: 4, left: 0, p25: 100, p50: 200, p75: 300 },
    { entered: 4, completed: 1, left: 2, p50: 900, totalP50: 1000 },
    { entered: 1, completed: 0, left: 1, p50: null },
  ]);
  expect(notesOf(reading)).toEqual([]);
  expect((await read(csvOf(ROWS), { churnDays: 1 })).groups[0].slots[1].left).toBe(3);
});

test('every form of the same log gives the same figures', async () => {
  const { groups } = await read(csvOf(ROWS));
  const iso = (seconds) => new Date((START + seconds) * 1000).toISOString();
  const lines = (print, header = '') => header + ROWS.map(([id, slot, at]) => print(id, slot, at)).join('\r\n');
  const jsonLines = lines((id, slot, at) => JSON.stringify({ user: { id }, params: { slot_id: slot }, ts: iso(at) }));
  const half = jsonLines.indexOf('\n', 300) + 1;
  const forms = {
    jsonLines,
    gzipped: gzipSync(strToU8(csvOf(ROWS))),
    joinedGzips: Buffer.concat(
      [jsonLines.slice(0, half), jsonLines.slice(half)].map((part) => gzipSync(strToU8(part))),
    ),
    shuffledTwice: csvOf(shuffle([...ROWS, ...ROWS], createRandom(1))),
    microseconds: lines(
      (id, slot, at) => `${(START + at) * 1e6};"${id}"; ${slot}.0`,
      'Export\r\n\r\n时间;玩家;关卡\r\n',
    ),
    noHeader: lines((id, slot, at) => `${id}\t${slot}\t${(START + at) * 1000}`),
    utf16: Buffer.from(`\ufeff${csvOf(ROWS)}`, 'utf16le'),
    keys: lines((id, slot, at) => `${id},${['Tea', 'Bun', 'Soup'][slot - 1]},${iso(at)}`, 'uid,level,when\r\n'),
    longIds: lines(
      (id, slot, at) => `{"player":9007199254740993${id.charCodeAt(0)},"slot":${slot},"time":${START + at}}`,
    ),
  };
  for (const [name, content] of Object.entries(forms)) expect((await read(content)).groups, name).toEqual(groups);
});

test('the figures of any log are those worked out player by player', async () => {
  const row = fc.tuple(
    fc.nat(40),
    fc.integer({ min: 1, max: 5 }),
    fc.nat(20).map((days) => days * DAY),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 300, size: 'max' }), async (rows) => {
      const end = Math.max(...rows.map(([, , at]) => at));
      const players = [...new Set(rows.map(([id]) => id))].map((id) => rows.filter(([other]) => other === id));
      const first = (own, slot) => Math.min(...own.filter((each) => each[1] === slot).map(([, , at]) => at));
      const expected = [1, 2, 3, 4, 5].map((slot) => {
        const entered = players.filter((own) => first(own, slot) < Infinity);
        const stuck = entered.filter((own) => own.every((each) => each[1] <= slot));
        const times = entered
          .map((own) => first(own, slot + 1) - first(own, slot))
          .filter((t) => t >= 0 && t < Infinity);
        const [p25, p50, p75] = [1, 2, 3].map(
          (k) => times.sort((a, b) => a - b)[Math.ceil((times.length * k) / 4) - 1] ?? null,
        );
        const left = stuck.filter((own) => own.every(([, , at]) => end - at >= 7 * DAY)).length;
        return { entered: entered.length, completed: entered.length - stuck.length, left, p25, p50, p75 };
      });
      expect((await read(csvOf(rows))).groups[0].slots.slice(0, 5)).toMatchObject(expected);
    }),
    { numRuns: 40 },
  );
});

test('a log longer than its first piece loses no row and takes no player for another', async () => {
  const ids = Array.from({ length: 40_000 }, (_, at) => `玩家${at}`);
  const log = strToU8(csvOf([...ids.map((id) => [id, 1, 0]), ...ids.map((id, at) => [id, 2, at + 1])]));
  for (const content of [log, gzipSync(log, { level: 1 })]) {
    const shares = [];
    const { groups } = await read(content, { onProgress: (share) => shares.push(share) });
    expect(groups[0].slots[0]).toMatchObject({ entered: 40_000, completed: 40_000, p25: 10_000, p75: 30_000 });
    expect([shares.length > 3, shares.at(-1)]).toEqual([true, 1]);
  }
});

test('text may be cut anywhere, even within a quoted line break', async () => {
  const text = 'player,slot,time,note\r\n"a",1,5,"one\r\n""two"""\r\n\r\nb,2,6,x\r\n';
  const layout = await previewLog(logFileOf(text));
  for (let at = 0; at <= text.length; at++) {
    const taken = [];
    const cells = [new Cell(), new Cell(), new Cell()];
    const split = createSplitter(layout, 'log', cells, (row) =>
      taken.push(`${row} ${cells.map((cell) => cell.read())}`),
    );
    split(text.slice(0, at), false);
    split(text.slice(at), true);
    expect(taken).toEqual(['2 a,1,5', '4 b,2,6']);
  }
});

test('a line of JSON reads the same whatever line came before it', () => {
  const words = fc.string({ unit: fc.constantFrom(...'a1"\\:,{[é'), maxLength: 4 }).map((word) => `<${word}>`);
  const value = fc.oneof(words, fc.integer(), fc.constantFrom(null, true, 1.5, 1e-9, [1, 'a'], { b: 2 }));
  const row = fc.record({ 'a(': value, n: fc.record({ b: value }), 7: value }, { requiredKeys: ['a(', 'n'] });
  const expected = (cell) => (typeof cell === 'object' ? '' : String(cell ?? ''));
  fc.assert(
    fc.property(fc.array(row, { minLength: 6 }), fc.constantFrom('', ' '), (rows, space) => {
      const cells = [new Cell(), new Cell(), new Cell()];
      const fill = createJsonReader(['n.b', '7', 'a('], cells);
      for (const each of rows) {
        const line = JSON.stringify(each, null, space).replaceAll('\n', '');
        expect([fill(line.slice(0, -1)), fill(line), fill(line)]).toEqual([false, true, true]);
        expect(cells.map((cell) => cell.read())).toEqual([each.n.b, each[7], each['a(']].map(expected));
      }
    }),
  );
});

test('bad rows and unknown IDs are counted and placed, and spoil nothing else', async () => {
  const bad = [`"x,1,${START}`, `,1,${START}`, `1.2E+17,1,${START}`, 'y,1,03/04/2025', 'y,1,0', `y,,${START}`];
  const unknown = [`y,99,${START}`, `z,99,${START}`, `z,Moon,${START}`];
  const [header, ...rest] = csvOf(ROWS).split('\n');
  const reading = await read([header, ...bad, ...unknown, ...rest].join('\n'));
  expect(reading.groups).toEqual((await read(csvOf(ROWS))).groups);
  expect(notesOf(reading)).toEqual([
    '1 row could not be parsed, or had too many cells. The first is row 2.',
    '2 rows have no player, or an ID that a spreadsheet has rounded. The first is row 3: “”.',
    '2 rows have no likely time in ISO 8601 or Unix time. The first is row 5: “03/04/2025”. In a spreadsheet, use the format yyyy-mm-dd hh:mm:ss.',
    '1 row has no slot. The first is row 7.',
    '3 rows have an ID that is no slot’s: 99 (2), Moon (1).',
  ]);
});

test.each([
  ['an empty file', '', {}, 'no rows'],
  ['an array', '[{"player":"a"}]', {}, 'not JSON Lines'],
  ['a workbook', 'PK\x03\x04\0\0\0\x08\0\0!\0', {}, 'neither CSV nor JSON Lines'],
  ['half a gzip file', gzipSync(strToU8(csvOf(ROWS))).slice(0, -30), {}, 'cut short'],
  ['another game’s log', csvOf([['a', 77, 0]]), {}, 'an ID that is no slot’s: 77 (1)'],
  ['days alone', 'user,level,date\na,1,2025-03-03\na,2,2025-03-04', {}, 'no time of day, such as “2025-03-03”'],
  ['days as digits', 'user,level,event_date\na,1,20250303\na,2,20250304', {}, 'no time of day'],
  ['a spreadsheet’s day numbers', 'user,level,time\na,1,45719.02\na,2,45720.5', {}, 'day numbers, such as “45719.02”'],
  ['dates with the year last', 'user,level,date\na,1,3/4/2025 0:35', {}, 'use the format yyyy-mm-dd hh:mm:ss'],
  ['too many rows', csvOf(ROWS), { maxRows: 13 }, 'more than 13 rows'],
  ['an unknown release', csvOf(ROWS), { release: 'v9' }, 'No release “v9”'],
  [
    'players as cohorts',
    csvOf(ROWS),
    { columns: { player: 'player', slot: 'slot', time: 'time', cohort: 'player' } },
    'twice',
  ],
  [
    'a cohort for each row',
    csvOf(
      Array.from({ length: 41 }, (_, at) => ['a', 1, 0, at]),
      'player,slot,time,cohort',
    ),
    {},
    'more than 40',
  ],
])('%s is refused, with the cause', async (_, content, options, cause) => {
  await expect(read(content, options)).rejects.toThrow(cause);
});

test('times are ISO 8601 in any zone, or Unix times in any of three units', () => {
  const noon = Date.UTC(2024, 1, 29, 12, 30);
  const same = [
    '2024-02-29T12:30Z',
    '2024-02-29 12:30:00',
    '2024-02-29T20:30:00+08:00',
    '2024-02-29 07:30:00.000-0500',
    '2024-02-29 12:30:00.000000 UTC',
    '20240229T123000Z',
    '2024/2/29 12:30',
    '2024-02-29 7:30:00 -05:00',
    `${noon / 1000}`,
    `${noon / 1000}.0`,
    `${noon}`,
    `${noon}000`,
  ];
  expect(same.map((time) => readTimeMs(time))).toEqual(same.map(() => noon));
  const bad = [
    '',
    '2023-02-29T12:30Z',
    '2024-13-01',
    '2024-02-29T12:60',
    '2024-02-29 12:30 PM',
    '1.7E+12',
    '2/3/2024 12:30',
    '2023/2/29 12:30',
    '-5',
    `${noon}000000`,
  ];
  expect(bad.map((time) => readTimeMs(time))).toEqual(bad.map(() => Number.NaN));
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 4_102_444_799 }), (seconds) => {
      const written = new Date(seconds * 1000).toISOString();
      expect([readTimeMs(written), formatMoment(seconds * 1000)]).toEqual([
        seconds * 1000,
        written.replace('T', ' ').replace('.000Z', ' UTC'),
      ]);
    }),
  );
});

test('columns are guessed past look-alikes, and a choice is kept', async () => {
  const preview = await previewLog(
    logFileOf(
      `event_date,install_time,event_timestamp,user_id,user_pseudo_id,level,slot_id,AB group\n20250303,${START},${START}000000,,p1,7,2,`,
    ),
  );
  const guess = (chosen?) => guessLogColumns(new Resolver(STREET), preview, undefined, chosen);
  expect(guess()).toEqual({ player: 'user_pseudo_id', slot: 'slot_id', time: 'event_timestamp', variant: 'AB group' });
  expect(guess({ slot: 'level', variant: null })).toEqual({
    player: 'user_pseudo_id',
    slot: 'level',
    time: 'event_timestamp',
  });
});

test('each cohort, variant and pair has figures of its own, by a player’s first', async () => {
  const rows = [
    ...[
      ['a', 2, 10, 'May', 'dear'],
      ['a', 1, 0, 'May', 'cheap'],
    ],
    ...[
      ['b', 1, 0, 'MAY', ''],
      ['b', 2, 30, 'May', ''],
    ],
    ...[
      ['c', 1, 0, 'June', ''],
      ['c', 2, 20, 'June', 'cheap'],
    ],
  ];
  const reading = await read(csvOf(rows, 'player,slot,time,cohort,variant'));
  expect(reading.groups.map(({ cohort, variant, players, slots }) => [cohort, variant, players, slots[0].p75])).toEqual(
    [
      [null, null, 3, 30],
      [null, '(none)', 1, 30],
      [null, 'cheap', 2, 20],
      ['June', null, 1, 20],
      ['June', 'cheap', 1, 20],
      ['May', null, 2, 30],
      ['May', '(none)', 1, 30],
      ['May', 'cheap', 1, 10],
    ],
  );
  expect(notesOf(reading)[0]).toBe('1 player has more than one “Variant”, and counts under their first.');
});

test('one clock that is years ahead is pointed out, and a last day leaves it out', async () => {
  const log = csvOf([...Array.from({ length: 30 }, (_, at) => [at, 1, at]), ['late', 1, 3000 * DAY]]);
  expect(notesOf(await read(log))[0]).toMatch(/^Nearly all rows end by 2025-03-03, but a few go on to 2033-/);
  expect(countsOf((await read(log, { untilMs: readEndMs('2025-03-03') })).groups[0])).toEqual([[30, 0, 0]]);
});

test('IDs go through the maps of the releases since, and on to the slots of today', async () => {
  const ship = (project, before?) =>
    parseShippedRecord(printShippedRecord(parsePack(planRelease(buildPack(new Resolver(project)), before).pack)));
  const addFirst = (project, key) => insertRows(project, 'slots', [{ key, city: 'Street', template: 'Tea' }], 0);
  const first = ship(STREET);
  const shipped = ship(addFirst(STREET, 'Juice'), first);
  const today = removeRows(addFirst(addFirst(STREET, 'Juice'), 'Milk'), 'slots', ({ key }) => key === 'Feast');
  // Each of the first four is in the tea stall, whose ID was 1, then 2, and is now 3.
  const rows = [
    ['a', 1, 0, first.release],
    ['b', 2, 0, shipped.release],
    ['c', 2, 0, ''],
    ['d', 3, 0, 'next'],
    ['e', 13, 0, ''],
  ];
  const reading = await readGuessed(today, csvOf(rows, 'player,slot,time,release'), { shipped });
  expect(reading.groups[0].slots[reading.slotKeys.indexOf('Tea')].entered).toBe(4);
  expect(reading).toMatchObject({ movedRows: 3, unknownRows: 1, unknownReleases: [{ release: 'next', rows: 1 }] });
  const old = await readGuessed(today, csvOf([['a', 1, 0]]), { shipped, release: first.release });
  expect(old.groups[0].slots[2].entered).toBe(1);
});
