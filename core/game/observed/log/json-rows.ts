import type { Cell } from './cells.ts';

type JsonRow = Record<string, unknown>;

interface Field {
  readonly cell: Cell;
  readonly name: string;
  readonly path: readonly string[];
}

export const isObject = (value: unknown): value is JsonRow =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function parseObject(line: string): JsonRow | undefined {
  try {
    const value: unknown = JSON.parse(line);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** With dots for those within others. */
export function listFields(object: JsonRow, depth = 0): string[] {
  return Object.entries(object).flatMap(([name, value]) => {
    if (!isObject(value)) return Array.isArray(value) ? [] : name;
    return depth < 4 ? listFields(value, depth + 1).map((inner) => `${name}.${inner}`) : [];
  });
}

function readField(object: JsonRow, { name, path }: Field): unknown {
  if (path.length === 1 || name in object) return object[name];
  return path.reduce<unknown>((within, step) => (isObject(within) ? within[step] : undefined), object);
}

/** A string with the colon that makes it a key, a number, a word, or any other character. */
const TOKEN = /"(?:[^"\\]|\\.)*"(?:\s*:)?|-?\d[\d.eE+-]*|null|true|false|[\s\S]/g;
const isValue = (token: string) => /^["\w-]/.test(token) && !token.endsWith(':');
/** A value that reads the same without being parsed. */
const PLAIN_VALUE = String.raw`"[^"\\\x00-\x1f]*"|-?(?:0|[1-9]\d*)(?:\.\d*[1-9])?|null|true|false`;
const LONGEST_SHAPE = 2000;
const MISSES_TO_LEARN_AGAIN = 1000;

/** A pattern for the lines that differ from a sound one only in their values, and the group that holds each field. */
function learnShape(line: string, fields: readonly Field[]) {
  const tokens = line.match(TOKEN) ?? [];
  const numbered = parseObject(tokens.map((token, at) => (isValue(token) ? at : token)).join('')) ?? {};
  const places = fields.map((field) => readField(numbered, field));
  const captured = [...tokens.keys()].filter((at) => places.includes(at));
  const parts = tokens.map((token, at) =>
    isValue(token) ? `(${captured.includes(at) ? '' : '?:'}${PLAIN_VALUE})` : token.replace(/[$(-+.?[-^{-}]/g, '\\$&'),
  );
  return {
    pattern: new RegExp(`^${parts.join('')}$`),
    targets: fields.map(({ cell }, at) => ({ cell, group: captured.indexOf(places[at] as number) + 1 })),
  };
}

function parseInto(line: string, fields: readonly Field[], mayRetry: boolean): boolean {
  const object = parseObject(line);
  if (!object) return false;
  for (const field of fields) {
    const value = readField(object, field);
    // Such an ID has lost its last digits, and would be taken for another player's.
    if (mayRetry && typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
      const quoted = line.replace(TOKEN, (token) => (/^-?\d{16,}$/.test(token) ? `"${token}"` : token));
      return parseInto(quoted, fields, false);
    }
    field.cell.set(['string', 'number', 'boolean'].includes(typeof value) ? String(value) : '');
  }
  return true;
}

/** Fills cells from a line, and tells whether it is an object. Most lines of a log have one shape, and need no parser. */
export function createJsonReader(columns: readonly string[], cells: readonly (Cell | undefined)[]) {
  const fields = columns.flatMap((name, at) => (cells[at] ? { cell: cells[at], name, path: name.split('.') } : []));
  let shape: ReturnType<typeof learnShape> | undefined;
  let misses = 0;
  return (line: string): boolean => {
    const match = shape?.pattern.exec(line);
    if (shape && match) {
      for (const { cell, group } of shape.targets) {
        const value = group > 0 ? (match[group] as string) : 'null';
        if (value[0] === '"') cell.set(value, 1, value.length - 1);
        else cell.set(value === 'null' ? '' : value);
      }
      return true;
    }
    if (!parseInto(line, fields, true)) return false;
    if (misses++ % MISSES_TO_LEARN_AGAIN === 0 && line.length < LONGEST_SHAPE) shape = learnShape(line, fields);
    return true;
  };
}
