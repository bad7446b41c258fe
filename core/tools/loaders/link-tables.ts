import { compileExpression, type Expression } from '#core/runtime/expression.ts';
import { followKey, followSlotId, listSteps, type Migration } from '#core/runtime/migrations.ts';
import { createOperations } from '#core/runtime/operations.ts';
import { PackError, type PackFiles } from '#core/runtime/pack-files.ts';

export interface Table<Row> {
  readonly rows: readonly Row[];
  /** Throws if there is no such row. */
  get(key: string): Row;
  find(key: string): Row | undefined;
}

export interface PackBase<Self, Slot> {
  /** Names the content. A save records it. */
  readonly release: string;
  slotById(id: number): Slot | undefined;
  /** The pack as one slot's overrides make it. */
  inSlot(slot: string): Self;
  /** Where a slot ID of an earlier release leads. With `restarts`, its restaurant is gone and the player starts afresh. */
  migrateSlotId(release: string, id: number): { id: number; restarts: boolean };
  migrateKey(release: string, table: string, key: string): string;
}

/** The pack's property, the file, and the columns to link: each to the file that it refers to, or else as a rule. */
export type FileLinks = readonly [member: string, file: string, columns: readonly (readonly [string, string?])[]];

type Cells = Record<string, unknown>;

const RULE_OPERATIONS = createOperations({ pow: Math.pow, exp: Math.exp, ln: Math.log });

function createTable(file: string, rows: readonly Cells[]): Table<Cells> {
  const byKey = new Map(rows.map((row) => [row.key, row]));
  const get = (key: string) => {
    const row = byKey.get(key);
    if (row) return row;
    throw new PackError('unknown-key', `${file} has no row "${key}".`);
  };
  return { rows, get, find: (key) => byKey.get(key) };
}

function linkCell(cell: unknown, target: Table<Cells> | undefined): unknown {
  if (cell === null) return null;
  if (target) return Array.isArray(cell) ? cell.map(target.get) : target.get(cell as string);
  const { inputs, expression } = cell as { inputs: string[]; expression: Expression };
  return compileExpression(expression, inputs, RULE_OPERATIONS);
}

function readStoredRows({ files }: PackFiles, file: string): Cells[] {
  const parsed = files.get(file) as Cells | undefined;
  if (!parsed) throw new PackError('missing', 'The manifest does not list this file.', file);
  return file === 'settings' ? [parsed] : (parsed.rows as Cells[]);
}

/** Turns keys into rows and expression trees into functions. */
export function linkTables(stored: PackFiles, links: readonly FileLinks[], overrides: Cells = {}): unknown {
  const tables = new Map<string, Table<Cells>>();
  for (const [, file] of links) {
    const own = file.replace('tables/', '');
    const replaced = Object.keys(overrides).includes(own) && own !== 'slot' ? (overrides[own] as Cells[]) : [];
    const rows = readStoredRows(stored, file).map((row) => ({
      ...(replaced.find(({ key }) => key === row.key) ?? row),
    }));
    tables.set(file, createTable(file, rows));
  }
  const members = links.map(([member, file, columns]) => {
    const table = tables.get(file) as Table<Cells>;
    for (const [column, target = ''] of columns)
      for (const row of table.rows) row[column] = linkCell(row[column], tables.get(target));
    return [member, file === 'settings' ? table.rows[0] : table];
  });

  const slots = new Map(tables.get('tables/slots')?.rows.map((slot) => [slot.id, slot]));
  const views = new Map<string, unknown>();
  const stepsFrom = (release: string) =>
    listSteps(readStoredRows(stored, 'migrations') as unknown as Migration[], release, stored.release);
  const base: PackBase<unknown, Cells> = {
    release: stored.release,
    slotById: (id) => slots.get(id),
    inSlot(slot) {
      tables.get('tables/slots')?.get(slot);
      const own = readStoredRows(stored, 'overrides').find((row) => row.slot === slot);
      if (!own && Object.keys(overrides).length === 0) return pack;
      if (!views.has(slot)) views.set(slot, linkTables(stored, links, own));
      return views.get(slot);
    },
    migrateSlotId: (release, id) => followSlotId(stepsFrom(release), id),
    migrateKey: (release, table, key) => followKey(stepsFrom(release), table, key),
  };
  const pack: unknown = { ...Object.fromEntries(members), ...base };
  return pack;
}
