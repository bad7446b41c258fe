import type { ExpectedFile } from '../pack/misfits.ts';
import type { FileShape } from '../pack/shape.ts';

/** A file's shape with no words, and nothing that goes without saying. */
export function toExpected({ name, fields }: FileShape): ExpectedFile {
  return {
    name,
    fields: fields.map(({ name: column, type, depth, isNullable, target, choices, inputs }) => ({
      ...{ name: column, type, depth: depth || undefined, isNullable: isNullable || undefined, target, inputs },
      choices: choices?.length ? choices : undefined,
    })),
  };
}
