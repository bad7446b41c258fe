import { createProject } from '#core/engine/edits/systems.ts';
import { listSystems } from '#core/engine/systems/catalog.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { describePack, type FieldShape } from '#core/tools/pack/shape.ts';
import { printTable } from './reference.ts';

const code = (words: string) => `\`${words}\``;

function describeType({ type, depth = 0, isNullable, target, choices, inputs }: FieldShape): string {
  const item = target ? `key of ${code(target)}` : inputs ? `rule of ${inputs.map(code).join(', ')}` : type;
  return `${'array of '.repeat(depth)}${choices?.map(code).join(', ') ?? item}${isNullable ? ', or null' : ''}`;
}

/** The format reference, for a project with every system. */
export function printPackReference(): string {
  const project = createProject(
    'Reference',
    listSystems().map(({ key }) => key),
  );
  const parts = describePack(schemaOf(project)).flatMap(({ name, description, fields }) => [
    `## ${code(name)}`,
    description,
    printTable(
      ['Field', 'Type', 'Meaning'],
      fields.map((field) => [code(field.name), describeType(field), field.description]),
    ),
  ]);
  const opening =
    'The files of a [pack](pack.md), by name. Every row also has a `key`. `npm run docs` generates this page.';
  return `${['# Pack format 1', opening, ...parts].join('\n\n')}\n`;
}
