import { expect, test } from 'vitest';
import { readToken } from './server-address.ts';

test.each([
  'http://127.0.0.1:41234/?token=a-B_9',
  'Idlewright is running at http://127.0.0.1:41234/?token=a-B_9\n',
  'http://localhost:41234/?token=a-B_9',
])('the token is taken from %j', (pasted) => {
  expect(readToken(pasted, '41234')).toBe('a-B_9');
});

test.each([
  ['http://127.0.0.1:41234/', /whole address/],
  ['a-B_9', /whole address/],
  ['http://127.0.0.1:5000/?token=a-B_9', /--port 41234/],
])('%j is refused, with what to do instead', (pasted, advice) => {
  expect(() => readToken(pasted, '41234')).toThrow(advice);
});
