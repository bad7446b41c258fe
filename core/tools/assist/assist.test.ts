import fc from 'fast-check';
import { expect, test } from 'vitest';
import { insertRows } from '#core/engine/edits/rows.ts';
import { parseAddress } from '#core/engine/project/address.ts';
import { buildCafe } from '#core/engine/references/testing/cafe.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { closeBrackets } from './brackets.ts';
import { listCompletions } from './completion.ts';
import { explainAt, findSignature } from './explain.ts';
import { describeValue, tryFormula } from './trial.ts';

const resolver = new Resolver(insertRows(buildCafe(), 'categories', [{ key: 'hot drinks' }]));
const rule = parseAddress('stations.Cafe_urn.levelCost');

/** Calls a helper with the cursor where the draft has its bar. */
const atCursor = (helper, draft, at = rule) => helper(resolver, at, draft.replace('|', ''), draft.indexOf('|'));

test.each([
  ['2 * le|', 'level', '2 * level'],
  ['bulk|', 'bulkCost', 'bulkCost('],
  ['1 + max(2, dish.sp|)', 'spice', '1 + max(2, dish.spice)'],
  ['dishes["tea"].category.|', 'name', 'dishes["tea"].category.name'],
  ['index(dishes, 1).|', 'price', 'index(dishes, 1).price'],
  ['template.|', 'stations', 'template.stations'],
  ['categories.h|', 'hot drinks', 'categories["hot drinks"]'],
  ['if(dish = "c|', 'cake', 'if(dish = "cake"'],
  ['xlookup("|", dishes.key, dishes.price)', 'tea', 'xlookup("tea", dishes.key, dishes.price)'],
])('%s completes with %s', (draft, name, completed) => {
  const { start, end, insert } = atCursor(listCompletions, draft).find((offer) => offer.name === name);
  const source = draft.replace('|', '');
  expect(source.slice(0, start) + insert + source.slice(end)).toBe(completed);
});

test.each(['1.|', 'len("t|', 'scale.|'])('%s has nothing to complete', (draft) => {
  expect(atCursor(listCompletions, draft)).toEqual([]);
});

test.each([
  ['BULKCOST(1, max(2, 3), (4 + |', 'bulkCost', 2],
  ['sum(1, 2, 3, |', 'sum', 1],
  ['prev.levelPrice(|', 'levelPrice', 0],
  ['cityMult(|', 'cityMult', 0],
])('%s is inside %s', (draft, name, active) => {
  expect(atCursor(findSignature, draft)).toMatchObject({ name, active });
});

test.each([
  ['dish.pr|ice * level', '6'],
  ['di|sh.price * level', 'tea'],
  ['dish.price |* level', '6, 12, 60 for level = 1, 2, 10'],
  ['max(1, sc|ale', '1'],
  ['s|um(dishes.price) * level', '24'],
  ['offlineCap|Seconds', '8h (28800)'],
])('hovering over %s shows %s', (draft, value) => {
  expect(atCursor(explainAt, draft).value.en).toBe(value);
});

test('a draft is tried where it would stand', () => {
  const at = (source, address) => tryFormula(resolver, source, address);
  expect(at('price * 2', parseAddress('overrides.cheap.value'))).toBe(12);
  expect(at('prev.price * 2', { table: 'dishes', column: 'price' })).toBe(12);
  expect(at('1 + prise', { table: 'dishes', column: 'price' }).span).toEqual({ start: 4, end: 9 });
  expect(at('0 - 1', parseAddress('dishes.tea.price')).text.en).toContain('must be more than 0');
  expect(describeValue(at('list(1, 2, 3, 4, 5, 6, 7, 8, 9)')).en).toBe('1, 2, 3, 4, 5, 6, 7, 8, … (9 in all)');
  expect(closeBrackets('max(1, dishes["(" & key')).toBe('max(1, dishes["(" & key])');
});

test('no half-typed text upsets the helpers', () => {
  const piece = fc.constantFrom('dish', 'dishes', 'if', 'constructor', 'level', '1', ...'.()[]",+= ');
  let spansSeen = 0;
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), fc.nat(), (pieces, place) => {
      const source = pieces.join('');
      const offset = place % (source.length + 1);
      const spans = [
        ...listCompletions(resolver, rule, source, offset),
        explainAt(resolver, rule, source, offset) ?? [],
      ].flat();
      expect(spans.every(({ start, end }) => start <= offset && offset <= end && end <= source.length)).toBe(true);
      spansSeen += spans.length;
      // Whatever is half typed before it, the innermost call is the one explained.
      const call = `${source}${source.split('"').length % 2 ? '' : '"'} + if(1, `;
      expect(findSignature(resolver, rule, call, call.length)).toMatchObject({ name: 'if', active: 1 });
      const signature = findSignature(resolver, rule, source, offset);
      if (signature) expect(source.slice(0, offset)).toMatch(new RegExp(`${signature.name}\\s*\\(`));
    }),
    { numRuns: 300 },
  );
  expect(spansSeen).toBeGreaterThan(0);
});
