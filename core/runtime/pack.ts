import { type ChosenFiles, describeChoice, type LoadOptions, type PackInfo, readChosenFiles } from './chosen-files.ts';
import { compileExpression, type Expression } from './expression.ts';
import { createOperations } from './operations.ts';
import { PackError, type PackFiles, type ReadFile } from './pack-files.ts';

export type { LoadOptions };

/** A row as the pack has it. The generated loader gives the same rows with their types. */
export interface PackRow {
  readonly key: string;
  readonly [column: string]: unknown;
}

/** A verified pack. */
export interface Pack extends PackInfo {
  /** Names the content. A save records it. */
  readonly release: string;
  readonly settings: Readonly<Record<string, unknown>>;
  /** A table's rows, in order. A table that the pack lacks has none. */
  rows(table: string): readonly PackRow[];
  /** Throws if there is no such row. */
  row(table: string, key: string): PackRow;
}

const parsedFiles = new WeakMap<Pack, PackFiles['files']>();
const indexes = new WeakMap<readonly PackRow[], ReadonlyMap<string, PackRow>>();

/** The rows of any file, by its name in the manifest. The pack's schema vouches for their type. */
export function readRows<Row = PackRow>(pack: Pack, file: string): readonly Row[] {
  return (parsedFiles.get(pack)?.get(file) as { rows: Row[] } | undefined)?.rows ?? [];
}

export function readRow<Row = PackRow>(pack: Pack, file: string, key: string): Row {
  const rows = readRows(pack, file);
  if (!indexes.has(rows)) indexes.set(rows, new Map(rows.map((row) => [row.key, row])));
  const row = indexes.get(rows)?.get(key);
  if (row) return row as Row;
  throw new PackError('unknown-key', `${file} has no row "${key}".`);
}

export function createPack(chosen: ChosenFiles): Pack {
  const { release, files } = chosen;
  const pack: Pack = {
    release,
    ...describeChoice(chosen),
    settings: (files.get('settings') ?? {}) as Pack['settings'],
    rows: (table) => readRows(pack, `tables/${table}`),
    row: (table, key) => readRow(pack, `tables/${table}`, key),
  };
  parsedFiles.set(pack, files);
  return pack;
}

/** Reads a pack and checks its format and every hash. Rejects with a `PackError` that names the file at fault. */
export async function loadPack(read: ReadFile, options: LoadOptions = {}): Promise<Pack> {
  return createPack(await readChosenFiles(read, options));
}

const OPERATIONS = createOperations({ pow: Math.pow, exp: Math.exp, ln: Math.log });

/** A cell that ships as an expression tree, as a function of its inputs. */
export function readRule(cell: unknown): (...inputs: number[]) => number {
  const { inputs, expression } = cell as { inputs: string[]; expression: Expression };
  return compileExpression(expression, inputs, OPERATIONS);
}
