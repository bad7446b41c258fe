import { expect, test } from 'vitest';
import { judgeNumber } from './number-rule.ts';

test.each([
  [{ min: 1, max: 20 }, '1.5', 1.5],
  [{ unit: 'percent', max: 1 }, '15', 0.15],
  [{ unit: 'seconds' }, '.5m', 30],
])('a field of %j takes %s', (rule, typed, value) => expect(judgeNumber(rule, typed)).toBe(value));

test.each([
  [{ min: 1, max: 20 }, '100', 'Enter a number from 1 to 20.'],
  [{ min: 1, isInteger: true }, '1.5', 'Enter a whole number of at least 1.'],
  [{ min: Number.MIN_VALUE }, '0', 'Enter a number above 0.'],
  [{ unit: 'percent', max: 1 }, '150', 'Enter a number of at most 100%.'],
  [{ unit: 'seconds', min: 60, max: 7200 }, '3h', 'Enter a time from 1m to 2h.'],
  [{ min: 2, max: Number.MAX_SAFE_INTEGER, isInteger: true }, '1', 'Enter a whole number of at least 2.'],
  [{}, '', 'Enter a number.'],
  [{ min: 0 }, '1,6', 'Write decimals with a point, as in 1.5. A comma only groups thousands.'],
])('a field of %j refuses “%s”, and says why', (rule, typed, reason) =>
  expect(judgeNumber(rule, typed).en).toBe(reason),
);
