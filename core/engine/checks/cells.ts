import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { createRowFinder, createTableFinder, type RowFinder } from '../edits/row-finder.ts';
import { CellFault, hintAt } from '../formula/fault.ts';
import { parseFormula } from '../formula/parse.ts';
import { addressOf, isSingleTable, isValidKey, MAX_KEY_LENGTH } from '../project/address.ts';
import { isBookkeeping } from '../project/identity.ts';
import { indexKeys, type Row } from '../project/project.ts';
import { traceSource } from '../resolve/cell.ts';
import type { Resolver } from '../resolve/resolver.ts';
import type { Column, Table } from '../schema/descriptor.ts';
import { quoteValue } from '../schema/validator.ts';
import { listSystems } from '../systems/catalog.ts';
import { messages } from './messages.ts';
import { error, type Problem, warning } from './problem.ts';

/** The columns that a table has with every system on. Those of a system that is off are no strays. */
function listPossibleColumns(table: string): string[] {
  return listSystems().flatMap(({ tables, additions = [] }) =>
    [
      ...tables.filter(({ name }) => name === table),
      ...additions.filter((addition) => addition.table === table),
    ].flatMap(({ columns = {} }) => Object.keys(columns)),
  );
}

/** Every key and every cell of every table. */
export function* checkCells(resolver: Resolver): Iterable<Problem> {
  for (const table of resolver.schema.tables.values()) {
    if (!isSingleTable(table.name)) yield* checkKeys(resolver, table);
    for (const column of table.columns.values()) yield* checkColumn(resolver, table, column);
    yield* checkStrayFields(resolver, table);
  }
}

const findBadKeys = createTableFinder(({ key }) => !isValidKey(key));
const finders = new WeakMap<Table | Column, { find: RowFinder; basis: unknown }>();

/** The finder of a table or a column. It starts afresh when `basis`, on which its test also rests, has changed. */
function finderOf(owner: Table | Column, basis?: unknown): RowFinder {
  let known = finders.get(owner);
  if (!known || known.basis !== basis) known = { find: createRowFinder(), basis };
  finders.set(owner, known);
  return known.find;
}

/** The rows whose cell may have a problem. A plain value that was sound stays so, until its row or its target changes. */
function listDoubtfulRows(resolver: Resolver, table: Table, column: Column): Iterable<number> {
  const rows = resolver.storedRows(table.name);
  if (column.unique || column.type === 'address') return rows.keys();
  const targets = column.target === undefined ? undefined : indexKeys(resolver.storedRows(column.target));
  return finderOf(column, targets)(
    rows,
    (row, index) =>
      traceSource(row, column).formula !== undefined || !!resolver.cellAt(table.name, index, column.name)?.fault,
  );
}

function* checkKeys(resolver: Resolver, table: Table): Iterable<Problem> {
  const rows = resolver.storedRows(table.name);
  const places = indexKeys(rows);
  for (const index of places.size < rows.length ? rows.keys() : findBadKeys(table.name, rows)) {
    const { key } = rows[index] as Row;
    const first = places.get(key) ?? index;
    if (first !== index)
      yield error(
        addressOf(table.name, key, 'key'),
        messages.duplicateKey({ key, first: first + 1, second: index + 1 }),
      );
    else if (!isValidKey(key))
      yield error(addressOf(table.name, key, 'key'), messages.badKey({ key, limit: MAX_KEY_LENGTH }));
  }
}

function* checkColumn(resolver: Resolver, table: Table, column: Column): Iterable<Problem> {
  // A column formula that does not parse is one problem, not one for each row.
  const syntax = column.formula === undefined ? undefined : parseFormula(column.formula);
  if (syntax instanceof CellFault)
    yield error(addressOf('columns', column.definedBy, 'value'), syntax.text, syntax.span);
  const owners = new Map<string, string>();
  const rows = resolver.storedRows(table.name);
  for (const index of listDoubtfulRows(resolver, table, column)) {
    const { key } = rows[index] as Row;
    const { value = null, fault } = resolver.cellAt(table.name, index, column.name) ?? {};
    if (fault) {
      // A cell that only depends on a bad one is mended by mending that.
      if (!fault.cause && fault.text !== (syntax as CellFault | undefined)?.text)
        yield error(addressOf(table.name, key, column.name), fault.text, fault.span);
      continue;
    }
    if (value === null) continue;
    if (column.type === 'address') {
      const found = catchFailure(() => resolver.requireAddress(String(value)));
      const isDormant =
        table.name === 'columns' &&
        column.name === 'table' &&
        listSystems().some(({ tables }) => tables.some(({ name }) => name === value));
      // A note or a translation that has lost its cell should not hold up a release.
      if (found instanceof Failure && !isDormant)
        yield (['notes', 'translations'].includes(table.name) ? warning : error)(
          addressOf(table.name, key, column.name),
          found.text,
        );
    }
    if (column.unique) {
      const other = owners.get(JSON.stringify(value));
      if (other === undefined) owners.set(JSON.stringify(value), key);
      else
        yield error(addressOf(table.name, key, column.name), messages.notUnique({ value: quoteValue(value), other }));
    }
  }
}

/** A field that no column describes survives, but never reaches the game. */
function* checkStrayFields(resolver: Resolver, table: Table): Iterable<Problem> {
  const seen = new Set(['key', ...listPossibleColumns(table.name), ...table.columns.keys()]);
  const rows = resolver.storedRows(table.name);
  for (const index of finderOf(table)(rows, (row) =>
    Object.keys(row).some((name) => !seen.has(name) && !isBookkeeping(name)),
  )) {
    const row = rows[index] as Row;
    for (const name of Object.keys(row)) {
      if (seen.has(name) || isBookkeeping(name) || name.startsWith('$')) continue;
      seen.add(name);
      const hint = hintAt(name, table.columns.keys());
      yield warning(addressOf(table.name, row.key), messages.strayField({ table: table.name, name, hint }));
    }
  }
}
