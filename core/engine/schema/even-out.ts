import type { Column, Table } from './descriptor.ts';

const BLANK_COLUMN: Record<keyof Column, undefined> = {
  name: undefined,
  type: undefined,
  label: undefined,
  description: undefined,
  required: undefined,
  default: undefined,
  formula: undefined,
  derived: undefined,
  min: undefined,
  max: undefined,
  above: undefined,
  unique: undefined,
  unit: undefined,
  choices: undefined,
  target: undefined,
  goesWith: undefined,
  item: undefined,
  inputs: undefined,
  inputAliases: undefined,
  isFile: undefined,
  translatable: undefined,
  section: undefined,
  custom: undefined,
  definedBy: undefined,
  shipsTo: undefined,
};

const BLANK_TABLE: Record<keyof Table, undefined> = {
  name: undefined,
  label: undefined,
  description: undefined,
  columns: undefined,
  parent: undefined,
  folder: undefined,
  statesIntent: undefined,
  isAttachment: undefined,
  namedAfter: undefined,
  standsFor: undefined,
  idColumn: undefined,
  editorOnly: undefined,
  givesWay: undefined,
  isUnlisted: undefined,
  isPlainData: undefined,
  shipsTo: undefined,
  mayBeUnfinished: undefined,
  listNeeded: undefined,
  findUnit: undefined,
  custom: undefined,
};

/**
 * Gives a table and its columns every field, in one order. Each cell that is read asks them several things, and
 * JavaScript engines answer far sooner when all objects have one shape.
 */
export function evenOutTable(table: Table): Table {
  const columns = new Map<string, Column>();
  for (const [name, column] of table.columns) columns.set(name, { ...BLANK_COLUMN, ...column });
  return { ...BLANK_TABLE, ...table, columns };
}
