import { expect, test } from 'vitest';
import { buildPets, CHANGES } from '../loaders/testing/changed-packs.ts';
import { putPackFiles } from '../pack/manifest.ts';
import { parsePack } from '../pack/open-pack.ts';
import { parseShippedRecord, printShippedRecord } from '../release/shipped-record.ts';
import { compareSchemas } from './schema-changes.ts';
import { packOf } from './testing/packs.ts';

const first = packOf(buildPets());
const record = parseShippedRecord(printShippedRecord(parsePack(first)));
const compare = (changes, shipped = record) => compareSchemas(parsePack(packOf(buildPets(...changes))), shipped);

test.each(CHANGES)('%s: the change is called %s, as the loaders find it', (_what, kind, changes, reason = '') => {
  const comparison = compare(changes);
  expect([...new Set(comparison.changes.map((change) => change.kind))]).toEqual([kind]);
  expect(comparison.isRefused).toBe(kind === 'breaking');
  const named = comparison.changes.map(({ file, column }) => [file, column].filter(Boolean).join('.'));
  if (reason) expect(named).toEqual(reason.split('; ').map((part) => part.split(' ')[0]));
});

test('new values, and choices in another order, are no change', () => {
  expect(compare([{ mood: { type: 'enum', choices: ['wild', 'calm'] } }, { speed: 9 }]).changes).toEqual([]);
});

test('a loader that takes no other schema refuses an addition', () => {
  const old = parsePack(putPackFiles(first, [['loaders/pack.ts', '"The pack has another schema than this loader."']]));
  const shipped = parseShippedRecord(printShippedRecord(old));
  expect(compare([{ age: { type: 'number' } }], shipped)).toMatchObject({ isStrict: true, isRefused: true });
  expect(compare([{}, { speed: 9 }], shipped).isRefused).toBe(false);
});
