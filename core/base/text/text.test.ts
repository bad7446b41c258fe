import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatAmount, formatDuration } from './format.ts';
import { parseDuration, parseNumber } from './parse-number.ts';
import { defineMessages } from './text.ts';

test.each([
  [0, '0'],
  [0.25, '0.25'],
  [999.9, '1K'],
  [1200, '1.2K'],
  [-3_400_000, '-3.4M'],
  [5.6e15, '5.6aa'],
  [1e18, '1ab'],
  [1e300, '1dr'],
])('the amount %d reads as %s', (amount, words) => expect(formatAmount(amount)).toBe(words));

test.each([
  [1.6, '1.6s'],
  [59.7, '1m'],
  [90, '1m 30s'],
  [3599.8, '1h'],
  [3590, '59m 50s'],
  [12_000, '3h 20m'],
  [85_000, '23h 37m'],
  [86_390, '1d'],
  [90_000, '1d 1h'],
  [-2400, '-40m'],
])('%d seconds read as %s', (seconds, words) => expect(formatDuration(seconds).en).toBe(words));

test.each([
  ['1,500', 1500],
  ['1.5e3', 1500],
  ['1.1K', 1100],
  ['5.6aa', 5.6e15],
  ['30%', 0.3],
  ['１，５００', 1500],
  ['１。５', 1.5],
  ['1.5万', 15_000],
  ['1,5', undefined],
  ['0,500', undefined],
  ['1e999', undefined],
  ['', undefined],
])('typing %s gives %s', (typed, value) => expect(parseNumber(typed)).toBe(value));

test.each([
  ['90', 90],
  ['1.5m', 90],
  ['3h 20m', 12_000],
  ['1:30:00', 5400],
  ['2小时30分', 9000],
  ['3 parsecs', undefined],
])('typing the time %s gives %s', (typed, seconds) => expect(parseDuration(typed)).toBe(seconds));

test('an amount that is shown can be typed back in', () => {
  fc.assert(
    fc.property(fc.integer({ min: 100, max: 999 }), fc.integer({ min: -10, max: 296 }), (digits, exponent) => {
      const amount = Number(`${digits}e${exponent}`);
      expect(parseNumber(formatAmount(amount))).toBe(amount);
    }),
  );
});

test('a message takes values, plurals and other messages, and never reads a value as a placeholder', () => {
  const words = defineMessages({
    tea: ['tea', '茶'],
    cups: ['{count} {count|cup|cups} of {drink}', '{count} 杯{drink}'],
  });
  expect(words.cups({ count: 1, drink: words.tea })).toEqual({ en: '1 cup of tea', zh: '1 杯茶' });
  expect(words.cups({ count: 2, drink: '{count} $&' }).en).toBe('2 cups of {count} $&');
});

test('every message of the catalogue has the same placeholders in both languages', () => {
  const sections = import.meta.glob('../../../{core,renderer,electron}/**/*messages.ts', { eager: true });
  const entries = Object.entries(sections).flatMap(([file, module]) =>
    Object.values(module).flatMap((section) =>
      Object.entries(section).map(([id, message]) => ({ place: `${file} ${id}`, message })),
    ),
  );
  const marks = new Proxy({}, { get: (_, name) => `⟦${name}⟧` });
  const placeholdersOf = (words) => [...new Set(words.match(/⟦\w+⟧/g))].sort();
  expect(entries.length).toBeGreaterThan(100);
  for (const { place, message } of entries) {
    const { en, zh } = typeof message === 'function' ? message(marks) : message;
    // English may use a count only to pick its plural, where Chinese has no plural and says the count.
    const withOne = (mark) =>
      message(new Proxy(marks, { get: (_, name) => (marks[name] === mark ? 1 : marks[name]) })).en;
    const plurals = placeholdersOf(zh).filter((mark) => withOne(mark) !== en);
    expect(placeholdersOf(zh), place).toEqual(placeholdersOf(en + plurals.join('')));
  }
});

test.each([
  ['.5m', 30],
  ['+5m', 300],
  ['-5m', -300],
  ['5.m', 300],
  ['1,440m', 86_400],
  ['1e2M', 6000],
  ['-1h 30m', -5400],
  ['1.5K', 1500],
  ['1e3', 1000],
  ['1,5m', undefined],
  ['2wk', undefined],
  ['1e1000m', undefined],
])('in the time %s, letters are never millions or more', (typed, seconds) =>
  expect(parseDuration(typed)).toBe(seconds),
);
