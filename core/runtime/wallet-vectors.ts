import { type Place, Wallet, type WareKind } from './wallet.ts';
import type { ResetEconomy } from './wallet-economy.ts';
import type { WalletRules } from './wallet-rules.ts';

export const WALLET_ACTIONS = ['trigger', 'perk', 'chest', 'item', 'wait', 'earn', 'reset'] as const;

/** The given half of a row of `vectors/wallets`. */
export interface WalletCase extends Place {
  readonly slotId: number;
  readonly startBalances: readonly number[];
  readonly rolls: readonly number[];
  readonly actions: readonly (typeof WALLET_ACTIONS)[number][];
  readonly subjects: readonly string[];
  readonly amounts: readonly number[];
}

/** The expected half. */
export function solveWallet(rules: WalletRules, given: WalletCase) {
  const { currencies, perks, chests, items } = rules.economy;
  const { slot, city, cityIndex, playerLevel, slotId, startBalances, rolls, actions, subjects, amounts } = given;
  const balances = Object.fromEntries(currencies.map(({ key }, at) => [key, startBalances[at] as number]));
  let rolled = 0;
  const roll = rolls.length > 0 ? () => rolls[rolled++ % rolls.length] as number : undefined;
  const wallet = new Wallet(rules, { balances }, { roll });
  wallet.place = { slot, city, cityIndex, playerLevel };
  wallet.reach(slotId, playerLevel);
  actions.forEach((action, at) => {
    const subject = subjects[at] as string;
    const amount = amounts[at] as number;
    if (action === 'trigger') wallet.trigger(subject, amount);
    else if (action === 'wait') wallet.runBoosts(amount, []);
    else if (action === 'earn') wallet.countCoins(amount);
    else if (action === 'reset') {
      const reset = rules.resets.get(subject) as ResetEconomy;
      if (wallet.canReset(reset)) wallet.reset(reset);
    } else for (let count = 0; count < amount; count++) wallet.buy(action satisfies WareKind, subject);
  });
  return {
    balances: currencies.map(({ key }) => wallet.balances[key] as number),
    perkLevels: perks.map(({ key }) => wallet.perks[key] as number),
    itemCounts: items.map(({ key }) => wallet.items[key] ?? 0),
    boostSeconds: items.map(({ key }) => wallet.boosts.get(key) ?? 0),
    pityCounts: chests.map(({ key }) => wallet.pity[key] ?? 0),
  };
}
