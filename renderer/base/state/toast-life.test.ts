import { expect, test } from 'vitest';
import { findTimeLeftMs } from './toast-life.ts';

test.each([
  ['a notice outlasts the gesture that raised it', {}, 'change', 1, 100, undefined],
  ['a notice goes with the next change', {}, 'change', 2, 100, 0],
  ['an error that has been seen goes with the next change', { isError: true }, 'change', 2, 9000, 0],
  ['a fresh error stays long enough to be read', { isError: true }, 'change', 2, 1000, 3000],
  ['an error goes as soon as a save works', { isError: true }, 'save', 2, 1000, 0],
  ['a lasting error outlasts edits', { isError: true, isLasting: true }, 'change', 2, 9000, undefined],
  ['nothing outlasts its project', { isError: true, isLasting: true }, 'leave', 2, 100, 0],
])('%s', (_, toast, sequel, gesture, nowMs, leftMs) =>
  expect(findTimeLeftMs({ ...toast, gesture: 1, raisedAtMs: 0 }, sequel, gesture, nowMs)).toBe(leftMs),
);
