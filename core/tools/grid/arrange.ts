import { foldWidth } from '#core/base/text/parse-number.ts';
import { LANGUAGES, type Language } from '#core/base/text/text.ts';
import { indexKeys, type Json, type Row } from '#core/engine/project/project.ts';
import { countSameEnds } from '#core/engine/project/same-items.ts';
import type { Cell } from '#core/engine/resolve/cell.ts';
import { UNITS, type Unit } from '#core/engine/schema/descriptor.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { readEntry } from '#core/engine/typing/typed-text.ts';
import { displayValue, plainValueOf } from './display.ts';
import { withRowUnit } from './row-units.ts';
import { readCell, type Sheet, type SheetColumn } from './sheet.ts';

export interface Sort {
  readonly column: string;
  readonly isDescending: boolean;
}

export interface Filter {
  /** Words that the cell must contain, a comparison such as `>= 1.5K`, or a range such as `10..20`. */
  readonly condition?: string;
  /** Values, as `listValues` names them, whose rows are left out. */
  readonly excluded?: readonly string[];
}

/** How a designer has sorted and filtered a grid. None of it changes the project. */
export interface Arrangement {
  readonly sorts: readonly Sort[];
  readonly filters: ReadonlyMap<string, Filter>;
  /** Words that some cell of a row must contain. */
  readonly search: string;
}

export const UNARRANGED: Arrangement = { sorts: [], filters: new Map(), search: '' };

export function isFiltered({ filters, search }: Arrangement): boolean {
  return filters.size > 0 || search.trim() !== '';
}

/** Every way in which a designer might spell a cell, in lower case. */
export function spellingsOf({ resolver }: Sheet, column: SheetColumn, cell: Cell): string[] {
  const value = plainValueOf(cell);
  const spellings = LANGUAGES.map((language) => displayValue(column, value, language));
  if (typeof value === 'number' || typeof value === 'string') spellings.push(String(value));
  const keys = column.target === undefined ? [] : [value].flat();
  for (const key of keys) if (typeof key === 'string') spellings.push(nameOfRow(resolver, column.target ?? '', key));
  return spellings.map((spelling) => spelling.toLowerCase());
}

const COMPARISONS = new Map<string, (value: number, limit: number) => boolean>([
  ['>', (value, limit) => value > limit],
  ['>=', (value, limit) => value >= limit],
  ['<', (value, limit) => value < limit],
  ['<=', (value, limit) => value <= limit],
]);

function compileCondition(sheet: Sheet, column: SheetColumn, condition: string): (cell: Cell) => boolean {
  const readLimit = (typed = '') => readEntry({ type: 'number', unit: column.unit }, typed);
  const folded = foldWidth(condition).replace('》', '>').replace('《', '<');
  const [low, high] = folded.split('..').map(readLimit);
  if (typeof low === 'number' && typeof high === 'number')
    return ({ value }) => typeof value === 'number' && value >= low && value <= high;
  const [, operator = '', operand = ''] = /^(<>|!=|>=|<=|[<>=]|)\s*(.*)$/s.exec(folded) ?? [];
  const [limit, compare] = [readLimit(operand), COMPARISONS.get(operator)];
  if (compare) return ({ value }) => typeof value === 'number' && typeof limit === 'number' && compare(value, limit);
  const words = operand.toLowerCase();
  const spell = (cell: Cell) => spellingsOf(sheet, column, cell).map(foldWidth);
  const equals = (cell: Cell) =>
    typeof cell.value === 'number' && typeof limit === 'number' ? cell.value === limit : spell(cell).includes(words);
  if (operator === '') return (cell) => equals(cell) || spell(cell).some((spelling) => spelling.includes(words));
  return operator === '=' ? equals : (cell) => !equals(cell);
}

type SortKey = number | string | undefined;

function sortKeyOf(column: SheetColumn, value: Json, language: Language): SortKey {
  if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
  const choice = column.choices?.findIndex((each) => each.value === value) ?? -1;
  return choice >= 0 ? choice : displayValue(column, value, language) || undefined;
}

/** Numbers come before text, and blanks last whichever way the sort runs. "Stove 2" comes before "Stove 10". */
function createComparer(language: Language, direction: 1 | -1) {
  const collator = new Intl.Collator(language, { numeric: true });
  return (a: SortKey, b: SortKey) => {
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    if (typeof a === 'string' && typeof b === 'string') return direction * collator.compare(a, b);
    return direction * (typeof a === 'string' ? 1 : typeof b === 'string' ? -1 : a - b);
  };
}

/** The different values of a column, in order, with how many rows have each, and their unit if they share one. */
export function listValues(sheet: Sheet, column: SheetColumn, language: Language) {
  const values = new Map<string, { id: string; value: Json; count: number; unit: Unit | undefined }>();
  const rows = sheet.resolver.storedRows(sheet.table);
  for (const index of sheet.order) {
    const value = plainValueOf(readCell(sheet.resolver, sheet.table, index, column));
    const id = JSON.stringify(value);
    const { unit } = withRowUnit(sheet.resolver, sheet.table, column, rows[index]);
    const known = values.get(id) ?? { count: 0, unit };
    values.set(id, { id, value, count: known.count + 1, unit: known.unit === unit ? unit : undefined });
  }
  const compare = createComparer(language, 1);
  return [...values.values()].sort((a, b) =>
    compare(sortKeyOf(column, a.value, language), sortKeyOf(column, b.value, language)),
  );
}

/** The sheet's rows that pass the filters, sorted. Equal rows keep their order. */
export function arrangeRows(sheet: Sheet, { sorts, filters, search }: Arrangement, language: Language): number[] {
  const read = (index: number, column: SheetColumn) => readCell(sheet.resolver, sheet.table, index, column);
  const rows = sheet.resolver.storedRows(sheet.table);
  const inRow = (index: number, column: SheetColumn) => withRowUnit(sheet.resolver, sheet.table, column, rows[index]);
  let order = sheet.order.slice();
  for (const column of sheet.columns) {
    const { condition = '', excluded = [] } = filters.get(column.name) ?? {};
    const left = new Set(excluded);
    if (left.size > 0) order = order.filter((index) => !left.has(JSON.stringify(plainValueOf(read(index, column)))));
    if (condition.trim() === '') continue;
    const tests = new Map(
      [undefined, ...UNITS].map((unit) => [unit, compileCondition(sheet, { ...column, unit }, condition)]),
    );
    order = order.filter((index) => tests.get(inRow(index, column).unit)?.(read(index, column)));
  }
  const searched = sheet.columns.filter(({ type }) => type !== 'boolean');
  for (const word of search.toLowerCase().split(/\s+/).filter(Boolean)) {
    const has = (index: number, column: SheetColumn) =>
      spellingsOf(sheet, inRow(index, column), read(index, column)).some((spelling) => spelling.includes(word));
    order = order.filter((index) => searched.some((column) => has(index, column)));
  }
  for (const { column: name, isDescending } of sorts.toReversed()) {
    const column = sheet.columns.find((each) => each.name === name);
    if (!column) continue;
    const compare = createComparer(language, isDescending ? -1 : 1);
    const keyed = order.map((index) => ({
      index,
      key: sortKeyOf(column, plainValueOf(read(index, column)), language),
    }));
    order = keyed.sort((a, b) => compare(a.key, b.key)).map(({ index }) => index);
  }
  return order;
}

/** For each row of a table as it was, its index now, or -1. A row is known by its key, or if renamed by its place. */
export function traceRows(before: readonly Row[], after: readonly Row[]): Int32Array {
  const traced = new Int32Array(before.length).fill(-1);
  const isTaken = new Uint8Array(after.length);
  const claim = (from: number, to: number | undefined) => {
    if (to === undefined || traced[from] !== -1 || isTaken[to] !== 0) return;
    traced[from] = to;
    isTaken[to] = 1;
  };
  // Most rows are the same objects, at the same distance from the start or from the end.
  const shift = after.length - before.length;
  const { head, tail } = countSameEnds(before, after);
  const end = before.length - tail;
  for (let at = 0; at < head; at++) traced[at] = at;
  for (let at = end; at < before.length; at++) traced[at] = at + shift;
  isTaken.fill(1, 0, head).fill(1, end + shift);
  for (let at = head; at < end; at++) {
    if (at < after.length && before[at] === after[at]) claim(at, at);
    else if (at + shift >= 0 && before[at] === after[at + shift]) claim(at, at + shift);
    else if (shift === 0 && before[at]?.key === after[at]?.key) claim(at, at);
  }
  for (let at = head; at < end; at++) if (traced[at] === -1) claim(at, indexKeys(after).get((before[at] as Row).key));
  if (shift >= 0) for (let at = head; at < end; at++) claim(at, at);
  return traced;
}

/**
 * The rows on screen after an edit. As in Excel, a row does not jump or vanish under the designer's hands because it
 * no longer fits the sort or the filter. New rows stand at `newAt`. `scope` is every row that the grid may show.
 */
export function carryOrder(
  order: readonly number[],
  traced: Int32Array,
  scopes: { readonly before: readonly number[]; readonly after: readonly number[] },
  newAt = order.length,
): number[] {
  const [IN_SCOPE, KNOWN] = [1, 2];
  const states = new Uint8Array(scopes.after.reduce((a, b) => Math.max(a, b), 0) + 1);
  for (const index of scopes.after) states[index] = IN_SCOPE;
  for (const index of scopes.before) if (states[traced[index] ?? -1]) states[traced[index] as number] = KNOWN;
  const follow = (indexes: readonly number[]) =>
    indexes.map((index) => traced[index] ?? -1).filter((index) => states[index] === KNOWN);
  const added = scopes.after.filter((index) => states[index] === IN_SCOPE);
  return follow(order.slice(0, newAt)).concat(added, follow(order.slice(newAt)));
}
