import { z } from 'zod';
import { type ExpectedField, findColumnSchemas, readTarget, type SchemaNode } from './misfits.ts';
import { OVERRIDES } from './shape.ts';

const field = z.object({
  name: z.string(),
  type: z.enum(['number', 'integer', 'text', 'boolean', 'rule', 'json']),
  depth: z.int().optional(),
  isNullable: z.boolean().optional(),
  target: z.string().optional(),
  choices: z.array(z.string()).optional(),
});

/** What a game expects if it was built with the loader of some pack. */
export const loaderShapeSchema = z.object({
  side: z.string().optional(),
  /** The pack came with a loader that takes no other schema at all. */
  isStrict: z.boolean().optional(),
  files: z.array(z.object({ name: z.string(), fields: z.array(field) })),
});

export type LoaderShape = z.infer<typeof loaderShapeSchema>;

interface ValueNode extends SchemaNode {
  readonly type?: string;
  readonly enum?: string[];
  readonly anyOf?: readonly ValueNode[];
}

function readField(name: string, column: ValueNode): ExpectedField {
  let [item, depth] = [column.anyOf?.[0] ?? column, 0];
  for (; item.items; depth++) item = item.items;
  const type = (
    item.type === 'string' ? 'text' : (item.type ?? (item.$ref ? 'rule' : 'json'))
  ) as ExpectedField['type'];
  const target = type === 'text' ? readTarget(column) : undefined;
  return { name, type, depth: depth || undefined, isNullable: column.anyOf && true, target, choices: item.enum };
}

/** From a pack's JSON Schema and its loaders. Nothing, if it has no such schema. */
export function readLoaderShape(text: string, loaders: readonly string[], side?: string): LoaderShape | undefined {
  const isStrict = loaders.some((code) => code.includes('The pack has another schema than this loader.')) || undefined;
  try {
    const schema: SchemaNode = JSON.parse(text);
    const names = Object.keys(schema.properties as object).filter((name) => name !== 'manifest' && name !== OVERRIDES);
    const files = names.map((name) => {
      const columns = Object.entries(findColumnSchemas(schema, name));
      const own = columns.filter(([column]) => column !== 'key' && column !== 'formerKeys');
      return { name, fields: own.map(([column, node]) => readField(column, node)) };
    });
    return loaderShapeSchema.parse({ side, isStrict, files });
  } catch {
    return undefined;
  }
}
