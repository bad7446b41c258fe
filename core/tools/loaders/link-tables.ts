import { type ChosenFiles, describeChoice, type PackInfo } from '#core/runtime/chosen-files.ts';
import { compileExpression, type Expression } from '#core/runtime/expression.ts';
import { followKey, followSlotId, listSteps, type Migration } from '#core/runtime/migrations.ts';
import { NATIVE_OPERATIONS } from '#core/runtime/operations.ts';
import { PackError, type PackFiles } from '#core/runtime/pack-files.ts';
import { type ExpectedFile, findCopies, findMisfits, findStoredRows, type StoredCells } from '../pack/misfits.ts';

export interface Table<Row> {
  readonly rows: readonly Row[];
  /** Throws if there is no such row. */
  get(key: string): Row;
  find(key: string): Row | undefined;
}

export interface PackBase<Self, Slot> {
  /** Names the content. A save records it. */
  readonly release: string;
  readonly packInfo: PackInfo;
  slotById(id: number): Slot | undefined;
  /** The pack as one slot's overrides make it. */
  inSlot(slot: string): Self;
  /** Where a slot ID of an earlier release leads. With `restarts`, its restaurant is gone and the player starts afresh. */
  migrateSlotId(release: string, id: number): { id: number; restarts: boolean };
  migrateKey(release: string, table: string, key: string): string;
}

/** A file, with the property of the pack that holds it. */
export interface LinkedFile extends ExpectedFile {
  readonly member: string;
}

function createTable(file: string, rows: readonly StoredCells[]): Table<StoredCells> {
  const byKey = new Map(rows.map((row) => [row.key, row]));
  const get = (key: string) => {
    const row = byKey.get(key);
    if (row) return row;
    throw new PackError('unknown-key', `${file} has no row "${key}".`);
  };
  return { rows, get, find: (key) => byKey.get(key) };
}

function linkCell(cell: unknown, target: Table<StoredCells> | undefined): unknown {
  if (cell === null) return null;
  if (target) return Array.isArray(cell) ? cell.map(target.get) : target.get(cell as string);
  const { inputs, expression } = cell as { inputs: string[]; expression: Expression };
  return compileExpression(expression, inputs, NATIVE_OPERATIONS);
}

function readStoredRows({ files }: PackFiles, file: string): StoredCells[] {
  const rows = findStoredRows(files, file);
  if (rows) return rows;
  throw new PackError('missing', 'The manifest does not list this file.', file);
}

/** Throws unless a pack has all that a loader's types promise. */
export function requireFit({ files }: PackFiles, expected: readonly ExpectedFile[], code: PackError['code']): void {
  const misfits = findMisfits(expected, files);
  const reasons = misfits.map(({ file, column, reason }) => `${file}${column ? `.${column}` : ''} ${reason}`);
  if (misfits[0])
    throw new PackError(code, `This loader cannot read the pack: ${reasons.join('; ')}.`, misfits[0].file);
}

/** Turns keys into rows and expression trees into functions. */
export function linkTables(stored: ChosenFiles, links: readonly LinkedFile[], overrides?: StoredCells): unknown {
  const tables = new Map<string, Table<StoredCells>>();
  for (const { name } of links) {
    const copies = findCopies(overrides, name);
    // A loose-mode build turns a spread into assignments, which would lose a column called `__proto__`.
    const rows = readStoredRows(stored, name).map((row) =>
      Object.fromEntries(Object.entries(copies.find(({ key }) => key === row.key) ?? row)),
    );
    tables.set(name, createTable(name, rows));
  }
  const members = links.map(({ member, name: file, fields }) => {
    const table = tables.get(file) as Table<StoredCells>;
    for (const { name, type, target = '' } of fields)
      if (target || type === 'rule') for (const row of table.rows) row[name] = linkCell(row[name], tables.get(target));
    return [member, file === 'settings' ? table.rows[0] : table];
  });

  const slots = new Map(tables.get('tables/slots')?.rows.map((slot) => [slot.id, slot]));
  const views = new Map<string, unknown>();
  const stepsFrom = (release: string) =>
    listSteps(readStoredRows(stored, 'migrations') as unknown as Migration[], release, stored.release);
  const base: PackBase<unknown, StoredCells> = {
    release: stored.release,
    packInfo: describeChoice(stored),
    slotById: (id) => slots.get(id),
    inSlot(slot) {
      tables.get('tables/slots')?.get(slot);
      const own = readStoredRows(stored, 'overrides').find((row) => row.slot === slot);
      if (own === overrides) return pack;
      if (!views.has(slot)) views.set(slot, linkTables(stored, links, own));
      return views.get(slot);
    },
    migrateSlotId: (release, id) => followSlotId(stepsFrom(release), id),
    migrateKey: (release, table, key) => followKey(stepsFrom(release), table, key),
  };
  const pack: unknown = { ...Object.fromEntries(members), ...base };
  return pack;
}
