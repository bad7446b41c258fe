import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dishes, stations } from '#core/game/economy/tables.ts';
import { viewFromSlot } from '#core/game/progression/slot-view.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { setColumnFormula } from '../edits/column-definitions.ts';
import { insertRows, moveRows, patchRowsAt, removeRows, setCell } from '../edits/rows.ts';
import { parseAddress } from '../project/address.ts';
import { formula, rowsOf } from '../project/project.ts';
import { Resolver } from './resolver.ts';

const set = (project, address, value) => setCell(project, parseAddress(address), value);
const dish = (key, cells = {}) => ({ key, cookSeconds: 1, unlockCost: 0, ...cells });
const ladder = (count, source) =>
  setColumnFormula(
    buildProject({ dishes: Array.from({ length: count }, (_, at) => dish(`d${at}`)) }),
    'dishes',
    'price',
    source,
  );
const pricesOf = (resolver) => resolver.rows(dishes).map((row) => row.price);

test('the dish ladder runs from 3.75 a second to 1222 with its last price overridden', () => {
  const project = setColumnFormula(ladder(20, '6 * 1.45 ^ tier'), 'dishes', 'cookSeconds', '1.6 + 0.2 * tier');
  const timed = patchRowsAt(
    project,
    'dishes',
    rowsOf(project, 'dishes').map((_, at) => [at, { cookSeconds: undefined }]),
  );
  const resolver = new Resolver(timed);
  expect(resolver.row(dishes, 'd0').valuePerSecond).toBe(3.75);
  expect(resolver.row(dishes, 'd19').price).toBeCloseTo(6984.6, 1);
  expect(resolver.row(dishes, 'd19').valuePerSecond).toBeCloseTo(1293, 0);
  resolver.update(set(timed, 'dishes.d19.price', 6600));
  expect(resolver.row(dishes, 'd19').valuePerSecond).toBeCloseTo(1222, 0);
});

test('an edit works out again only what depends on it', () => {
  const project = ladder(100, 'if(index = 0, 1, prev.price + 1)');
  const resolver = new Resolver(project);
  const before = resolver.rows(dishes);
  const evaluations = resolver.evaluations;
  resolver.update(set(project, 'dishes.d97.price', 1000));
  const after = resolver.rows(dishes);
  expect(after.slice(96).map((row) => row.price)).toEqual([97, 1000, 1001, 1002]);
  // Two later prices, and the value a second of those three rows.
  expect(resolver.evaluations - evaluations).toBe(5);
  expect(after[96]).toBe(before[96]);
});

test('a chain of 50,000 rows is worked out from its far end', () => {
  const resolver = new Resolver(ladder(50_000, 'if(index = 0, 1, prev.price + 1)'));
  expect(resolver.cell('dishes', 'd49999', 'price').value).toBe(50_000);
});

test('a cycle is reported with its path, even through ifError, and clears when broken', () => {
  const project = buildProject({
    dishes: [
      dish('a', { price: formula('ifError(dishes.b.price, 1)') }),
      dish('b', { price: formula('dishes.a.price + 1') }),
    ],
  });
  const resolver = new Resolver(project);
  expect(resolver.cell('dishes', 'a', 'price').fault.text.en).toContain(
    'dishes.a.price → dishes.b.price → dishes.a.price',
  );
  expect(resolver.cell('dishes', 'b', 'price').fault.text.en).toContain(
    'dishes.b.price → dishes.a.price → dishes.b.price',
  );
  resolver.update(set(project, 'dishes.b.price', 4));
  expect(pricesOf(resolver)).toEqual([4, 4]);
});

test('a bad value is kept, and what depends on it names it', () => {
  const resolver = new Resolver(set(buildProject(LEMONADE_STAND), 'dishes.lemonade.price', 'cheap'));
  expect(resolver.cell('dishes', 'lemonade', 'price').value).toBe('cheap');
  expect(resolver.row(stations, 'press')).toBeUndefined();
  expect(() => resolver.requireRow(stations, 'press')).toThrow('dishes.lemonade.price: “cheap” is not a number.');
});

test('a memo is kept until something that it read changes', () => {
  const project = buildProject(LEMONADE_STAND);
  const resolver = new Resolver(project);
  const read = () => resolver.memo('menu', () => pricesOf(resolver));
  const first = read();
  resolver.update(set(project, 'settings.idStride', 50));
  expect(read()).toBe(first);
  resolver.update(insertRows(resolver.project, 'dishes', [dish('tea', { price: 9 })]));
  expect(read()).toEqual([6, 9]);
});

test('a slot’s override carries through to what depends on it, in that slot alone', () => {
  const overrides = [{ key: 'longer', slot: 'first', address: 'templates.Stand.maxLevel', value: 40 }];
  const resolver = new Resolver(buildProject({ ...LEMONADE_STAND, overrides }));
  expect(viewFromSlot(resolver, 'first').row(stations, 'press').maxLevel).toBe(40);
  expect(resolver.row(stations, 'press').maxLevel).toBe(25);
});

test('an overlay works out again only the formulas that follow from its cells', () => {
  const resolver = new Resolver(set(ladder(50, 'prev.price + 1'), 'dishes.d0.price', 1));
  const overlay = resolver.overlay('late', () => [[parseAddress('dishes.d47.price'), 100]]);
  expect(overlay.value(dishes, 'd49', 'price')).toBe(102);
  expect(overlay.value(dishes, 'd46', 'price')).toBe(47);
  expect(overlay.evaluations).toBe(2);
});

test('after any run of edits, the cells are those of a fresh resolver, and an overlay’s those of an edited project', () => {
  const SOURCES = [
    'prev.price + 1',
    'dishes.a.price * 2',
    'sum(dishes.unlockCost) + 1',
    'index + 1',
    'dishes.c.unlockCost + 1',
    'count(stations) + 1',
    'sum(stations.dish.cookSeconds)',
  ];
  const key = fc.constantFrom('a', 'b', 'c', 'lemonade');
  const place = fc.nat(4);
  const patch = (table, at, cells) => (project) =>
    rowsOf(project, table)[at] ? patchRowsAt(project, table, [[at, cells]]) : project;
  const value = fc.oneof(fc.integer({ min: 0, max: 9 }), fc.constantFrom(...SOURCES).map(formula));
  const edit = fc.oneof(
    fc
      .tuple(place, fc.constantFrom('price', 'unlockCost', 'cookSeconds'), value)
      .map(([at, column, value]) => patch('dishes', at, { [column]: value })),
    fc.tuple(place, key).map(([at, key]) => patch('dishes', at, { key })),
    key.map((key) => patch('stations', 0, { dish: key })),
    fc.tuple(place, key).map(
      ([at, key]) =>
        (project) =>
          insertRows(project, 'dishes', [dish(key, { price: 3 })], at),
    ),
    place.map((at) => (project) => removeRows(project, 'dishes', (_, index) => index === at)),
    fc.tuple(place, place).map(
      ([from, to]) =>
        (project) =>
          moveRows(project, 'dishes', [from], to),
    ),
  );
  const snapshot = (resolver) =>
    ['dishes', 'stations'].map((table) =>
      resolver.storedRows(table).map((_, at) =>
        [...resolver.schema.tables.get(table).columns.keys()].map((column) => {
          const { value, fault } = resolver.cellAt(table, at, column);
          return fault ? 'bad' : value;
        }),
      ),
    );
  fc.assert(
    fc.property(fc.array(edit, { minLength: 5, maxLength: 25 }), key, value, (edits, overridden, price) => {
      const resolver = new Resolver(buildProject(LEMONADE_STAND));
      const at = { table: 'dishes', key: overridden, column: 'price' };
      const overlay = resolver.overlay('one price', () => [[at, price]]);
      for (const apply of edits) {
        resolver.update(apply(resolver.project));
        const fresh = new Resolver(resolver.project);
        expect(snapshot(resolver)).toEqual(snapshot(fresh));
        expect(resolver.rows(dishes)).toEqual(fresh.rows(dishes));
        const edited = resolver.keys('dishes').includes(overridden)
          ? new Resolver(setCell(resolver.project, at, price))
          : fresh;
        expect(snapshot(overlay)).toEqual(snapshot(edited));
        expect(overlay.rows(dishes)).toEqual(edited.rows(dishes));
      }
    }),
    { numRuns: 150 },
  );
});
