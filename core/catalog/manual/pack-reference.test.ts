import { expect, test } from 'vitest';
import { printPackReference } from './pack-reference.ts';

test('the format reference is the one that the schema gives (`npm run docs` renews it)', async () => {
  await expect(printPackReference()).toMatchFileSnapshot('../../../docs/pack-format.md');
});
