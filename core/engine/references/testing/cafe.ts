import { buildProject } from '#core/testing/projects.ts';
import { formula, type Project } from '../../project/project.ts';

/** A small project with one of every kind of link. */
export function buildCafe(): Project {
  return buildProject({
    cities: [{ key: 'Town' }],
    templates: [{ key: 'Cafe' }],
    slots: [{ key: 'first', city: 'Town', template: 'Cafe' }],
    dishes: [
      { key: 'tea', price: 6, cookSeconds: 2, unlockCost: 10, spice: 2 },
      { key: 'cake', name: 'Lemon cake', price: formula('dishes.tea.price * 3'), cookSeconds: 3, unlockCost: 50 },
    ],
    stations: [
      { key: 'Cafe_urn', template: 'Cafe', dish: 'tea' },
      { key: 'Cafe_oven', template: 'Cafe', dish: 'cake' },
    ],
    upgrades: [
      {
        key: 'whistle',
        template: 'Cafe',
        station: 'Cafe_urn',
        cost: formula('stations.Cafe_urn.openCost * 2 ^ level'),
      },
    ],
    combos: [{ key: 'pair', dishes: ['tea', 'cake'] }],
    overrides: [
      { key: 'cheap', slot: 'first', address: 'dishes.tea.price', value: 5 },
      { key: 'swap', slot: 'first', address: 'stations.Cafe_oven.dish', value: 'tea' },
    ],
    notes: [
      { key: 'why', address: 'dishes.tea.spice', text: 'Ginger.' },
      { key: 'urn', address: 'stations.Cafe_urn', text: 'Always first.' },
    ],
    tables: [{ key: 'perks' }],
    columns: [
      { key: 'dishes_spice', table: 'dishes', name: 'spice', type: 'integer' },
      { key: 'perks_dish', table: 'perks', name: 'dish', type: 'reference', target: 'dishes' },
      { key: 'perks_worth', table: 'perks', name: 'worth', type: 'number', value: formula('dish.price * dish.spice') },
    ],
    perks: [{ key: 'free', dish: 'tea' }],
  });
}
