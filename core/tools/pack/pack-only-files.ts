import type { FieldShape, FileShape } from './shape.ts';

// The files of a pack that are no table of the project. Their words are for programmers, and go into the pack.

type Details = Omit<FieldShape, 'name' | 'type' | 'description'>;

export function field(name: string, type: FieldShape['type'], description: string, details: Details = {}): FieldShape {
  return { name, type, description, ...details };
}

export const LIST = { depth: 1 };

export const ruleVectors: FileShape = {
  name: 'vectors/rules',
  description: 'Values of every rule that ships as an expression tree.',
  fields: [
    field('table', 'text', 'The rule’s table, or settings.'),
    field('row', 'text', 'Its row’s key, which is empty for a setting.'),
    field('column', 'text', 'Its column.'),
    field('inputs', 'number', 'In the rule’s order.', LIST),
    field('value', 'number', 'What a game must arrive at.'),
  ],
};

export const migrations: FileShape = {
  name: 'migrations',
  description:
    'One step for each earlier release, oldest first. A save takes the last step that is from its release, and all after it.',
  fields: [
    field('from', 'text', 'The release that the step starts from.'),
    field('ids', 'integer', 'Pairs of an old slot ID and its new one. Other IDs stay.', { depth: 2 }),
    field('restarts', 'integer', 'The old IDs whose restaurants are gone. A player there starts afresh.', LIST),
    field('renames', 'text', 'Triples of a table, an old key and its new one.', { depth: 2 }),
  ],
};
