import { OPERATIONS } from '#core/engine/formula/rules.ts';
import { formula } from '#core/engine/project/project.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';

export const AWKWARD_TEXT =
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is meant to look like code
  '"*/ \'</summary> `${exit()}` \\u0022 \\\n#error\u2028#error\u0085#error ]] --[[ @type 汉堡 🍔';
const TABLES = ['class', '怪物', 'release', 'Table', 'pack', 'economySlots', '__proto__', 'x²', '𠮷', 'system', 'end'];
const COLUMNS = [
  'class',
  'Class',
  'int',
  '__proto__',
  'constructor',
  '血量',
  'ToString',
  'Key',
  'pack',
  'cells',
  'ClassRow',
  '__arglist',
  'end',
  'private',
  'x²',
];

const CALLS = {
  ...Object.fromEntries(
    ['+', '-', '*', '/', '^', '=', '<>', '<', '<=', '>', '>='].map((sign) => [
      sign,
      `if(x ${sign} 20, x ${sign} 2.5, 7)`,
    ]),
  ),
  ...Object.fromEntries(
    ['abs', 'sign', 'sqrt', 'exp', 'ln', 'log', 'round', 'floor'].map((name) => [
      name,
      `${name}(x / 10 - 2.5) + ${name}(x / 10 + 1)`,
    ]),
  ),
  ...Object.fromEntries(
    ['min', 'max', 'mod', 'roundUp', 'roundDown', 'roundSig', 'ceiling', 'mround'].map((name) => [
      name,
      `${name}(x * 1.005 - 30, 2)`,
    ]),
  ),
  and: 'if(and(x > 1, x < 99), 1, 2)',
  or: 'if(or(x < 1, x > 99), 1, 2)',
  not: 'if(not(x > 20), 1, 2)',
  clamp: 'clamp(x, 10, 60)',
  bulkCost: 'bulkCost(10, 1.07, x, 5)',
  maxAffordable: 'maxAffordable(10, 1.07, 3, x * 100)',
};

/** The operations that the project's curves leave untried. */
export const UNTRIED_OPERATIONS = [...OPERATIONS.keys()].filter((name) => !(name in CALLS));

/** Names and text that would break careless generated code, a slot with an override, and a rule for each operation. */
export function buildAwkwardProject(first = LEMONADE_STAND.slots) {
  const define = (table: string, name: string, rest: object) => ({ table, name, description: AWKWARD_TEXT, ...rest });
  const columns = [
    ...COLUMNS.map((name) => define('class', name, { type: 'text' })),
    define('class', 'mood', { type: 'enum', choices: [AWKWARD_TEXT, 'calm'] }),
    define('class', 'boss', { type: 'reference', target: '怪物' }),
    define('class', 'bossKey', { type: 'number' }),
    define('class', 'player', { type: 'reference', target: 'policies' }),
    define('怪物', '__proto__', { type: 'list', item: 'reference', target: 'class' }),
    define('怪物', 'born', { type: 'text' }),
    define('怪物', 'gold', { type: 'number' }),
    define('settings', 'namespace', { type: 'boolean' }),
  ];
  const calls = Object.values(CALLS);
  return buildProject({
    ...LEMONADE_STAND,
    slots: first,
    overrides: [{ key: 'dear', slot: 'first', address: 'dishes.lemonade.price', value: 10 }],
    tables: TABLES.map((key) => ({ key, description: AWKWARD_TEXT })),
    columns: columns.map((column, at) => ({ key: `c${at}`, ...column })),
    class: [
      {
        key: 'new',
        ...Object.fromEntries(COLUMNS.map((name) => [name, AWKWARD_TEXT])),
        mood: AWKWARD_TEXT,
        boss: '龙',
        player: 'idle',
      },
    ],
    怪物: [{ key: '龙', ['__proto__']: ['new'], born: '2020-01-02T03:04:05+08:00', gold: 123456789012345680000 }],
    curves: calls.map((_, at) => ({ key: `try${at}` })),
    curveSegments: calls.map((call, at) => ({ key: `try${at}`, curve: `try${at}`, from: 0, value: formula(call) })),
  });
}
