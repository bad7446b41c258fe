import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Rates } from '#core/runtime/income.ts';
import type { CampaignSlot } from './campaign.ts';
import type { PurchaseRecord } from './purchases.ts';
import { BOTTLENECKS, type Recording, recordSlot } from './recording.ts';
import { CENTURY_SECONDS, type PlayOptions } from './slot-play.ts';
import type { SlotRun } from './slot-run.ts';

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

/** All that happened in one slot. Times count from the start of the slot. */
export interface SlotTrace {
  readonly run: SlotRun;
  readonly policy: string;
  /** When the slot began, in seconds since midnight of the campaign's first day. */
  readonly calendarSeconds: number;
  readonly seatLimit: number | null;
  readonly stations: readonly { readonly key: string; readonly dish: string }[];
  readonly samples: readonly Sample[];
  /** The same, as runs of `SAMPLE_FIELDS`. */
  readonly sampleNumbers: Float64Array;
  /** The different lists of shares, end to end. A sample's number for `shares` says which is its own. */
  readonly shareNumbers: Float64Array;
  readonly purchases: readonly PurchaseRecord[];
  readonly stars: readonly StarRecord[];
  readonly visits: readonly VisitRecord[];
}

function readPurchases(numbers: Float64Array, things: Recording['things']): PurchaseRecord[] {
  const purchases: PurchaseRecord[] = [];
  for (let at = 0; at < numbers.length; ) {
    const { kind, index, key, address } = things[numbers[at++] as number] as Recording['things'][number];
    purchases.push({
      kind,
      index,
      key,
      address,
      level: numbers[at++] as number,
      cost: numbers[at++] as number,
      seconds: numbers[at++] as number,
      playSeconds: numbers[at++] as number,
      waitSeconds: numbers[at++] as number,
      incomeBefore: numbers[at++] as number,
      incomeAfter: numbers[at++] as number,
    });
  }
  return purchases;
}

function readSamples(numbers: Float64Array, shares: Float64Array, width: number): Sample[] {
  const lists: number[][] = [];
  for (let start = 0; start < shares.length; start += width) {
    const list: number[] = [];
    for (let index = start; index < start + width; index++) list.push(shares[index] as number);
    lists.push(list);
  }
  const samples: Sample[] = [];
  for (let at = 0; at < numbers.length; ) {
    samples.push({
      seconds: numbers[at++] as number,
      playSeconds: numbers[at++] as number,
      isPresent: numbers[at++] === 1,
      income: numbers[at++] as number,
      tips: numbers[at++] as number,
      vips: numbers[at++] as number,
      takings: numbers[at++] as number,
      earned: numbers[at++] as number,
      traffic: numbers[at++] as number,
      kitchenRate: numbers[at++] as number,
      capacity: numbers[at++] as number,
      bottleneck: BOTTLENECKS[numbers[at++] as number] ?? 'kitchen',
      shares: lists[numbers[at++] as number] ?? [],
    });
  }
  return samples;
}

/** The samples become objects only if they are asked for, since a curve can be read from their numbers. */
export function readRecording({ samples: sampleNumbers, shares, purchases, things, ...rest }: Recording): SlotTrace {
  let samples: Sample[] | undefined;
  return {
    ...rest,
    sampleNumbers,
    shareNumbers: shares,
    purchases: readPurchases(purchases, things),
    get samples() {
      samples ??= readSamples(sampleNumbers, shares, rest.stations.length);
      return samples;
    },
  };
}

/** Plays one slot and gives all that happened. `findEntryCarry` gives what the player brings. Throws a Failure. */
export function traceSlot(resolver: Resolver, slot: string, policy: string, given: PlayOptions = {}): SlotTrace {
  return readRecording(recordSlot(resolver, slot, policy, given));
}

/** A slot of a campaign that has been played, from the same carry to the same end. Throws a Failure. */
export function retraceSlot(resolver: Resolver, played: CampaignSlot, policy: string, seed?: number): SlotTrace {
  const { key, carry, seconds, isComplete, wallet } = played;
  // One that ended by itself is left to do so again, since a stop at that very moment might come a hair too soon.
  const stopSeconds = isComplete || wallet?.restartsCampaign ? CENTURY_SECONDS : seconds;
  return traceSlot(resolver, key, policy, { ...carry, stopSeconds, seed });
}
