import type { Text } from '#core/base/text/text.ts';
import { type FormulaFunction, signatureOf } from '#core/engine/formula/function.ts';
import { AGGREGATE_FUNCTIONS } from '#core/engine/formula/functions/aggregates.ts';
import { ARITHMETIC_FUNCTIONS } from '#core/engine/formula/functions/arithmetic.ts';
import { LOGIC_FUNCTIONS } from '#core/engine/formula/functions/logic.ts';
import { LOOKUP_FUNCTIONS } from '#core/engine/formula/functions/lookups.ts';
import { TEXT_FUNCTIONS } from '#core/engine/formula/functions/words.ts';
import type { ColumnSpec, TableSpec } from '#core/engine/schema/descriptor.ts';
import { listSystems } from '#core/engine/systems/catalog.ts';
import { COMMON_TABLES } from '#core/engine/systems/schema.ts';
import type { Addition } from '#core/engine/systems/system.ts';

// The parts of the manual that come from the descriptors, as Markdown.

const code = (words: string) => `\`${words}\``;

/** Padded as the formatter would pad it, so that formatting never makes the page stale. */
export function printTable(heading: readonly string[], body: readonly (readonly string[])[]): string {
  const rows = [heading, ...body].map((row) => row.map((cell) => cell.replaceAll('|', '\\|')));
  const widths = heading.map((_, at) => Math.max(...rows.map((row) => row[at]?.length ?? 0)));
  const lines = rows.toSpliced(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  return lines.map((row) => `| ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(' | ')} |`).join('\n');
}

export function printFunctionReference(): string {
  const groups: (readonly [string, readonly FormulaFunction[]])[] = [
    ['Numbers', ARITHMETIC_FUNCTIONS],
    ['Conditions', LOGIC_FUNCTIONS],
    ['Aggregates', AGGREGATE_FUNCTIONS],
    ['Lookups', LOOKUP_FUNCTIONS],
    ['Text', TEXT_FUNCTIONS],
    ...listSystems().map(({ label, functions = [] }) => [`With the system ${label.en}`, functions] as const),
  ];
  const printGroup = ([heading, functions]: (typeof groups)[number]) => [
    `### ${heading}`,
    printTable(
      ['Function', 'Gives'],
      functions.map((fn) => [code(signatureOf(fn)), fn.description.en]),
    ),
  ];
  return `${groups
    .filter(([, functions]) => functions.length > 0)
    .flatMap(printGroup)
    .join('\n\n')}\n`;
}

function describeType({ type, item, target, choices, inputs, unit }: ColumnSpec): string {
  if (inputs) return `rule of ${inputs.map(code).join(', ')}`;
  const one = target ? `key of ${code(target)}` : (choices?.map(({ value }) => code(value)).join(', ') ?? item ?? type);
  return `${type === 'list' ? 'list: ' : ''}${one}${unit ? ` (${unit})` : ''}`;
}

function describeLimits({ required, derived, formula, unique, min, above, max }: ColumnSpec): string {
  const bounds = Object.entries({ '≥': min, '>': above, '≤': max }).flatMap(([sign, limit]) =>
    limit === undefined ? [] : `${sign} ${limit}`,
  );
  const needs = derived ? ['worked out'] : required && formula === undefined ? ['required'] : [];
  return [...needs, ...(unique ? ['unique'] : []), ...bounds].join(', ');
}

function describeDefault(column: ColumnSpec): string {
  if (column.formula !== undefined) return code(`=${column.formula}`);
  return column.default === undefined ? '' : code(JSON.stringify(column.default));
}

function printFields({ name, label, description, parent, editorOnly, columns }: TableSpec): string[] {
  const facts = [
    name === 'settings' ? '' : description.en,
    parent ? `Each row is a child of its ${code(parent)}.` : '',
    editorOnly ? 'It stays out of packs.' : '',
  ].filter(Boolean);
  return [`### ${code(name)}: ${label.en}`, ...(facts.length > 0 ? [facts.join(' ')] : []), printColumns(columns)];
}

function printColumns(columns: TableSpec['columns']): string {
  const rows = Object.entries(columns).map(([field, column]) => [
    code(field),
    describeType(column),
    describeDefault(column),
    describeLimits(column),
    column.description.en,
  ]);
  return printTable(['Field', 'Type', 'If blank', 'Limits', 'Meaning'], rows);
}

function printAddition(system: Text, { table, columns, choices = {} }: Addition): string[] {
  const more = Object.entries(choices).map(
    ([field, added]) => `${code(field)} may also be ${added.map(({ value }) => code(value)).join(', ')}.`,
  );
  const parts = [...more, ...(columns ? [printColumns(columns)] : [])];
  return parts.length > 0 ? [`### What ${system.en} adds to ${code(table)}`, ...parts] : [];
}

export function printFieldReference(): string {
  const parts = [
    ...listSystems().flatMap(({ key, label, description, tables, additions = [] }) => [
      `## ${label.en}`,
      `The system ${code(key)}. ${description.en}`,
      ...tables.flatMap(printFields),
      ...additions.flatMap((addition) => printAddition(label, addition)),
    ]),
    '## Every project',
    ...COMMON_TABLES.flatMap(printFields),
  ];
  return `${parts.join('\n\n')}\n`;
}
