import { catchFailure, Failure } from '#core/base/text/failure.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { Wallet } from '#core/runtime/wallet.ts';
import type { WalletEconomy } from '#core/runtime/wallet-economy.ts';
import { solveWallet, WALLET_ACTIONS, type WalletCase } from '#core/runtime/wallet-vectors.ts';
import { field, LIST } from '#core/tools/pack/pack-only-files.ts';
import type { PackShare, RuleArray } from '#core/tools/pack/packed-system.ts';
import type { FileShape } from '#core/tools/pack/shape.ts';
import { compileSlot } from '../economy/compile-slot.ts';
import { listSlotsInPlayOrder } from '../progression/slot-view.ts';
import { cities } from '../progression/tables.ts';
import { compilePerk, compileWallets, hasResets, hasWallets, recallRules } from '../wallets/compile.ts';
import { blameWallet } from '../wallets/failures.ts';
import { perks, rewards } from '../wallets/tables.ts';

const economyWallets: FileShape = {
  name: 'economy/wallets',
  description: 'The names of the tables that a wallet is made from, as keys.',
  fields: [],
};

const walletVectors: FileShape = {
  name: 'vectors/wallets',
  description:
    'A new wallet taken through some steps. The fields from balances on are what a game must arrive at, in the row order of their tables.',
  fields: [
    field('slot', 'text', 'Where the player is.', { target: 'tables/slots' }),
    field('slotId', 'integer', 'Its ID, by which gates open.'),
    field('city', 'text', 'Its city.', { target: 'tables/cities' }),
    field('cityIndex', 'integer', 'That city’s index.'),
    field('playerLevel', 'number', 'The player’s level there.'),
    field('startBalances', 'number', 'By currency.', LIST),
    field(
      'rolls',
      'number',
      'The random numbers, one for each draw, used round and round. With none, drops come evenly.',
      LIST,
    ),
    field(
      'actions',
      'text',
      'By step: pay a trigger amount times over; try amount times to buy a perk, a chest or an item; wait amount seconds; earn amount coins; or try to reset.',
      { depth: 1, choices: WALLET_ACTIONS },
    ),
    field('subjects', 'text', 'By step: the trigger, or the key of what is bought or of the reset.', LIST),
    field('amounts', 'number', 'By step.', LIST),
    field('balances', 'number', 'By currency.', LIST),
    field('perkLevels', 'integer', 'By perk.', LIST),
    field('itemCounts', 'number', 'By item, how many have come.', LIST),
    field('boostSeconds', 'number', 'By item, the time that it has left.', LIST),
    field(
      'pityCounts',
      'integer',
      'By chest, the draws since the last rare one. It is 0 where there is no pity.',
      LIST,
    ),
  ],
};

const ROLLS = [0.03, 0.97, 0.41, 0.62, 0.18, 0.86, 0.29, 0.999, 0.53, 0.74, 0.11];
/** Not round, so that no engine's last digit decides which way a root is rounded down. */
const LIFE_COINS = [1_234_567, 9.87654321e12, 5.4321e15];
const MAX_CHESTS = 40;

type Step = readonly [action: WalletCase['actions'][number], subject: string, amount: number];

/** Every trigger and every purchase, with enough chests for pity to act, and three lives. */
function listSteps({ perks, chests, items, resets }: WalletEconomy): Step[] {
  return [
    ...rewards.columns.trigger.choices.map(({ value }): Step => ['trigger', value, value === 'dollar' ? 2.5 : 3]),
    ...perks.map(({ key }): Step => ['perk', key, 2]),
    ...chests.map(({ key, pity, draws }): Step => {
      return ['chest', key, Math.min(MAX_CHESTS, Math.ceil((2 * (pity ?? 3) + 2) / draws))];
    }),
    ...items.map(({ key }): Step => ['item', key, 2]),
    ['wait', '', 45],
    ...resets.flatMap(({ key }) =>
      LIFE_COINS.flatMap((coins): Step[] => [
        ['earn', '', coins],
        ['reset', key, 1],
      ]),
    ),
  ];
}

/** In the first slot and the last: as a new player with even drops, and as a rich one with drops by weight. */
function listWalletVectors(resolver: Resolver): object[] {
  const rules = recallRules(compileWallets(resolver));
  const { currencies, perks, chests, items } = rules.economy;
  const steps = listSteps(rules.economy);
  const script = {
    actions: steps.map((step) => step[0]),
    subjects: steps.map((step) => step[1]),
    amounts: steps.map((step) => step[2]),
  };
  const wares = [
    ...chests,
    ...items,
    ...perks.map(({ currency, costs }) => ({ currency, cost: costs[1] ?? costs[0] })),
  ];
  const plenty = (key: string) =>
    wares.reduce((sum, { currency, cost }) => sum + (currency === key ? MAX_CHESTS * (cost ?? 0) : 0), 0);
  const order = listSlotsInPlayOrder(resolver);
  return [...new Set([...order.slice(0, 1), ...order.slice(-1)])].flatMap((slot) => {
    const { id: slotId, city, playerLevel } = compileSlot(resolver, slot);
    const place = { slot, slotId, city, cityIndex: resolver.requireRow(cities, city).index, playerLevel };
    return [false, true].flatMap((isRich) => {
      const startBalances = currencies.map(({ key, start }) => (isRich ? plenty(key) : start));
      const given = { ...place, startBalances, rolls: isRich ? ROLLS : [], ...script };
      // These steps may overflow a balance, though no player takes them.
      const answers = catchFailure(() => blameWallet(new Wallet(rules), () => solveWallet(rules, given)));
      if (answers instanceof Failure || !startBalances.every(Number.isFinite)) return [];
      return { key: `${slot}.${isRich ? 'rich' : 'new'}`, ...given, ...answers };
    });
  });
}

const perkCosts: RuleArray = {
  depth: 1,
  tabulate: ({ resolver, key }) => compilePerk(resolver.requireRow(perks, key)).costs,
};

export const walletPack: PackShare = {
  files: [economyWallets, walletVectors],
  *listRows(resolver) {
    const tables = ['currencies', 'rewards', 'perks', 'chests', 'drops', 'items', 'gates'];
    yield [economyWallets.name, [...tables, ...(hasResets(resolver) ? ['resets'] : [])].map((key) => ({ key }))];
    yield [walletVectors.name, hasWallets(resolver) ? listWalletVectors(resolver) : []];
  },
  ruleArrays: new Map([['perks.cost', perkCosts]]),
};
