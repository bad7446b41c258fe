import type { Expression } from './expression.ts';
import { NATIVE_OPERATIONS } from './operations.ts';
import { type Pack, readRows } from './pack.ts';
import type {
  ChestEconomy,
  DropEconomy,
  GateEconomy,
  Gift,
  ItemEconomy,
  PerkEconomy,
  ResetEconomy,
  RewardEconomy,
  WalletEconomy,
} from './wallet-economy.ts';
import { WalletRules } from './wallet-rules.ts';

interface RuleCell {
  readonly expression: Expression;
}

type GiftCells = Readonly<Record<Gift['kind'], string | null>> & { readonly amount: RuleCell };

interface Rows {
  currencies: WalletEconomy['currencies'][number];
  rewards: Omit<RewardEconomy, 'gift'> & GiftCells;
  perks: Omit<PerkEconomy, 'costs'> & { cost: number[] | null };
  chests: Omit<ChestEconomy, 'drops'>;
  drops: Omit<DropEconomy, 'gift'> & GiftCells & { givesChest: string | null };
  items: ItemEconomy;
  gates: GateEconomy;
  resets: Omit<ResetEconomy, 'gain'> & { gain: RuleCell };
}

/** Whether the game has the system `wallets`. A table of a designer's own may share a name with one of its tables. */
export function hasWallet(pack: Pack): boolean {
  return readRows(pack, 'economy/wallets').length > 0;
}

function readGift(cells: GiftCells): Gift {
  const kind = (['currency', 'perk', 'item'] as const).find((each) => cells[each] !== null) ?? 'chest';
  return { kind, key: cells[kind] as string, amount: cells.amount.expression };
}

/** Joins a pack's rows into the very form that the simulator plays. It is empty for a game without wallets. */
export function readWalletEconomy(pack: Pack): WalletEconomy {
  const listed = readRows(pack, 'economy/wallets').map(({ key }) => key);
  const read = <Table extends keyof Rows>(table: Table) =>
    listed.includes(table) ? readRows<Rows[Table]>(pack, `tables/${table}`) : [];
  return {
    currencies: read('currencies'),
    rewards: read('rewards').map((row) => ({ ...row, gift: readGift(row) })),
    perks: read('perks').map((row) => ({ ...row, costs: row.cost ?? [] })),
    chests: read('chests').map((row) => ({
      ...row,
      drops: read('drops')
        .filter(({ chest }) => chest === row.key)
        .map((drop) => ({ ...drop, gift: readGift({ ...drop, chest: drop.givesChest }) })),
    })),
    items: read('items'),
    gates: read('gates'),
    resets: read('resets').map((row) => ({ ...row, gain: row.gain.expression })),
  };
}

const known = new WeakMap<Pack, WalletRules>();

export function readWalletRules(pack: Pack): WalletRules {
  let rules = known.get(pack);
  if (!rules) {
    rules = new WalletRules(readWalletEconomy(pack), NATIVE_OPERATIONS);
    known.set(pack, rules);
  }
  return rules;
}
