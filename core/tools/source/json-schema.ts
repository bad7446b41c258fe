import { z } from 'zod';
import type { Language } from '#core/base/text/text.ts';
import { isSingleTable } from '#core/engine/project/address.ts';
import { type JsonObject, type Project, rowsOf } from '#core/engine/project/project.ts';
import type { Column, Table } from '#core/engine/schema/descriptor.ts';
import { validatorFor } from '#core/engine/schema/validator.ts';
import { messages as gridMessages } from '../grid/messages.ts';
import { messages } from './messages.ts';

const MAX_KEYS_SUGGESTED = 500;

/** The JSON Schema of a table's source, from the validators that the checks use. Unknown fields are allowed. */
export function describeSource(project: Project, table: Table, language: Language): JsonObject {
  const formula = {
    type: 'object',
    description: messages.formula[language],
    properties: { formula: { type: 'string' } },
    required: ['formula'],
  };
  const cells = [...table.columns.values()]
    .filter(({ derived }) => !derived)
    .map((column) => [
      column.name,
      {
        title: column.label[language],
        description: column.description[language],
        default: column.default,
        anyOf: [describeValue(project, column), formula, { type: 'null' }],
      },
    ]);
  if (isSingleTable(table.name)) return { type: 'object', properties: Object.fromEntries(cells) };
  const key = { type: 'string', description: gridMessages.keyDescription[language] };
  const formerKeys = { type: 'array', items: { type: 'string' }, description: messages.formerKeys[language] };
  const row = { type: 'object', required: ['key'], properties: { key, ...Object.fromEntries(cells), formerKeys } };
  return { type: 'object', required: ['rows'], properties: { rows: { type: 'array', items: row } } };
}

function describeValue(project: Project, column: Column): JsonObject {
  const { $schema: _, ...schema } = z.toJSONSchema(validatorFor(column), { target: 'draft-7' }) as JsonObject;
  if (column.target === undefined) return schema;
  const examples = rowsOf(project, column.target)
    .slice(0, MAX_KEYS_SUGGESTED)
    .map(({ key }) => key);
  return column.type === 'list' ? { ...schema, items: { type: 'string', examples } } : { ...schema, examples };
}
