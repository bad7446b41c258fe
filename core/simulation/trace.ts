import { blameOverrides, findAddressInSlot } from '../economy/compile-slot.ts';
import type { Resolver } from '../resolve/resolver.ts';
import { findCapacity, findKitchenRate, type Rates } from '../runtime/income.ts';
import { TrafficModel } from '../runtime/traffic.ts';
import { preparePlay } from './campaign.ts';
import { type Bought, type PurchaseRecord, recordPurchase } from './purchases.ts';
import { type Absence, type Observer, type PlayOptions, SlotPlay } from './slot-play.ts';
import { type SlotRun, summarisePlay } from './slot-run.ts';
import { sumEarnings } from './till.ts';

/** The restaurant at one moment. A jump has two samples at the same time, so straight lines between them are true. */
export interface Sample extends Rates {
  readonly seconds: number;
  readonly playSeconds: number;
  readonly isPresent: boolean;
  /** As of the last event. Offline earnings count once they are paid. */
  readonly earned: number;
  /** Customers a second: those who come, those whom the kitchen can serve, and the least of kitchen and seats. */
  readonly traffic: number;
  readonly kitchenRate: number;
  readonly capacity: number;
  readonly bottleneck: 'traffic' | 'kitchen' | 'seats';
  /** Each station's share of income. */
  readonly shares: readonly number[];
}

export interface StarRecord {
  readonly seconds: number;
  readonly playSeconds: number;
  /** The keys of the station and of the modifier. */
  readonly station: string;
  readonly modifier: string;
}

/** A stay in the game, with the absence before it. A player who never leaves has one. */
export interface VisitRecord {
  readonly startSeconds: number;
  endSeconds: number;
  readonly awaySeconds: number;
  readonly offlinePaid: number;
  /** What the offline cap took. */
  readonly offlineDropped: number;
  /** Its purchases are `purchases.slice(firstPurchase, firstPurchase + purchaseCount)`. */
  readonly firstPurchase: number;
  purchaseCount: number;
  /** Steady income when it ended. */
  income: number;
}

/** All that happened in one slot, as plain data. Times count from the start of the slot. */
export interface SlotTrace {
  readonly run: SlotRun;
  readonly policy: string;
  /** When the slot began, in seconds since midnight of the campaign's first day. */
  readonly calendarSeconds: number;
  readonly seatLimit: number | null;
  readonly stations: readonly { readonly key: string; readonly dish: string }[];
  readonly samples: readonly Sample[];
  readonly purchases: readonly PurchaseRecord[];
  readonly stars: readonly StarRecord[];
  readonly visits: readonly VisitRecord[];
}

/** Traffic bends for a few lags after each change of capacity, so a long wait is sampled at these multiples of the lag. */
const BEND_LAGS = [0.25, 0.5, 1, 1.5, 2, 3, 5];

class Recorder implements Observer {
  readonly samples: Sample[] = [];
  readonly purchases: Bought[] = [];
  readonly stars: StarRecord[] = [];
  readonly visits: VisitRecord[] = [];
  private readonly play: SlotPlay;
  private readonly model: TrafficModel;
  private shares: readonly number[] = [];
  private sharesAt = -1;

  constructor(play: SlotPlay) {
    this.play = play;
    this.model = new TrafficModel(play.restaurant.economy.settings);
    if (!play.absence) this.onReturn({ seconds: 0, paid: 0, dropped: 0 });
  }

  beforeTime(untilSeconds: number): void {
    const { seconds, till, absence, restaurant } = this.play;
    this.sample(seconds);
    const isSettled = Math.abs(till.findTraffic(seconds) / this.model.settle(till.capacity) - 1) < 0.005;
    if (absence || isSettled) return;
    const bends = BEND_LAGS.map((lags) => seconds + lags * restaurant.economy.settings.trafficSeconds);
    for (const at of [...bends, till.caughtUpSeconds].sort((a, b) => a - b))
      if (at > seconds && at < untilSeconds) this.sample(at);
  }

  afterTime(): void {
    this.sample(this.play.seconds);
  }

  onPurchase(bought: Bought, stars: readonly string[]): void {
    const { seconds, playSeconds, index } = bought;
    this.purchases.push(bought);
    for (const modifier of stars)
      this.stars.push({ seconds, playSeconds, modifier, station: this.play.restaurant.stationAt(index).economy.key });
  }

  onLeave(): void {
    const visit = this.visits.at(-1);
    if (!visit) return;
    visit.endSeconds = this.play.seconds;
    visit.purchaseCount = this.purchases.length - visit.firstPurchase;
    visit.income = this.play.till.steadyIncome;
  }

  onReturn(absence: Absence): void {
    const { seconds } = this.play;
    this.visits.push({
      startSeconds: seconds,
      endSeconds: seconds,
      awaySeconds: absence.seconds,
      offlinePaid: absence.paid,
      offlineDropped: absence.dropped,
      firstPurchase: this.purchases.length,
      purchaseCount: 0,
      income: 0,
    });
  }

  sample(seconds: number): void {
    const { play } = this;
    const { restaurant, till, attention } = play;
    const isPresent = !play.absence;
    const kitchenRate = findKitchenRate(restaurant, attention);
    const capacity = findCapacity(restaurant, attention);
    const { income, tips, vips, takings } = play.findRatesAt(seconds);
    const isCatchingUp = isPresent && seconds < till.caughtUpSeconds;
    // Samples between two changes hold one list, which then crosses from a worker only once.
    const state = restaurant.revision + play.purchases;
    if (state !== this.sharesAt)
      this.shares = restaurant.stations.map(({ rate, price }) => (rate * price) / restaurant.kitchenValue);
    this.sharesAt = state;
    this.samples.push({
      seconds,
      playSeconds: play.playSeconds + (isPresent ? seconds - play.seconds : 0),
      isPresent,
      income,
      tips,
      vips,
      takings,
      earned: sumEarnings(till.earned),
      traffic: isPresent ? till.findTraffic(seconds) : this.model.settle(capacity),
      kitchenRate,
      capacity,
      bottleneck: isCatchingUp ? 'traffic' : capacity < kitchenRate ? 'seats' : 'kitchen',
      shares: this.shares,
    });
  }
}

/** Plays one slot and records it. `findEntryClock` gives the `clockSeconds` of the campaign. Throws a Failure. */
export function traceSlot(resolver: Resolver, slot: string, policy: string, given: PlayOptions = {}): SlotTrace {
  const { economy, player, options } = preparePlay(resolver, slot, policy, given);
  const play = new SlotPlay(economy, player, options);
  const recorder = new Recorder(play);
  play.observer = recorder;
  blameOverrides(resolver, slot, () => play.run());
  recorder.sample(play.seconds);
  if (!play.absence) recorder.onLeave();

  const hasOverrides = resolver.keys('overrides', slot).length > 0;
  const purchases = recorder.purchases.map((bought) => {
    const record = recordPurchase(economy.template, bought);
    return hasOverrides ? { ...record, address: findAddressInSlot(resolver, slot, record.address) } : record;
  });
  return {
    run: summarisePlay(play),
    policy,
    calendarSeconds: player.startSeconds + (given.clockSeconds ?? 0),
    seatLimit: economy.seatLimit,
    stations: economy.template.stations.map(({ key, dish }) => ({ key, dish })),
    samples: recorder.samples,
    purchases,
    stars: recorder.stars,
    visits: recorder.visits,
  };
}
