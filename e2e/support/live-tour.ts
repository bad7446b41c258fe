import { insertRows } from '#core/engine/edits/rows.ts';
import { switchSystem } from '#core/engine/edits/systems.ts';
import { formula, type Project } from '#core/engine/project/project.ts';
import { walletsSystem } from '#core/game/wallet-system/system.ts';

const CURRENCIES = ['gems', 'tickets', 'stamps'];
const PERKS = Array.from({ length: 30 }, (_, at) => at);

/** A campaign with 3 currencies and 30 perks of 10 levels, which are bought all along the way. */
export function addWallets(project: Project): Project {
  const tables = {
    currencies: CURRENCIES.map((key) => ({ key })),
    rewards: [
      { key: 'daily', trigger: 'day', currency: 'gems', amount: 20 },
      { key: 'city', trigger: 'cityCompleted', currency: 'gems', amount: formula('50 + 5 * cityIndex') },
      { key: 'slot', trigger: 'slotCompleted', currency: 'tickets', amount: 30 },
      { key: 'star', trigger: 'star', currency: 'stamps', amount: 1 },
    ],
    perks: PERKS.map((at) => ({
      key: `perk${at}`,
      currency: CURRENCIES[at % 3],
      cost: formula(`${20 + at} * 1.4 ^ level`),
      maxLevel: 10,
    })),
    modifiers: PERKS.map((at) => ({
      key: `perkBonus${at}`,
      condition: 'perk',
      perk: `perk${at}`,
      stat: at % 2 === 0 ? 'price' : 'speed',
      value: 1.003,
    })),
  };
  return Object.entries(tables).reduce(
    (edited, [table, rows]) => insertRows(edited, table, rows),
    switchSystem(project, walletsSystem, true),
  );
}
