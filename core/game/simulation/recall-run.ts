import type { SlotEconomy } from '#core/runtime/economy.ts';
import { Recall } from '../economy/recall.ts';
import { narrowClock } from './carry.ts';
import { fingerprint } from './fingerprint.ts';
import { followsClock, type Means, type Player, Routine } from './player.ts';
import { holdWallet, Purse } from './purse.ts';
import type { PlayOptions } from './slot-play.ts';
import { playSlot, type SlotRun } from './slot-run.ts';
import { narrowWealth } from './wealth.ts';

/** Enough for each player's check, campaign and timed targets to share a slot without pushing each other out. */
const runs = new Recall<SlotRun>(32);

/** Where the wallet cannot change, a run reads only the items, perks and balances that the slot's modifiers ask about. */
function recallAside(economy: SlotEconomy, player: Player, means: Means, options: PlayOptions): SlotRun {
  const { stopSeconds, stopTakings, seed, withoutPerk } = options;
  const held = holdWallet(means, options);
  const read = {
    stopSeconds,
    stopTakings,
    seed,
    clockSeconds: narrowClock(options.clockSeconds ?? 0, followsClock(player)),
  };
  const id =
    fingerprint(player.laterDays, () => ({ ...player, means: undefined })) +
    JSON.stringify([read, held.listItemsInUse(), narrowWealth(economy.template, held)]);
  return runs.get(economy, id, () =>
    playSlot(economy, player, { ...read, wallet: options.wallet, withoutPerk, isAside: true }),
  );
}

/** The run of a slot in which the wallet changes only on the way in and on the way out, if this is one. */
function recallStill(economy: SlotEconomy, player: Player, means: Means, options: PlayOptions): SlotRun | undefined {
  if (means.hasDailyRewards || options.sideline) return undefined;
  const purse = new Purse(economy, player, means, options);
  const { isPresent, items } = new Routine(player, options.clockSeconds ?? 0).stretch;
  purse.settle(isPresent, items);
  if (!purse.isStill) return undefined;
  const run = recallAside(economy, player, means, { ...options, wallet: purse.finish(0).end });
  purse.passTo(run.seconds, run.playSeconds);
  if (run.isComplete) {
    purse.completeSlot();
    purse.settle(true, items);
  }
  return { ...run, wallet: purse.finish(run.earned) };
}

/** Plays a compiled slot, unless it has been played with the same of all that it reads. */
export function recallRun(economy: SlotEconomy, player: Player, options: PlayOptions): SlotRun {
  const { means } = player;
  if (means && options.isAside) return recallAside(economy, player, means, options);
  const read = options.sideline ? { ...options, sideline: options.sideline.id } : options;
  return (
    (means && recallStill(economy, player, means, options)) ??
    runs.get(economy, fingerprint(player) + JSON.stringify(read), () => playSlot(economy, player, options))
  );
}
