import type { PurchaseRecord } from '../simulation/purchases.ts';
import { BOTTLENECKS, SAMPLE_FIELDS } from '../simulation/recording.ts';
import type { Sample, SlotTrace } from '../simulation/trace.ts';

/** Calendar time, or only the part of it spent in the game. Each is the name of a field of samples and purchases. */
export type Clock = 'seconds' | 'playSeconds';

export const MEASURES = ['income', 'takings', 'earned', 'purchases', 'cookers', 'dishes', 'stars'] as const;

/** What a curve shows. The names are those of targets' metrics; `upgrade.KEY` is one upgrade's level. */
export type Measure = (typeof MEASURES)[number] | `upgrade.${string}`;

export type Curve = [time: number, value: number][];

export function isAmount(measure: Measure): measure is 'income' | 'takings' | 'earned' {
  return measure === 'income' || measure === 'takings' || measure === 'earned';
}

/** No play time passes while the player is away, so on that clock an absence is left out. */
export function listSamples({ samples }: SlotTrace, clock: Clock): readonly Sample[] {
  return clock === 'seconds' ? samples : samples.filter(({ isPresent }) => isPresent);
}

function listCounted(
  { purchases, stars, stations }: SlotTrace,
  measure: Measure,
): readonly Pick<PurchaseRecord, Clock>[] {
  if (measure === 'stars') return stars;
  if (measure === 'purchases') return purchases;
  if (measure === 'cookers') return purchases.filter(({ kind }) => kind === 'open' || kind === 'cooker');
  if (measure !== 'dishes') return purchases.filter(({ kind, key }) => `${kind}.${key}` === measure);
  const served = new Set([stations[0]?.dish]);
  return purchases.filter(({ kind, index }) => kind === 'open' && served.size < served.add(stations[index]?.dish).size);
}

/** Leaves out each point that is like both its neighbours, as a straight line passes through it anyway. */
function dropFlats(curve: Curve, isAlike: (a: number, b: number) => boolean): Curve {
  return curve.filter((point, at) => {
    const [before, after] = [curve[at - 1], curve[at + 1]];
    return !(before && after && isAlike(before[1], point[1]) && isAlike(point[1], after[1]));
  });
}

const RATES = ['traffic', 'kitchenRate', 'capacity'] as const;
export type Rate = (typeof RATES)[number];

const isSampled = (measure: Measure | Rate): measure is Rate | 'income' | 'takings' | 'earned' =>
  RATES.includes(measure as Rate) || isAmount(measure as Measure);

const known = new WeakMap<SlotTrace, Map<string, unknown>>();

/** Works something out once for a trace. Getting the same list again tells a chart that there is nothing new to draw. */
export function recall<T>(trace: SlotTrace, id: string, make: () => T): T {
  const results = known.get(trace) ?? new Map<string, unknown>();
  if (!results.has(id)) known.set(trace, results.set(id, make()));
  return results.get(id) as T;
}

/** A measure over time. A jump is two points at one time, so straight lines between the points are true. */
export function readCurve(trace: SlotTrace, measure: Measure | Rate, clock: Clock): Curve {
  return recall(trace, `${measure} by ${clock}`, () => buildCurve(trace, measure, clock));
}

/** A point between two of the same height is left out, as a straight line passes through it anyway. */
function readSampled(
  { sampleNumbers: numbers }: SlotTrace,
  field: (typeof SAMPLE_FIELDS)[number],
  clock: Clock,
): Curve {
  const [x = 0, y = 0, isPresent = 0] = [clock, field, 'isPresent' as const].map((name) => SAMPLE_FIELDS.indexOf(name));
  const curve: Curve = [];
  for (let at = 0; at < numbers.length; at += SAMPLE_FIELDS.length) {
    if (clock === 'playSeconds' && numbers[at + isPresent] === 0) continue;
    const [time, value] = [numbers[at + x] as number, numbers[at + y] as number];
    const last = curve[curve.length - 1];
    if (last?.[1] === value && curve[curve.length - 2]?.[1] === value) last[0] = time;
    else curve.push([time, value]);
  }
  return curve;
}

function buildCurve(trace: SlotTrace, measure: Measure | Rate, clock: Clock): Curve {
  if (isSampled(measure)) return readSampled(trace, measure, clock);
  let count = measure === 'cookers' || measure === 'dishes' ? 1 : 0;
  const curve: Curve = [[0, count]];
  for (const event of listCounted(trace, measure)) curve.push([event[clock], count], [event[clock], ++count]);
  return [...curve, [trace.run[clock], count]];
}

/** Reads a curve at times in rising order. At a jump it gives the value after; past the end, the last. */
export function sampleCurve(curve: Curve, times: readonly number[]): number[] {
  let at = 0;
  return times.map((time) => {
    while ((curve[at + 1]?.[0] ?? Infinity) <= time) at++;
    const [start, from] = curve[at] ?? [0, 0];
    const next = curve[at + 1];
    return next && time > start ? from + ((next[1] - from) * (time - start)) / (next[0] - start) : from;
  });
}

/** The calendar time of a moment on either clock. */
export function findCalendarSeconds(trace: SlotTrace, clock: Clock, time: number): number {
  const [seconds = 0] = sampleCurve(
    listSamples(trace, clock).map((sample) => [sample[clock], sample.seconds]),
    [time],
  );
  return seconds;
}

/** The stretches of time in which one thing holds sales back. */
export function listBottlenecks(trace: SlotTrace, clock: Clock) {
  return recall(trace, `bottlenecks by ${clock}`, () => findBottlenecks(trace, clock));
}

function findBottlenecks(trace: SlotTrace, clock: Clock) {
  const stretches: { bottleneck: Sample['bottleneck']; from: number; to: number }[] = [];
  const curve = readSampled(trace, 'bottleneck', clock);
  for (const [at, [from, index]] of curve.entries()) {
    const bottleneck = BOTTLENECKS[index] ?? 'kitchen';
    const to = curve[at + 1]?.[0] ?? from;
    const last = stretches.at(-1);
    if (last?.bottleneck === bottleneck) last.to = to;
    else if (to > from) stretches.push({ bottleneck, from, to });
  }
  return stretches;
}

/** Each dish's share of income, for the dishes that were opened. Stations on one dish count together. */
export function listDishShares(trace: SlotTrace, clock: Clock): Map<string, Curve> {
  const { stations, shareNumbers: numbers } = trace;
  const shareOf = (list: number, index: number) => numbers[list * stations.length + index] ?? 0;
  const isAlike = (a: number, b: number) => stations.every((_, index) => shareOf(a, index) === shareOf(b, index));
  const lists = dropFlats(readSampled(trace, 'shares', clock), isAlike);
  const shares = new Map<string, Curve>();
  for (const [index, { dish }] of stations.entries()) {
    if (!shareOf(lists.at(-1)?.[1] ?? -1, index)) continue;
    const earlier = shares.get(dish);
    shares.set(
      dish,
      lists.map((point, at) => [point[0], shareOf(point[1], index) + (earlier?.[at]?.[1] ?? 0)]),
    );
  }
  return shares;
}

const COUNTDOWN_STEPS = 400;

/** At each moment, the time left until the next of some goals. There are points in between, to be read on hover. */
export function countDown(goalTimes: readonly number[]): Curve {
  const times = [...new Set(goalTimes)];
  return times.flatMap((time, at): Curve => {
    const span = time - (times[at - 1] ?? 0);
    const steps = Math.ceil((COUNTDOWN_STEPS * span) / (times.at(-1) || 1)) || 1;
    return Array.from({ length: steps + 1 }, (_, step) => {
      const left = span * (1 - step / steps);
      return [time - left, left];
    });
  });
}
