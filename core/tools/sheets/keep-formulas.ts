import { patchRowsAt } from '#core/engine/edits/rows.ts';
import { CellFault } from '#core/engine/formula/fault.ts';
import {
  findRow,
  isFormula,
  isSameJson,
  type Json,
  type Project,
  rowsOf,
  storedCell,
} from '#core/engine/project/project.ts';
import { traceSource } from '#core/engine/resolve/cell.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { isRule } from '#core/engine/schema/descriptor.ts';
import { isSameValue } from './values.ts';

/**
 * Puts a formula back wherever the imported value is what it now gives. That is the case in new rows, and where the
 * sheet changed a formula's input and worked out the same result itself.
 */
export function keepFormulas(before: Project, after: Project, tables: Iterable<string>): Project {
  const resolver = new Resolver(after);
  let project = after;
  for (const table of tables) {
    const columns = [...(resolver.schema.tables.get(table)?.columns.values() ?? [])];
    // A table that had no rows had no formulas but those of its columns.
    if (rowsOf(before, table).length === 0 && columns.every(({ formula }) => formula === undefined)) continue;
    const patches = rowsOf(after, table).flatMap((row, index) => {
      const old = findRow(before, table, row.key) ?? { key: row.key };
      const restored = (old === row ? [] : columns).flatMap((column): [string, Json | undefined][] => {
        const { formula } = traceSource(old, column);
        const [was, value] = [storedCell(old, column.name), storedCell(row, column.name)];
        if (formula === undefined || value === undefined || isSameJson(was, value)) return [];
        if (isFormula(value)) return value.formula === formula ? [[column.name, was]] : [];
        const result = resolver.evaluate(formula, { table, key: row.key, column: column.name });
        if (result instanceof CellFault) return [];
        const given = isRule(result) ? result.expression : result;
        return isSameValue(given as Json, value, true) ? [[column.name, was]] : [];
      });
      return restored.length > 0 ? [[index, Object.fromEntries(restored)] as const] : [];
    });
    project = patchRowsAt(project, table, patches);
  }
  return project;
}
