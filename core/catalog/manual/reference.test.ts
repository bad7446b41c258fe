import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { printFieldReference, printFunctionReference } from './reference.ts';

const MARKER = '<!-- The rest of this page is written by `npm run docs`. -->';

test.each([
  ['formulas.md', printFunctionReference],
  ['fields.md', printFieldReference],
])('docs/%s matches the descriptors (if not, run `npm run docs`)', async (page, printReference) => {
  const file = join(import.meta.dirname, '../../../docs', page);
  const [introduction] = readFileSync(file, 'utf8').split(MARKER);
  await expect(`${introduction}${MARKER}\n\n${printReference()}`).toMatchFileSnapshot(file);
});
