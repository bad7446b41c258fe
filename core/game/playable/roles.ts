import type { Text } from '#core/base/text/text.ts';
import { rowsOf } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Column, Table } from '#core/engine/schema/descriptor.ts';
import { BLANK } from '#core/tools/excel/code.ts';
import { applyFactor, findFactor, splitHeading } from '#core/tools/sheets/heading-units.ts';
import { isPlainClicker } from '../economy/plain-clicker.ts';
import { messages } from './messages.ts';

/** The table that holds the dishes or generators, and what its columns mean. */
export interface Roles {
  readonly table: string;
  readonly price: string;
  /** With none, the price is earned each second. */
  readonly time?: string;
  /** What opening it costs. Only the first row, which is open from the start, may be free. */
  readonly cost: string;
  /** With none, a dish is named after its row's key. */
  readonly name?: string;
  /** Its rows are generators, each bought many times over, and not dishes. */
  readonly isClicker?: boolean;
  /** For a clicker: how many times dearer each one is than the last, and what a manager costs. */
  readonly growth?: string;
  readonly manager?: string;
}

export type NumberRole = 'price' | 'time' | 'cost';

export interface PlayedRow {
  readonly key: string;
  readonly name: string;
  readonly price: number;
  readonly seconds: number;
  /** Null for a blank, which is free. */
  readonly cost: number | null;
}

export interface UnplayedRow {
  readonly key: string;
  readonly name: string;
  readonly reason: Text;
}

/** A longer table is one of levels, not of things to open, and would make every edit slow to play. */
const MAX_PLAYED_ROWS = 100;

/** For each role, the words of its heading, the surest first. */
const WORDS = {
  price: [
    /income|revenue|profit|earn|payout|收入|收益|产出|利润/,
    /sell|sale|售价/,
    /yield|output|product|产量/,
    /price|value|价/,
  ],
  time: [/time|duration|cycle|时间|时长|周期|耗时/, /sec(ond)?s?\b|秒/],
  cost: [/unlock|解锁/, /cost|成本|费用|花费|消耗/, /buy|price|价/],
  name: [/name|名/, /./],
  growth: [/growth|coefficient|增长|系数/, /cost (mult|factor|ratio|rate)|费用倍率/],
  manager: [/manager|经理/],
};
/** "Cost growth" and "Income per second" are likelier to be worked from the wanted column than to be it. */
const SIDE_WORDS = /growth|mult|factor|ratio|total|cumul|payback|per |\/|每|增长|倍|系数|累计|回本/;

const GENERATOR_WORDS = /generator|building|business|producer|生产|建筑|产业/i;

const listStored = (table: Table) => [...table.columns.values()].filter(({ derived }) => !derived || table.custom);

export const listNumberColumns = (table: Table): Column[] =>
  listStored(table).filter(({ type }) => type === 'number' || type === 'integer');

export const listTextColumns = (table: Table): Column[] => listStored(table).filter(({ type }) => type === 'text');

/** The designer's own tables with numbers in them, and the dishes themselves while no station cooks any. */
export function listPlayableTables(resolver: Resolver): Table[] {
  const hasRows = (table: string) => resolver.storedRows(table).length > 0;
  return [...resolver.schema.tables.values()].filter(
    (table) =>
      (table.custom || (table.name === 'dishes' && !hasRows('stations'))) &&
      hasRows(table.name) &&
      listNumberColumns(table).length > 0,
  );
}

/** What a column counts in, by its heading: 60 for "Cook time (min)" as the time, and 1000 for "Cost (K)". */
export function findRoleFactor(resolver: Resolver, roles: Roles, role: NumberRole | 'manager'): number {
  const column = resolver.schema.tables.get(roles.table)?.columns.get(roles[role] ?? '');
  const remark = column?.custom && !column.unit ? splitHeading(column.label.en)?.remark : undefined;
  return (remark && findFactor(remark, { type: 'number', unit: role === 'time' ? 'seconds' : 'amount' })) || 1;
}

function matchRoles(resolver: Resolver, table: Table): Partial<Roles> {
  const keys = resolver.keys(table.name).slice(0, MAX_PLAYED_ROWS);
  const isEmpty = ({ name, custom }: Column) =>
    !custom && !keys.some((key) => resolver.cell(table.name, key, name)?.value);
  const wordsOf = ({ name, label }: Column) => `${name.replace(/[A-Z]/g, ' $&')} ${label.en}`.toLowerCase();
  const taken = new Set<Column>();
  const take = (columns: readonly Column[], patterns: readonly RegExp[], { isPlainOnly = false } = {}) => {
    const free = columns.filter((column) => !taken.has(column) && !isEmpty(column));
    const plain = free.filter((column) => !SIDE_WORDS.test(wordsOf(column)));
    const [found] = (isPlainOnly ? [plain] : [plain, free]).flatMap((some) =>
      patterns.flatMap((pattern) => some.filter((column) => pattern.test(wordsOf(column)))),
    );
    if (found) taken.add(found);
    return found?.name;
  };
  const numbers = listNumberColumns(table);
  const times = numbers.filter(({ unit }) => unit === 'seconds');
  const [growth, manager] = [take(numbers, WORDS.growth), take(numbers, WORDS.manager)];
  const time = take(numbers, WORDS.time, { isPlainOnly: true }) ?? take(times, [/./], { isPlainOnly: true });
  const price = take(numbers, WORDS.price);
  return {
    growth,
    manager,
    time,
    price,
    cost: take(numbers, WORDS.cost),
    name: take(listTextColumns(table), WORDS.name),
  };
}

/** A clicker has no traffic, and that is a setting, so one cannot share a project with restaurants. */
export function canPlayClicker({ project }: Resolver): boolean {
  return rowsOf(project, 'slots').length === 0 || isPlainClicker(project);
}

/** Goes by the headings. A price or a cost that none of them names is the first number that has no other role. */
export function guessRoles(resolver: Resolver, table: Table): Roles {
  const roles = matchRoles(resolver, table);
  const numbers = listNumberColumns(table).map(({ name }) => name);
  const spare = numbers.filter((name) => !Object.values(roles).includes(name));
  const price = roles.price ?? spare.shift() ?? numbers[0] ?? '';
  const holdsGenerators = !!(roles.growth ?? roles.manager) || GENERATOR_WORDS.test(`${table.name} ${table.label.en}`);
  const isClicker = isPlainClicker(resolver.project) || (holdsGenerators && canPlayClicker(resolver)) || undefined;
  return { ...roles, isClicker, table: table.name, price, cost: roles.cost ?? spare.shift() ?? price };
}

/** The one whose headings name most of price, time and cost. */
export function guessPlayedTable(resolver: Resolver, tables: readonly Table[]): Table | undefined {
  const scores = tables.map((table) => {
    const { price, time, cost } = matchRoles(resolver, table);
    return [price, price, time, cost].filter(Boolean).length;
  });
  return tables[scores.indexOf(Math.max(...scores))];
}

/** Sorts the table's rows into those that can be played, and the others with their reasons. */
export function readPlayedRows(resolver: Resolver, roles: Roles): { played: PlayedRow[]; unplayed: UnplayedRow[] } {
  const columns = resolver.schema.tables.get(roles.table)?.columns;
  const [played, unplayed]: [PlayedRow[], UnplayedRow[]] = [[], []];
  for (const key of new Set(resolver.keys(roles.table))) {
    const cellOf = (column?: string) => (column === undefined ? undefined : resolver.cell(roles.table, key, column));
    const reasons: Text[] = [];
    const read = (role: NumberRole, { mayBeFree = false } = {}) => {
      const [cell, column] = [cellOf(roles[role]), columns?.get(roles[role] ?? '')?.label];
      if (!cell || !column) return null;
      const { value } = cell;
      if (cell.source === 'blank' || cell.formula === BLANK.text || (value === null && !cell.fault)) {
        if (!mayBeFree) reasons.push(messages.blank({ column }));
      } else if (typeof value !== 'number') reasons.push(messages.notNumber({ column }));
      else if (mayBeFree ? value >= 0 : value > 0) return applyFactor(value, findRoleFactor(resolver, roles, role));
      else reasons.push((mayBeFree ? messages.negative : messages.notPositive)({ column }));
      return null;
    };
    const name = String(cellOf(roles.name)?.value || key);
    const [price, seconds, cost] = [read('price'), read('time'), read('cost', { mayBeFree: played.length === 0 })];
    const [reason] = reasons;
    if (reason) unplayed.push({ key, name, reason });
    else if (played.length === MAX_PLAYED_ROWS) {
      unplayed.push({ key, name: `${name}…`, reason: messages.tooMany({ limit: MAX_PLAYED_ROWS }) });
      break;
    } else if (price !== null) played.push({ key, name, price, seconds: seconds ?? 1, cost });
  }
  return { played, unplayed };
}
