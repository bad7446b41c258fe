import { roundToDigits } from '#core/base/math/round.ts';
import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { setCell } from '#core/engine/edits/rows.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Project } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { listCities } from '../progression/slot-view.ts';
import { cities } from '../progression/tables.ts';
import { playInRow } from '../simulation/campaign.ts';
import { advanceCarry, type Carry, FIRST_CARRY } from '../simulation/carry.ts';
import { messages } from './messages.ts';

export interface CityFit {
  readonly city: string;
  readonly wantedSeconds: number;
  /** From simulating the rounded multiplier. */
  readonly seconds: number;
  readonly from: number;
  readonly to: number;
}

/** How near is near enough to stop. It leaves most multipliers at three digits. */
const TOLERANCE = 0.01;
const MAX_TRIES = 14;
const MAX_JUMP = 10;

export function applyFits(project: Project, fits: readonly Pick<CityFit, 'city' | 'from' | 'to'>[]): Project {
  return fits.reduce(
    (edited, { city, from, to }) =>
      to === from ? edited : setCell(edited, { table: cities.name, key: city, column: 'costMult' }, to),
    project,
  );
}

/** How long a city takes, and what the player leaves it with. */
function playCity(resolver: Resolver, city: string, policy: string, entry: Carry): { seconds: number; exit: Carry } {
  const played = playInRow(resolver, resolver.keys('slots', city), policy, undefined, entry);
  const end = played.at(-1);
  if (end?.isComplete === false)
    throw new Failure(messages.endlessCity, { address: addressOf('slots', end.key, 'endless') });
  const seconds = played.reduce((sum, run) => sum + run.seconds, 0);
  return { seconds, exit: end ? advanceCarry(entry, { seconds, wallet: end.wallet }) : entry };
}

/**
 * Finds the `costMult` that gives each city its wanted time. Time is close to proportional to cost, so a few scalings
 * get there; where visits make it a staircase, the bracket is halved instead and the nearest try is kept. Cities are
 * settled in play order, since each starts with the carry that the last one left.
 */
export function fitPacing(
  project: Project,
  policy: string,
  wanted: ReadonlyMap<string, number>,
  onProgress?: (share: number) => void,
): CityFit[] {
  const resolver = new Resolver(project);
  const order = listCities(resolver);
  const played = order.slice(0, order.findLastIndex((city) => wanted.has(city)) + 1);
  const fits: CityFit[] = [];
  let entry = FIRST_CARRY;
  for (const [at, city] of played.entries()) {
    const base = resolver.project;
    const from = resolver.requireRow(cities, city).costMult;
    const wantedSeconds = wanted.get(city);
    let best = { to: from, ...playCity(resolver, city, policy, entry) };
    if (wantedSeconds !== undefined && best.seconds > 0) {
      const missOf = ({ seconds }: typeof best) => Math.abs(seconds / wantedSeconds - 1);
      let [last, low, high] = [best, 0, Number.POSITIVE_INFINITY];
      for (let tries = 0; tries < MAX_TRIES && missOf(best) > TOLERANCE; tries++) {
        if (last.seconds < wantedSeconds) low = last.to;
        else high = last.to;
        const scaled = last.to * Math.min(MAX_JUMP, Math.max(1 / MAX_JUMP, wantedSeconds / last.seconds));
        const isBracketed = low > 0 && Number.isFinite(high);
        const to = roundToDigits(
          isBracketed && (tries > 2 || scaled <= low || scaled >= high) ? Math.sqrt(low * high) : scaled,
          3,
        );
        if (to <= low || to >= high) break;
        resolver.update(applyFits(base, [{ city, from, to }]));
        const tried = catchFailure(() => playCity(resolver, city, policy, entry));
        last = { to, ...(tried instanceof Failure ? { seconds: Number.POSITIVE_INFINITY, exit: entry } : tried) };
        if (missOf(last) < missOf(best)) best = last;
      }
      resolver.update(applyFits(base, [{ city, from, to: best.to }]));
      fits.push({ city, wantedSeconds, from, to: best.to, seconds: best.seconds });
    }
    entry = best.exit;
    onProgress?.((at + 1) / played.length);
  }
  return fits;
}
