import { expect, test } from 'vitest';
import { KeyIndex } from './key-index.ts';

const toRows = (keys) => [...keys].map((key) => ({ key }));

function expectToIndex(index, keys) {
  for (const key of 'abcdefghxy') expect(index.get(key)).toBe(keys.includes(key) ? keys.indexOf(key) : undefined);
  expect([...index.keys()]).toEqual([...new Set(keys)]);
  expect(index.size).toBe(new Set(keys).size);
}

test('an index derived after any splice finds the first row with each key, and leaves its source as it was', () => {
  const keys = 'abcdefgh';
  const source = KeyIndex.build(toRows(keys));
  for (let at = 0; at <= keys.length; at++)
    for (const removed of [0, 1, 2])
      for (const added of ['', 'x', 'yx', 'xx', 'a', 'h', 'ed']) {
        const edited = keys.slice(0, at) + added + keys.slice(at + removed);
        const derived = source.derive(toRows(edited));
        expectToIndex(derived, edited);
        expectToIndex(derived.derive(toRows(keys)) ?? KeyIndex.build(toRows(keys)), keys);
      }
  expectToIndex(source, keys);
});

test('rows with the same keys in the same order share one index', () => {
  const index = KeyIndex.build(toRows('abca'));
  expect(index.derive(toRows('abca'))).toBe(index);
});
