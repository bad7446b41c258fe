import { findSpread, type Spread } from '#core/base/math/percentile.ts';
import { createRandom } from '#core/base/math/random.ts';
import { parseAddress } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { type Place, Wallet } from '#core/runtime/wallet.ts';
import type { ChestEconomy, DropEconomy, GiftKind, RewardEconomy } from '#core/runtime/wallet-economy.ts';
import type { WalletRules } from '#core/runtime/wallet-rules.ts';
import { compileSlot } from '../economy/compile-slot.ts';
import { readCampaign } from '../progression/campaign.ts';
import type { CampaignSlot } from '../simulation/campaign.ts';
import { compileWallets, recallRules } from '../wallets/compile.ts';
import { type Outcome, playOut } from './play.ts';

export const DROP_RUNS = 1000;
/** A run goes no further, so that a drop of one in a billion still gets a prompt answer. */
const MAX_CHESTS = 3000;

export interface DropWaits extends Outcome {
  /** By chest, how many the player opens. */
  readonly opened: ReadonlyMap<string, number>;
  /** By drop, the seconds until what it gives first comes from any chest. Infinity is later than `lastSeconds`. */
  readonly waits: ReadonlyMap<string, Spread>;
  readonly lastSeconds: number;
}

/** A chest that is bought or is a reward. Those that come out of others are left to each run's luck. */
interface Arrival {
  readonly seconds: number;
  readonly reward: RewardEconomy;
  readonly place: Place;
}

function listArrivals(resolver: Resolver, slots: readonly CampaignSlot[]): Arrival[] {
  const arrivals: Arrival[] = [];
  const { slotsByKey } = readCampaign(resolver);
  for (const { key: slot, city, startSeconds, wallet } of slots) {
    const { playerLevel } = compileSlot(resolver, slot);
    const place = { slot, city, cityIndex: slotsByKey.get(slot)?.cityIndex ?? 0, playerLevel };
    for (const { kind, key, address, amount, seconds } of wallet?.entries ?? []) {
      if (kind !== 'chest' || parseAddress(address).table === 'drops') continue;
      const reward = { key, trigger: '', slot: null, city: null, gate: null, gift: { kind, key, amount: 1 } };
      for (let left = amount; left > 0 && arrivals.length < MAX_CHESTS; left--)
        arrivals.push({ seconds: startSeconds + seconds, reward, place });
    }
  }
  return arrivals;
}

/** Gear is the same whichever drop gives it. An amount of a currency is only that drop's. */
const namePrize = (drop: string, kind: GiftKind, key: string) => (kind === 'currency' ? drop : `${kind}.${key}`);
const prizeOf = ({ key, gift }: DropEconomy) => namePrize(key, gift.kind, gift.key);

/** The drops that these chests can give, through any chests within them. */
function listDrops(rules: WalletRules, arrivals: readonly Arrival[]): DropEconomy[] {
  const chests = new Set(arrivals.map(({ reward }) => reward.key));
  const drops: DropEconomy[] = [];
  for (const key of chests) {
    for (const drop of (rules.chests.get(key) as ChestEconomy).drops.filter(({ weight }) => weight > 0)) {
      drops.push(drop);
      if (drop.gift.kind === 'chest') chests.add(drop.gift.key);
    }
  }
  return drops;
}

function timePrizes(rules: WalletRules, arrivals: readonly Arrival[], count: number, run: number): Map<string, number> {
  const times = new Map<string, number>();
  let now = 0;
  const wallet = new Wallet(rules, undefined, {
    roll: createRandom(1, run),
    onChange({ table, row, kind, key }) {
      const prize = table === 'drops' && namePrize(row, kind, key);
      if (prize && !times.has(prize)) times.set(prize, now);
    },
  });
  for (const { seconds, reward, place } of arrivals) {
    if (times.size === count) break;
    now = seconds;
    wallet.place = place;
    wallet.pay(reward, 1, place);
  }
  return times;
}

/** How long the lucky, the typical and the unlucky wait for each drop, if all get their chests when this player does. */
export function waitForDrops(resolver: Resolver, policy: string, seconds?: number): DropWaits {
  const { slots, outcome } = playOut(resolver, { policy, seconds });
  const opened = new Map<string, number>();
  for (const { kind, key, amount } of slots.flatMap(({ wallet }) => wallet?.entries ?? []))
    if (kind === 'chest') opened.set(key, (opened.get(key) ?? 0) + amount);
  if (outcome.failure) return { ...outcome, opened, waits: new Map(), lastSeconds: 0 };

  const rules = recallRules(compileWallets(resolver));
  const arrivals = listArrivals(resolver, slots);
  const drops = listDrops(rules, arrivals);
  const count = new Set(drops.map(prizeOf)).size;
  const runs = Array.from({ length: DROP_RUNS }, (_, run) => timePrizes(rules, arrivals, count, run));
  const waits = new Map(
    drops.map((drop) => [drop.key, findSpread(runs.map((times) => times.get(prizeOf(drop)) ?? Infinity))]),
  );
  return { ...outcome, opened, waits, lastSeconds: arrivals[MAX_CHESTS - 1]?.seconds ?? outcome.seconds };
}
