import { z } from 'zod';
import { OPERATIONS } from '#core/engine/formula/rules.ts';
import type { JsonObject } from '#core/engine/project/project.ts';
import { manifestSchema, plainManifestSchema } from './manifest.ts';
import { MIGRATIONS } from './migrations-file.ts';
import { type FieldShape, type FileShape, fileOfTable, OVERRIDES, SETTINGS, SLOT_TABLES } from './shape.ts';

const STRING = { type: 'string' };
const arrayOf = (items: JsonObject) => ({ type: 'array', items });
const refer = (definition: string) => ({ $ref: `#/definitions/${definition}` });

function objectOf(required: JsonObject, optional: JsonObject = {}): JsonObject {
  return {
    type: 'object',
    properties: { ...required, ...optional },
    required: Object.keys(required),
    additionalProperties: false,
  };
}

const EXPRESSION = {
  anyOf: [
    { type: 'number' },
    objectOf({ input: STRING }),
    objectOf({ op: { enum: ['if', ...OPERATIONS.keys()] }, args: arrayOf(refer('expression')) }),
  ],
};

function describeItem({ type, choices }: FieldShape): JsonObject {
  if (type === 'rule') return refer('rule');
  if (type === 'json') return {};
  return type === 'text' ? { ...STRING, enum: choices?.length ? [...new Set(choices)] : undefined } : { type };
}

function describeField(field: FieldShape): JsonObject {
  let schema = describeItem(field);
  for (let depth = field.depth ?? 0; depth > 0; depth--) schema = arrayOf(schema);
  const description = [field.description, field.target && `Holds keys of ${field.target}.`].filter(Boolean).join(' ');
  return { description, ...(field.isNullable ? { anyOf: [schema, { type: 'null' }] } : schema) };
}

function describeRow({ name, fields }: FileShape): JsonObject {
  const properties = Object.fromEntries(fields.map((field) => [field.name, describeField(field)]));
  return name === SETTINGS
    ? objectOf(properties)
    : objectOf({ key: STRING, ...properties }, { formerKeys: arrayOf(STRING) });
}

/** One draft 7 schema for a whole pack, taken as an object of its parsed files by name, with `manifest` among them. */
export function describeAsJsonSchema(
  files: readonly FileShape[],
  hasTags = false,
  hasOptionalFields = false,
): JsonObject {
  const definitions: Record<string, JsonObject> = {
    expression: EXPRESSION,
    rule: objectOf({ inputs: arrayOf(STRING), expression: refer('expression') }),
  };
  const described = hasOptionalFields ? manifestSchema : plainManifestSchema;
  const { $schema, ...manifest } = z.toJSONSchema(described, { target: 'draft-7' }) as JsonObject;
  const properties: Record<string, JsonObject> = { manifest };
  const hasSlots = files.some(({ name }) => name === 'tables/slots');
  for (const file of files) {
    // Overrides hold the same rows, so those are defined once.
    const shared = hasSlots && SLOT_TABLES.find((table) => fileOfTable(table) === file.name);
    if (shared) definitions[shared] = describeRow(file);
    const row = shared ? refer(shared) : describeRow(file);
    const optional: JsonObject = hasTags && file.name === MIGRATIONS ? { tags: arrayOf(arrayOf(STRING)) } : {};
    properties[file.name] =
      file.name === SETTINGS ? row : { description: file.description, ...objectOf({ rows: arrayOf(row) }, optional) };
  }
  if (hasSlots) {
    const lists = Object.fromEntries(SLOT_TABLES.map((table) => [table, arrayOf(refer(table))]));
    properties[OVERRIDES] = objectOf({ rows: arrayOf(objectOf({ slot: STRING, ...lists })) });
  }
  return { $schema, title: 'Idlewright pack', type: 'object', properties, definitions };
}
