import { expect, it } from 'vitest';
import { catchFailure } from '#core/base/text/failure.ts';
import { verbatim } from '#core/base/text/text.ts';
import { dishes } from '#core/game/economy/tables.ts';
import { buildProject } from '#core/testing/projects.ts';
import { Resolver } from '../resolve/resolver.ts';
import { describePlace, nameCellsIn, nameFailure, placeFailure } from './place-names.ts';

const resolver = new Resolver(
  buildProject({
    cities: [{ key: 'Town' }, { key: 'NewYork5', name: 'New York' }],
    dishes: [{ key: 'tea', name: 'Green tea' }],
    templates: [{ key: 'Bistro', name: 'Le Bistro' }],
    stations: [{ key: 'urn', template: 'Bistro', dish: 'tea' }],
    slots: [
      { key: 'NewYork5_Pub', city: 'NewYork5', template: 'Bistro' },
      { key: 'lost', city: 'Atlantis', template: 'Gone' },
    ],
    overrides: [{ key: 'o1', slot: 'NewYork5_Pub', address: 'dishes.tea.price', value: 3 }],
    layouts: [{ key: 'hall', name: 'Great hall', width: 9, height: 9 }],
    layoutSeats: [{ key: 'hall_seat', layout: 'hall', x: 0, y: 3 }],
  }),
);

it.each([
  ['slots.NewYork5_Pub.template', 'Slots › Le Bistro · New York · ID 101 › Template'],
  ['stations.urn', 'Stations › Green tea · Le Bistro'],
  ['overrides.o1.value', 'Slot overrides › Green tea · Le Bistro · New York · ID 101 › Value'],
  ['layoutSeats.hall_seat', 'Seats › (0, 3) · Great hall'],
  ['settings.idStride', 'Settings › ID stride'],
  ['cities.Town', 'Cities › Town'],
  ['slots.lost', 'Slots › lost'],
  ['dishes.gone.colour', 'Dishes › gone › colour'],
  ['nothing.at.all', 'nothing › at › all'],
])('names %s as %s', (address, words) => {
  expect(describePlace(resolver, address).en).toBe(words);
});

it('names a drop and a wish by what they are for, unless they have a name', () => {
  const tables = {
    perks: [{ key: 'pan', name: 'Copper pan' }],
    chests: [{ key: 'box', name: 'Crate' }],
    drops: [
      { key: 'box_drops_1', chest: 'box', perk: 'pan' },
      { key: 'box_drops_2', chest: 'box', perk: 'pan', name: 'Jackpot' },
      { key: 'box_drops_3', chest: 'box' },
    ],
    wishes: [{ key: 'w1', policy: 'idle', chest: 'box' }],
  };
  const own = new Resolver(buildProject(tables, {}, ['tycoon', 'wallets']));
  const addresses = ['drops.box_drops_1', 'drops.box_drops_2', 'drops.box_drops_3', 'wishes.w1'];
  expect(addresses.map((address) => describePlace(own, address).en)).toEqual([
    'Drops › Copper pan · Crate',
    'Drops › Jackpot · Crate',
    'Drops › box_drops_3 · Crate',
    'Wishes › Crate · Idle',
  ]);
});

it.each([
  ['Too low.', 'dishes.tea.price', 'Dishes › Green tea › Price: Too low.'],
  ['dishes.tea.price: Too low.', 'dishes.tea.price', 'Dishes › Green tea › Price: Too low.'],
  ['Green tea is never sold.', 'dishes.tea', 'Green tea is never sold.'],
  ['There are no slots.', undefined, 'There are no slots.'],
])('says once which cell “%s” is about', (words, address, told) => {
  expect(placeFailure(resolver, { text: verbatim(words), place: { address } }).en).toBe(told);
});

it('names tables and columns in Chinese, and leaves the designer’s names alone', () => {
  expect(describePlace(resolver, 'cities.NewYork5.round').zh).toBe('城市 › New York › 轮次');
});

it('says the address that a failure begins with in names', () => {
  const failure = catchFailure(() => resolver.requireRow(dishes, 'tea'));
  expect(nameFailure(resolver, failure)).toEqual({
    en: 'Dishes › Green tea › Price: A value is needed here.',
    zh: '菜品 › Green tea › 售价：此处必须填写。',
  });
});

it('says any cell in a message in names, and leaves other dotted words alone', () => {
  const said = nameCellsIn(resolver, verbatim('Turn dishes.tea.price, as in notes.txt, to 1.5.'));
  expect(said.en).toBe('Turn Dishes › Green tea › Price, as in notes.txt, to 1.5.');
});
