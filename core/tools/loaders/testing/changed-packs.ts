import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';

const COLUMNS = {
  speed: { type: 'number', required: true },
  legs: { type: 'integer' },
  mood: { type: 'enum', choices: ['calm', 'wild'] },
  home: { type: 'reference', target: 'huts' },
  tricks: { type: 'list', item: 'text' },
  constructor: { type: 'text' },
};
const CAT = { key: 'cat', speed: 2, legs: 4, mood: 'calm', home: '1', tricks: ['sit'], constructor: 'Ann' };

/** A game with pets, changed by the columns, the cat's cells and the tables given. A column that is null is gone. */
export function buildPets(columns = {}, cat = {}, tables = {}) {
  const kept = Object.entries({ ...COLUMNS, ...columns }).filter(([, definition]) => definition);
  const cells = Object.entries({ ...CAT, ...cat }).filter(([, value]) => value !== null);
  return buildProject({
    ...LEMONADE_STAND,
    tables: ['pets', 'huts', 'caves'].map((key) => ({ key })),
    columns: [
      ...kept.map(([name, definition]) => ({ key: name, table: 'pets', name, ...definition })),
      { key: 'heat', table: 'dishes', name: 'heat', type: 'enum', choices: ['mild'], ...tables.heat },
    ],
    pets: [Object.fromEntries(cells)],
    huts: [{ key: '1' }],
    caves: [{ key: '1' }, { key: 'deep' }],
    ...tables.rows,
  });
}

const withTables = (...tables) => ({ rows: { tables } });
const [pets, huts, caves] = ['pets', 'huts', 'caves'].map((key) => ({ key }));
const hotHere = { key: 'hot', slot: 'first', address: 'dishes.lemonade.heat', value: 'hot' };

/** `[what changes, its kind, the arguments of buildPets, what an older loader says]` */
export const CHANGES = [
  ['a new column', 'addition', [{ age: { type: 'number' } }, { age: 3 }]],
  ['a new table', 'addition', [{}, {}, withTables(pets, huts, caves, { key: 'toys' })]],
  ['numbers become whole', 'tolerated', [{ speed: { type: 'integer', required: true } }]],
  ['a choice that no row has', 'tolerated', [{ mood: { type: 'enum', choices: ['calm', 'wild', 'shy'] } }]],
  ['blanks that no row has', 'tolerated', [{ speed: { type: 'number' } }]],
  ['a column goes', 'breaking', [{ speed: null }, { speed: null }], 'tables/pets.speed is gone'],
  ['an odd column goes', 'breaking', [{ constructor: null }, { constructor: null }], 'tables/pets.constructor is gone'],
  ['a table goes', 'breaking', [{}, {}, withTables(pets, huts, { ...caves, shipsTo: 'none' })], 'tables/caves is gone'],
  [
    'a blank comes',
    'breaking',
    [{ speed: { type: 'number' } }, { speed: null }],
    'tables/pets.speed is blank in row "cat"',
  ],
  [
    'a fraction comes',
    'breaking',
    [{ legs: { type: 'number' } }, { legs: 3.5 }],
    'tables/pets.legs is not a whole number in row "cat"',
  ],
  [
    'two types change',
    'breaking',
    [
      { speed: { type: 'text' }, tricks: { type: 'list', item: 'number' } },
      { speed: 'fast', tricks: [1] },
    ],
    'tables/pets.speed is not a number in row "cat"; tables/pets.tricks is not text in row "cat"',
  ],
  [
    'a list becomes one value',
    'breaking',
    [{ tricks: { type: 'text' } }, { tricks: 'sit' }],
    'tables/pets.tricks is not a list in row "cat"',
  ],
  [
    'a choice that a row has',
    'breaking',
    [{ mood: { type: 'enum', choices: ['shy'] } }, { mood: 'shy' }],
    'tables/pets.mood has the new choice "shy" in row "cat"',
  ],
  [
    'a choice that only one slot has',
    'breaking',
    [{}, {}, { heat: { choices: ['mild', 'hot'] }, rows: { overrides: [hotHere] } }],
    'tables/dishes.heat has the new choice "hot" in row "lemonade"',
  ],
  [
    'a reference moves to a table with the same keys',
    'breaking',
    [{ home: { type: 'reference', target: 'caves' } }],
    'tables/pets.home refers to tables/caves, and no longer to tables/huts',
  ],
  [
    'a reference becomes text',
    'breaking',
    [{ home: { type: 'text' } }, { home: 'deep' }],
    'tables/pets.home is not a key of tables/huts in row "cat"',
  ],
];
