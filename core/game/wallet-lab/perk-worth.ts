import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { readLedger } from '../simulation/ledger.ts';
import { perks } from '../wallets/tables.ts';
import { type Gain, measureGain, type Outcome, playLacking, playOut } from './play.ts';

export interface PerkHistory {
  readonly perk: string;
  /** Seconds, and the level from then on. It is empty for a perk that never comes. */
  readonly levels: readonly (readonly [number, number])[];
  /** In its own currency. */
  readonly spent: number;
}

export interface PerkHistories extends Outcome {
  readonly policy: string;
  readonly perks: readonly PerkHistory[];
}

/** When one player buys or wins each level of each perk. */
export function tracePerks(resolver: Resolver, policy: string, seconds?: number): PerkHistories {
  const { slots, outcome } = playOut(resolver, { policy, seconds });
  const histories = resolver.keys(perks.name).map((perk) => ({ perk, levels: [] as [number, number][], spent: 0 }));
  const byAddress = new Map(histories.map((history) => [addressOf(perks.name, history.perk), history]));
  for (const { kind, key, address, amount, seconds: at } of readLedger(slots)) {
    const history = byAddress.get(kind === 'perk' ? addressOf(perks.name, key) : address);
    if (history && kind === 'perk') history.levels.push([at, (history.levels.at(-1)?.[1] ?? 0) + amount]);
    else if (history && amount < 0) history.spent -= amount;
  }
  return { ...outcome, policy, perks: histories };
}

/**
 * By perk, the round amount of its currency for which its gain is also given, so that dear and cheap ones can be
 * compared. It is no more than was spent on any of them, so that no gain is claimed which play did not show.
 */
export function findPriceUnits(resolver: Resolver, histories: readonly PerkHistory[]): Map<string, number> {
  const bought = histories
    .filter(({ spent }) => spent > 0)
    .map(({ perk, spent }) => ({ perk, spent, currency: resolver.value(perks, perk, 'currency') }));
  return new Map(
    bought.map(({ perk, currency }) => {
      const least = Math.min(...bought.filter((each) => each.currency === currency).map(({ spent }) => spent));
      return [perk, 10 ** Math.floor(Math.log10(least))];
    }),
  );
}

/**
 * What each perk that the player gets does for them. The campaign is played again without it, and what it cost is then
 * spent on other things. So a perk that is a worse buy than those has a gain of less than nothing.
 */
export function weighPerks(
  resolver: Resolver,
  { policy, seconds }: { readonly policy: string; readonly seconds?: number },
  onProgress?: (share: number) => void,
): Map<string, Gain | undefined> {
  const having = tracePerks(resolver, policy, seconds);
  const owned = having.failure ? [] : having.perks.filter(({ levels }) => levels.length > 0);
  return new Map(
    owned.map(({ perk }, at) => {
      onProgress?.(at / owned.length);
      return [perk, measureGain(having, playLacking(resolver, { policy, withoutPerk: perk }, having))];
    }),
  );
}
