import { field, LIST } from '#core/tools/pack/pack-only-files.ts';
import type { FileShape } from '#core/tools/pack/shape.ts';
import { modifiers } from '../economy/modifier-tables.ts';

const keysOf = (target: string) => ({ depth: 1, target });

export const economySlots: FileShape = {
  name: 'economy/slots',
  description: 'What each slot comes to, under the slot’s key.',
  fields: [
    field('stations', 'text', 'Its stations. A station’s index is its place here.', keysOf('tables/stations')),
    field('upgrades', 'text', 'Its upgrades. An upgrade’s index is its place here.', keysOf('tables/upgrades')),
    field('effects', 'text', 'All that modifiers can do in it.', keysOf('economy/effects')),
    field('playerLevel', 'number', 'The player’s level while here.'),
    field('carrySeconds', 'number', 'For each station, the time to take a dish out and come back.', LIST),
    field('seatLimit', 'number', 'The most customers a second. Null is no limit.', { isNullable: true }),
  ],
};

export const economyEffects: FileShape = {
  name: 'economy/effects',
  description:
    'Modifiers with their targets and conditions worked out. A stat is (its base + all that is added) × all that multiplies it, and at least 0.',
  fields: [
    field('modifier', 'text', 'The row that it comes from.', { target: 'tables/modifiers' }),
    field('stat', 'text', 'What it changes.', { choices: modifiers.columns.stat.choices.map(({ value }) => value) }),
    field('operation', 'text', 'How.', { choices: ['multiply', 'add'] }),
    field(
      'totals',
      'number',
      '[n - 1] is its value when it holds n times. Only an upgrade’s holds more than once.',
      LIST,
    ),
    field('stations', 'integer', 'The indexes of the stations that it changes. Null is the whole slot.', {
      depth: 1,
      isNullable: true,
    }),
    field(
      'condition',
      'text',
      'When it holds. groupsOpen: threshold groups have an open station. groupCookers: one group has threshold cookers.',
      {
        choices: [
          'always',
          'stationLevel',
          'everyStationLevel',
          'upgrade',
          'groupsOpen',
          'groupCookers',
          'slotReached',
          'playerLevel',
          'item',
        ],
      },
    ),
    field('subject', 'integer', 'The index of the condition’s station or upgrade, or else -1.'),
    field('threshold', 'number', 'The level, count or slot ID to reach.'),
    field('groups', 'integer', 'The station indexes of each dish or category of a combo.', { depth: 2 }),
    field('item', 'text', 'The key of the item to own, or else empty.'),
    field('star', 'boolean', 'The player sees it as a star.'),
  ],
};

export const restaurantVectors: FileShape = {
  name: 'vectors/restaurants',
  description: 'Restaurants at their start, midway and end. The fields from prices on are what a game must arrive at.',
  fields: [
    field('slot', 'text', 'The restaurant.', { target: 'tables/slots' }),
    field('levels', 'integer', 'By station. 0 is closed.', LIST),
    field('cookers', 'integer', 'By station.', LIST),
    field('upgradeLevels', 'integer', 'By upgrade.', LIST),
    field('items', 'text', 'The items in use.', keysOf('tables/items')),
    field('tapsPerSecond', 'number', 'While attended.'),
    field('awaySeconds', 'number', 'An absence.'),
    field('startTraffic', 'number', 'Customers a second at the start of a stretch of attended play.'),
    field('playSeconds', 'number', 'The length of that stretch.'),
    field('prices', 'number', 'Of one dish, by station.', LIST),
    field('costs', 'number', 'Of all that is on offer: openings, levels, cookers, then upgrades.', LIST),
    field('capacity', 'number', 'Customers a second, attended.'),
    field('income', 'number', 'Steady and attended.'),
    field('takings', 'number', 'Income with tips, and VIPs at their mean.'),
    field('unattendedIncome', 'number', 'Steady and unattended.'),
    field('offlinePaid', 'number', 'For the absence.'),
    field('endTraffic', 'number', 'After the stretch.'),
    field('served', 'number', 'The customers served in the stretch.'),
  ],
};
