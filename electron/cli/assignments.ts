import { Failure } from '#core/base/text/failure.ts';
import { setCells } from '#core/engine/edits/rows.ts';
import { type CellAddress, isCellAddress } from '#core/engine/project/address.ts';
import { parseCellJson } from '#core/engine/project/json-text.ts';
import { findRow, formula, type Json, type Project } from '#core/engine/project/project.ts';
import { renameRedefinedColumns, renameRows } from '#core/engine/references/rename.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { readWrittenNumber } from '#core/engine/typing/typed-number.ts';
import { isNumeric } from '#core/tools/grid/display.ts';
import { withRowUnit } from '#core/tools/grid/row-units.ts';
import { messages } from './messages.ts';

/** A value of undefined clears the cell. */
export type Assignment = readonly [cell: CellAddress, value: Json | undefined];

function parseValue(written: string): Json | undefined {
  if (written.startsWith('=')) return formula(written.slice(1));
  const value = parseCellJson(written);
  return value === undefined ? written : (value ?? undefined);
}

/** Reads `ADDRESS=VALUE` words. An address that names no cell is a failure; a bad value is not. */
export function parseAssignments(project: Project, words: readonly string[]): Assignment[] {
  const resolver = new Resolver(project);
  const given = words.map((word): Assignment => {
    const at = word.indexOf('=');
    if (at < 1) throw new Failure(messages.notAnAssignment({ given: word }));
    const address = word.slice(0, at).trim();
    const cell = resolver.requireAddress(address);
    if (!isCellAddress(cell)) throw new Failure(messages.notACell, { address });
    const written = word.slice(at + 1);
    const value = parseValue(written);
    // A key is text even if it reads as a number.
    return [cell, cell.column === 'key' && typeof value !== 'string' ? written : value];
  });
  // A unit may hang on another of the assignments, as a target's limit does on its metric.
  const { schema } = resolver;
  return given.map(([cell, value], at) => {
    const column = schema.tables.get(cell.table)?.columns.get(cell.column);
    // Text in quotes is meant as text.
    if (!column || !isNumeric(column) || typeof value !== 'string' || words[at]?.includes('"')) return [cell, value];
    const beside = given.filter(([{ table, key }]) => table === cell.table && key === cell.key);
    const row = {
      ...findRow(project, cell.table, cell.key),
      ...Object.fromEntries(beside.map(([each, set]) => [each.column, set])),
    };
    return [cell, readWrittenNumber(withRowUnit(resolver, cell.table, column, row).unit, value) ?? value];
  });
}

/** Every address means what it meant at the start, so keys change last, and whatever points at them follows. */
export function assign(project: Project, assignments: readonly Assignment[]): Project {
  const renames = new Map<string, Map<string, string>>();
  for (const [{ table, key, column }, value] of assignments)
    if (column === 'key') renames.set(table, (renames.get(table) ?? new Map<string, string>()).set(key, String(value)));
  const edited = setCells(
    project,
    assignments.filter(([{ column }]) => column !== 'key'),
  );
  const redefined = renameRedefinedColumns(project, edited);
  return [...renames]
    .sort(([a], [b]) => Number(a === 'tables') - Number(b === 'tables'))
    .reduce((renamed, [table, newKeys]) => renameRows(renamed, table, newKeys), redefined);
}

export function applyAssignments(project: Project, words: readonly string[]): Project {
  return words.length === 0 ? project : assign(project, parseAssignments(project, words));
}
