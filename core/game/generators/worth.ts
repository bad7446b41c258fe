import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { formatPercent } from '#core/base/text/format.ts';
import { type Problem, warning } from '#core/engine/checks/problem.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { SlotEconomy } from '#core/runtime/economy.ts';
import { Restaurant } from '#core/runtime/restaurant.ts';
import { compileSlot } from '../economy/compile-slot.ts';
import { DAY_SECONDS } from '../economy/policy-tables.ts';
import { nameStation } from '../lab/names.ts';
import { listSlotsInPlayOrder } from '../progression/slot-view.ts';
import { listLives } from '../simulation/ledger.ts';
import { SAMPLE_FIELDS } from '../simulation/recording.ts';
import { type SlotTrace, traceSlot } from '../simulation/trace.ts';
import { messages } from './messages.ts';

type Curve = [x: number, y: number][];

export interface GeneratorReport {
  readonly key: string;
  /** When the player first has one, by the clock. */
  readonly firstSeconds?: number;
  /** The most of the income that it ever gives. */
  readonly peakShare: number;
  /** Its share of income, at the same times for every generator. */
  readonly shares: Curve;
  /** By count: how long that one takes to earn its cost back. */
  readonly paybacks: Curve;
}

const SHARE_POINTS = 240;
/** Paybacks go somewhat past what the player reaches, to show what lies ahead. */
const FURTHER_COUNTS = 25;
/** They end once they pass both of these, beyond which they would only flatten the rest of the chart. */
const YEAR_SECONDS = 365 * DAY_SECONDS;
const FIRST_PAYBACKS = 100;
const LEAST_SHARE = 0.03;

function findPeakShares({ stations, shareNumbers }: SlotTrace): number[] {
  const peaks = stations.map(() => 0);
  for (const [at, share] of shareNumbers.entries())
    if (share > (peaks[at % peaks.length] as number)) peaks[at % peaks.length] = share;
  return peaks;
}

/** Times into a span that are evenly spread on a log axis, each with the place of its shares in `shareNumbers`. */
function listMoments({ stations, sampleNumbers }: SlotTrace, start: number, length: number): [number, number][] {
  const [width, field] = [SAMPLE_FIELDS.length, SAMPLE_FIELDS.indexOf('shares')];
  // At the very end of a life, the shares are already the next one's.
  const [first, last] = [Math.min(10, length / 10), length * (1 - 1e-6)];
  let sample = 0;
  return Array.from({ length: first > 0 ? SHARE_POINTS : 0 }, (_, step) => {
    const seconds = first * (last / first) ** (step / (SHARE_POINTS - 1));
    while ((sampleNumbers[sample + width] ?? Infinity) <= start + seconds) sample += width;
    return [seconds, (sampleNumbers[sample + field] as number) * stations.length];
  });
}

/** Of one generator by itself, with its own milestones and no upgrades. One that gains nothing has no payback. */
export function listPaybacks(economy: SlotEconomy, index: number, upTo: number): Curve {
  const restaurant = new Restaurant(economy);
  const stations = restaurant.stations.map(() => ({ level: 0, cookers: 0 }));
  restaurant.restore({ stations, upgradeLevels: [], items: [] });
  const paybacks: Curve = [];
  for (let count = 1; count <= Math.min(upTo, restaurant.stationAt(index).economy.maxLevel); count++) {
    const purchase = { kind: count === 1 ? 'open' : 'level', index } as const;
    const [cost, before] = [restaurant.costOf(purchase), restaurant.kitchenValue];
    restaurant.buy(purchase);
    const seconds = cost / (restaurant.kitchenValue - before);
    if (Number.isFinite(seconds) && seconds > Math.max(YEAR_SECONDS, FIRST_PAYBACKS * (paybacks[0]?.[1] ?? seconds)))
      break;
    if (seconds > 0 && Number.isFinite(seconds)) paybacks.push([count, seconds]);
  }
  return paybacks;
}

/** What each generator of a slot comes to for one player. The shares are those of one `life`, from 0. Throws a Failure. */
export function reportGenerators(resolver: Resolver, slot: string, policy: string, life = 0) {
  const economy = compileSlot(resolver, slot);
  const trace = traceSlot(resolver, slot, policy);
  const ends = listLives([trace.run]).map(({ seconds }) => seconds);
  const shown = trace.run.wallet?.restartsCampaign ? 0 : Math.min(life, ends.length);
  const start = ends.slice(0, shown).reduce((sum, seconds) => sum + seconds, 0);
  const [peaks, moments] = [findPeakShares(trace), listMoments(trace, start, ends[shown] ?? trace.run.seconds - start)];
  const generators = trace.stations.map(({ key }, index): GeneratorReport => {
    const bought = trace.purchases.filter(
      (each) => each.index === index && (each.kind === 'open' || each.kind === 'level'),
    );
    const isGiven = index === 0 && !economy.template.startsClosed;
    const mostOwned = bought.reduce((most, { level }) => Math.max(most, level), Number(isGiven));
    return {
      key,
      firstSeconds: isGiven ? 0 : bought[0]?.seconds,
      peakShare: peaks[index] as number,
      shares: moments.map(([seconds, at]) => [seconds, trace.shareNumbers[at + index] || 0]),
      paybacks: listPaybacks(economy, index, mostOwned + FURTHER_COUNTS),
    };
  });
  return { generators, life: shown, lives: ends.length + Number(!trace.run.wallet?.restartsCampaign) };
}

/** Where stations open in order, or all must be maxed, one is bought whatever it is worth. */
function checkSlot(resolver: Resolver, slot: string): Problem[] {
  const { endless, template } = compileSlot(resolver, slot);
  if (!endless || !template.anyOrder) return [];
  let unproven = [...template.stations.entries()];
  const reached = new Set<number>();
  for (const policy of resolver.keys('policies')) {
    const peaks = findPeakShares(traceSlot(resolver, slot, policy));
    for (const [index, peak] of peaks.entries()) if (peak >= LEAST_SHARE) reached.add(index);
    unproven = unproven.filter(([index]) => !reached.has(index));
    if (unproven.length === 0) break;
  }
  const byCost = template.stations.filter((_, index) => reached.has(index)).sort((a, b) => a.openCost - b.openCost);
  return unproven.flatMap(([, { key, openCost }]) => {
    const next = byCost.find((other) => other.openCost > openCost);
    if (!next) return [];
    const [name, dearer] = [nameStation(resolver, key), nameStation(resolver, next.key)];
    return warning(
      addressOf('stations', key),
      messages.neverWorthIt({ name, dearer, share: formatPercent(LEAST_SHARE) }),
    );
  });
}

/** Finds generators that every player passes over. What cannot be played at all is for other checks to tell. */
export function* checkWorth(resolver: Resolver): Iterable<Problem> {
  for (const slot of listSlotsInPlayOrder(resolver)) {
    const problems = catchFailure(() => checkSlot(resolver, slot));
    if (!(problems instanceof Failure)) yield* problems;
  }
}
