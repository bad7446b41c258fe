import fc from 'fast-check';
import { expect } from 'vitest';
import { catchFailure, Failure } from '#core/base/text/failure.ts';

/** Bits of the grammars that we read, and values that tend to break readers. */
const PIECES = [
  ...'{}[]<>"\'\\/=.,:;%&-+e \t\n\r\0\uFEFF\u2028\uD800万。１😀',
  ...'null true 0 -1 1.5 1e999 1e-999 99999999999 __proto__ constructor toString ../ &#0; <![CDATA[ 1h ms'.split(' '),
  '{"formula":"1/0"}',
  '<<<<<<< HEAD\n',
  '['.repeat(40),
];
const VALUES = [
  'null',
  'true',
  '-1',
  '0',
  '0.5',
  '1e300',
  '99999999999',
  '""',
  '"__proto__"',
  '"../x"',
  '"-1"',
  '"99999999999"',
  '[]',
  '[null]',
  '{}',
  '{"formula":"("}',
];
/** A key is matched too, with its colon, or else its closing quote would be taken for the start of a value. */
const SCALAR = /"(?:[^"\\]|\\.)*":?|-?\d[\d.]*|true|false/g;

export const noise = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 12 });

/** A sound text with a few faults. Most swap one value for another, since those get past the syntax. */
export function damage(text: string): fc.Arbitrary<string> {
  const place = fc.noBias(fc.nat());
  const splice = fc.tuple(place, fc.nat(12), noise).map(([where, cut, added]) => (source: string) => {
    const at = where % (source.length + 1);
    return source.slice(0, at) + added + source.slice(at + cut);
  });
  const swap = fc.tuple(place, fc.constantFrom(...VALUES)).map(([which, value]) => (source: string) => {
    const found = [...source.matchAll(SCALAR)].filter(([match]) => !match.endsWith(':'));
    const old = found[which % found.length];
    return old ? source.slice(0, old.index) + value + source.slice(old.index + old[0].length) : source;
  });
  return fc
    .array(fc.oneof(splice, { arbitrary: swap, weight: 3 }), { minLength: 1, maxLength: 3 })
    .map((faults) => faults.reduce((source, fault) => fault(source), text));
}

/** `FUZZ_TIMES=50` searches that many times as long. */
export const FUZZ_TIMES = Number(process.env.FUZZ_TIMES ?? 1);

export function fuzz<T>(input: fc.Arbitrary<T>, runs: number, check: (value: T) => void): void {
  fc.assert(
    fc.property(input, (value) => void check(value)),
    { numRuns: runs * FUZZ_TIMES },
  );
}

/**
 * Fuzzes a reader that may refuse its input with a `Failure`. A reader that refused everything would leave nothing to
 * check, so some inputs must be taken, and some refused.
 */
export function fuzzReader<T, Read>(
  input: fc.Arbitrary<T>,
  runs: number,
  read: (value: T) => Read,
  check: { taken(result: Read, value: T): void; refused(failure: Failure, value: T): void },
): void {
  const outcomes = new Set<string>();
  fuzz(input, runs, (value) => {
    const result = catchFailure(() => read(value));
    outcomes.add(result instanceof Failure ? 'refused' : 'taken');
    if (result instanceof Failure) check.refused(result, value);
    else check.taken(result, value);
  });
  expect([...outcomes].sort()).toEqual(['refused', 'taken']);
}
