import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Purchase, PurchaseKind } from '#core/runtime/economy.ts';
import { findCapacity, findKitchenRate, findWorkingValue } from '#core/runtime/income.ts';
import type { Restaurant } from '#core/runtime/restaurant.ts';
import { TrafficModel } from '#core/runtime/traffic.ts';
import { blameOverrides, findAddressInSlot } from '../economy/compile-slot.ts';
import { preparePlay } from './campaign.ts';
import { keepWarm } from './keep-warm.ts';
import { type Bought, locatePurchase, type PurchaseRecord } from './purchases.ts';
import { type Absence, type Observer, type PlayOptions, SlotPlay } from './slot-play.ts';
import { locateCosts, summarisePlay } from './slot-run.ts';
import { Tape } from './tape.ts';
import { sumEarnings } from './till.ts';
import type { SlotTrace, StarRecord, VisitRecord } from './trace.ts';

/** The numbers of one sample, in order. */
export const SAMPLE_FIELDS = [
  ...(['seconds', 'playSeconds', 'isPresent', 'income', 'tips', 'vips', 'takings', 'earned'] as const),
  ...(['traffic', 'kitchenRate', 'capacity', 'bottleneck', 'shares'] as const),
];
export const BOTTLENECKS = ['traffic', 'kitchen', 'seats'] as const;

/**
 * A trace as it is taken down, with its samples and purchases as runs of numbers. Thousands of objects would take longer
 * to make, and to cross from a worker, than the play itself. `readRecording` reads it back.
 */
export interface Recording extends Omit<SlotTrace, 'samples' | 'sampleNumbers' | 'shareNumbers' | 'purchases'> {
  readonly samples: Float64Array;
  /** The different lists of shares, end to end. */
  readonly shares: Float64Array;
  readonly purchases: Float64Array;
  /** The different things bought. */
  readonly things: readonly Pick<PurchaseRecord, 'kind' | 'index' | 'key' | 'address'>[];
}

/** Every recording is made on these and then cut to length, since fresh memory is slow to touch. */
const TAPES = { samples: new Tape(), shares: new Tape(), purchases: new Tape() };

/** Traffic bends for a few lags after each change of capacity, so a long wait is sampled at these multiples of the lag. */
const BEND_LAGS = [0.25, 0.5, 1, 1.5, 2, 3, 5];

class Recorder implements Observer {
  readonly samples = TAPES.samples.rewind();
  readonly shares = TAPES.shares.rewind();
  readonly purchases = TAPES.purchases.rewind();
  readonly things: Purchase[] = [];
  readonly stars: StarRecord[] = [];
  readonly visits: VisitRecord[] = [];
  private readonly play: SlotPlay;
  /** A plan has no figures for single stations, so the purchases are made again on this. */
  private readonly restaurant: Restaurant;
  private readonly model: TrafficModel;
  private readonly thingPlaces: Record<PurchaseKind, number[]> = { open: [], level: [], cooker: [], upgrade: [] };
  /** The state of the restaurant for which the last list of shares holds. */
  private sharesAt = -1;

  constructor(play: SlotPlay) {
    this.play = play;
    keepWarm(this);
    this.restaurant = play.follower.buildRestaurant();
    this.model = new TrafficModel(this.restaurant.economy.settings);
    if (!play.absence) this.onReturn({ seconds: 0, paid: 0, dropped: 0 });
  }

  beforeTime(untilSeconds: number): void {
    const { seconds, till, absence, follower } = this.play;
    this.sample(seconds);
    if (absence || Math.abs(till.findTraffic(seconds) / this.model.settle(till.capacity) - 1) < 0.005) return;
    let catchUp = till.caughtUpSeconds > seconds ? till.caughtUpSeconds : Infinity;
    for (const lags of BEND_LAGS) {
      const at = seconds + lags * follower.economy.settings.trafficSeconds;
      if (at >= untilSeconds) break;
      if (catchUp < at) {
        this.sample(catchUp);
        catchUp = Infinity;
      }
      if (at > seconds) this.sample(at);
    }
    if (catchUp < untilSeconds) this.sample(catchUp);
  }

  afterTime(): void {
    this.sample(this.play.seconds);
  }

  onPurchase(bought: Bought, stars: readonly string[]): void {
    const { kind, index, seconds, playSeconds } = bought;
    this.restaurant.buy(bought);
    this.thingPlaces[kind][index] ??= this.things.push({ kind, index }) - 1;
    let at = this.purchases.extend(8);
    const { numbers } = this.purchases;
    numbers[at++] = this.thingPlaces[kind][index];
    numbers[at++] = bought.level;
    numbers[at++] = bought.cost;
    numbers[at++] = seconds;
    numbers[at++] = playSeconds;
    numbers[at++] = bought.waitSeconds;
    numbers[at++] = bought.incomeBefore;
    numbers[at++] = bought.incomeAfter;
    for (const modifier of stars)
      this.stars.push({ seconds, playSeconds, modifier, station: this.restaurant.stationAt(index).economy.key });
  }

  onReset(): void {
    this.restaurant.restore(this.play.follower);
  }

  onLeave(): void {
    const visit = this.visits.at(-1);
    if (!visit) return;
    visit.endSeconds = this.play.seconds;
    visit.purchaseCount = this.play.purchases - visit.firstPurchase;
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
      firstPurchase: this.play.purchases,
      purchaseCount: 0,
      income: 0,
    });
  }

  sample(seconds: number): void {
    const { play, restaurant } = this;
    const { follower, till, attention } = play;
    if (restaurant.items !== follower.items || restaurant.wealth !== follower.wealth) restaurant.restore(follower);
    const isPresent = !play.absence;
    const kitchenRate = findKitchenRate(restaurant, attention);
    const capacity = findCapacity(restaurant, attention);
    const { income, tips, vips, takings } = play.findRatesAt(seconds);
    const isCatchingUp = isPresent && seconds < till.caughtUpSeconds;
    const { stations, revision } = restaurant;
    const countsAll = attention.attended || restaurant.autoRate === restaurant.kitchenRate;
    const state = 2 * (revision + play.purchases) + Number(countsAll);
    if (state !== this.sharesAt) {
      this.sharesAt = state;
      const value = findWorkingValue(restaurant, attention);
      const at = this.shares.extend(stations.length);
      for (let index = 0; index < stations.length; index++) {
        const { rate, price, isAutomated } = restaurant.stationAt(index);
        this.shares.numbers[at + index] = value > 0 && (countsAll || isAutomated) ? (rate * price) / value : 0;
      }
    }
    let at = this.samples.extend(SAMPLE_FIELDS.length);
    const { numbers } = this.samples;
    numbers[at++] = seconds;
    numbers[at++] = play.playSeconds + (isPresent ? seconds - play.seconds : 0);
    numbers[at++] = Number(isPresent);
    numbers[at++] = income;
    numbers[at++] = tips;
    numbers[at++] = vips;
    numbers[at++] = takings;
    numbers[at++] = sumEarnings(till.earned);
    numbers[at++] = isPresent ? till.findTraffic(seconds) : this.model.settle(capacity);
    numbers[at++] = kitchenRate;
    numbers[at++] = capacity;
    numbers[at++] = BOTTLENECKS.indexOf(isCatchingUp ? 'traffic' : capacity < kitchenRate ? 'seats' : 'kitchen');
    numbers[at++] = this.shares.length / stations.length - 1;
  }
}

/** Plays one slot and records it. `findEntryCarry` gives what the player brings in the campaign. Throws a Failure. */
export function recordSlot(resolver: Resolver, slot: string, policy: string, given: PlayOptions = {}): Recording {
  const { economy, player, options } = preparePlay(resolver, slot, policy, given);
  const play = new SlotPlay(economy, player, options);
  const recorder = new Recorder(play);
  play.observer = recorder;
  blameOverrides(resolver, slot, () => play.run());
  recorder.sample(play.seconds);
  if (!play.absence) recorder.onLeave();
  return {
    run: locateCosts(resolver, summarisePlay(play)),
    policy,
    calendarSeconds: player.startSeconds + (given.clockSeconds ?? 0),
    seatLimit: economy.seatLimit,
    stations: economy.template.stations.map(({ key, dish }) => ({ key, dish })),
    samples: recorder.samples.cut(),
    shares: recorder.shares.cut(),
    purchases: recorder.purchases.cut(),
    things: recorder.things.map((thing) => {
      const { key, address } = locatePurchase(economy.template, thing);
      return { ...thing, key, address: findAddressInSlot(resolver, slot, address) };
    }),
    stars: recorder.stars,
    visits: recorder.visits,
  };
}
