// A generated loader takes in this file, and the export view asks it what a loader would say. C# and Lua have ports.

export interface ExpectedField {
  readonly name: string;
  readonly type: 'number' | 'integer' | 'text' | 'boolean' | 'rule' | 'json';
  readonly depth?: number | undefined;
  readonly isNullable?: boolean | undefined;
  readonly target?: string | undefined;
  readonly choices?: readonly string[] | undefined;
  readonly inputs?: readonly string[] | undefined;
}

/** A file of the pack, as a loader was made for it. */
export interface ExpectedFile {
  readonly name: string;
  readonly fields: readonly ExpectedField[];
}

/** Something in a pack that a loader's types do not allow. With no column, the whole file is gone. */
export interface Misfit {
  readonly file: string;
  readonly column?: string;
  readonly reason: string;
}

type ParsedFiles = ReadonlyMap<string, unknown>;
export type StoredCells = Record<string, unknown>;

/** What of a pack's JSON Schema says what its files hold. */
export interface SchemaNode {
  readonly $ref?: string;
  readonly description?: string;
  readonly items?: SchemaNode;
  readonly properties?: Readonly<Record<string, SchemaNode>>;
  readonly definitions?: Readonly<Record<string, SchemaNode>>;
}

/** The JSON Schemas of one file's columns. */
export function findColumnSchemas(schema: SchemaNode | undefined, file: string): Readonly<Record<string, SchemaNode>> {
  const whole = schema?.properties?.[file];
  const row = file === 'settings' ? whole : whole?.properties?.rows?.items;
  return (row?.$ref ? schema?.definitions?.[row.$ref.replace('#/definitions/', '')] : row)?.properties ?? {};
}

export function readTarget(column: SchemaNode | undefined): string | undefined {
  return /Holds keys of (\S+)\.$/.exec(column?.description ?? '')?.[1];
}

export function findStoredRows(files: ParsedFiles, file: string): StoredCells[] | undefined {
  const parsed = files.get(file) as StoredCells | undefined;
  return parsed && (file === 'settings' ? [parsed] : (parsed.rows as StoredCells[]));
}

/** A slot's own copies of a file's rows. */
export function findCopies(overrides: StoredCells | undefined, file: string): StoredCells[] {
  const copies = overrides?.[file.replace('tables/', '')];
  return Array.isArray(copies) ? copies : [];
}

function judgeValue(field: ExpectedField, value: unknown, depth: number, keys?: Set<unknown>): string | undefined {
  const { type, choices, inputs, target } = field;
  if (type === 'json') return undefined;
  if (depth > 0) {
    if (!Array.isArray(value)) return 'is not a list';
    return value.map((item) => judgeValue(field, item, depth - 1, keys)).find(Boolean);
  }
  if (type === 'number') return typeof value === 'number' ? undefined : 'is not a number';
  if (type === 'integer')
    return Number.isInteger(value) && Math.abs(value as number) < 9e18 ? undefined : 'is not a whole number';
  if (type === 'boolean') return typeof value === 'boolean' ? undefined : 'is not true or false';
  if (type === 'rule') {
    const found = (value as { inputs?: unknown } | null)?.inputs;
    return Array.isArray(found) && (!inputs || found.join() === inputs.join())
      ? undefined
      : 'is not the same kind of rule';
  }
  if (typeof value !== 'string') return 'is not text';
  if (choices && !choices.includes(value)) return `has the new choice "${value}"`;
  return keys && !keys.has(value) ? `is not a key of ${target}` : undefined;
}

function judgeColumn(files: ParsedFiles, file: string, field: ExpectedField, rows: readonly StoredCells[]) {
  const { name, target, depth = 0, isNullable } = field;
  // Two tables may have the same keys, so only the schema shows that a reference has moved.
  const moved = readTarget(findColumnSchemas(files.get('schema') as SchemaNode | undefined, file)[name]);
  if (target && moved && moved !== target) return `refers to ${moved}, and no longer to ${target}`;
  const keys = target ? new Set(findStoredRows(files, target)?.map(({ key }) => key)) : undefined;
  for (const row of rows) {
    if (!Object.keys(row).includes(name)) return 'is gone';
    const value = row[name];
    const reason = value === null ? (isNullable ? undefined : 'is blank') : judgeValue(field, value, depth, keys);
    if (reason) return row.key === undefined ? reason : `${reason} in row "${row.key}"`;
  }
  return undefined;
}

/** Holds a pack's values against what a loader expects. Whatever else the pack has is no concern of that loader's. */
export function findMisfits(expected: readonly ExpectedFile[], files: ParsedFiles): Misfit[] {
  const slots = findStoredRows(files, 'overrides') ?? [];
  return expected.flatMap(({ name: file, fields }): Misfit[] => {
    const own = findStoredRows(files, file);
    if (!own) return [{ file, reason: 'is gone' }];
    const rows = own.concat(slots.flatMap((slot) => findCopies(slot, file)));
    return fields.flatMap((field) => {
      const reason = judgeColumn(files, file, field, rows);
      return reason ? [{ file, column: field.name, reason }] : [];
    });
  });
}
