import type { Schema } from '#core/engine/systems/schema.ts';
import { COUNTER_INPUTS } from '#core/runtime/economy.ts';
import { field, LIST } from '#core/tools/pack/pack-only-files.ts';
import type { FieldShape, FileShape } from '#core/tools/pack/shape.ts';
import { CLICKER_STATS, isClicker } from '../economy/clicker-tables.ts';
import { modifiers } from '../economy/modifier-tables.ts';
import { hasWallets } from '../wallets/compile.ts';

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

const CLICKER_FIELDS = [
  field('startsClosed', 'boolean', 'No station is open at the start.'),
  field('tapCoins', 'number', 'The base of that stat.'),
  field('tapShare', 'number', 'The base of that stat.'),
  field('manual', 'boolean', 'By station: it works only while attended, until its stat automated reaches 1.', LIST),
  field('requiresLevel', 'integer', 'By upgrade: the level that its station must have.', LIST),
  field('requiresUpgrade', 'integer', 'By upgrade: the index of one that must be bought first, or else -1.', LIST),
];

const COUNTER_FIELDS = [
  field('perStation', 'integer', 'The index of the station whose level is count, or else -1.'),
  field('perCurrency', 'text', 'The key of the currency whose balance is count, or else empty.'),
  field(
    'value',
    'rule',
    'Stands in for totals. When it holds n times, that is value(n, count) for a station, and for a currency the sum or product of value(1, count) to value(n, count).',
    { isNullable: true, inputs: COUNTER_INPUTS },
  ),
];

const WEALTH_FIELDS = [
  field('perks', 'text', 'The perks owned.', keysOf('tables/perks')),
  field('perkLevels', 'integer', 'Of each of them.', LIST),
  field('currencies', 'text', 'The currencies held.', keysOf('tables/currencies')),
  field('balances', 'number', 'Of each of them.', LIST),
];

function widenEffect(each: FieldShape, clicks: boolean, wallets: boolean): FieldShape {
  const { name, description, choices = [] } = each;
  if (clicks && name === 'stat') return { ...each, choices: [...choices, ...CLICKER_STATS.map(({ value }) => value)] };
  if (!wallets || name !== 'condition') return each;
  const perk = 'perk: once for each level of the perk whose key is item, and at most as often as totals is long.';
  return { ...each, description: `${description} ${perk}`, choices: [...choices, 'perk'] };
}

/** The three files, with what `clicker` and `wallets` add to them while they are on. */
export function listRestaurantFiles(schema: Schema): FileShape[] {
  const [clicks, wallets] = [isClicker({ schema }), hasWallets({ schema })];
  const effects = economyEffects.fields.map((each) => widenEffect(each, clicks, wallets));
  return [
    { ...economySlots, fields: [...economySlots.fields, ...(clicks ? CLICKER_FIELDS : [])] },
    { ...economyEffects, fields: [...effects, ...(clicks || wallets ? COUNTER_FIELDS : [])] },
    { ...restaurantVectors, fields: [...(wallets ? WEALTH_FIELDS : []), ...restaurantVectors.fields] },
  ];
}
