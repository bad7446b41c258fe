import { formatDuration, formatPercent } from '#core/base/text/format.ts';
import type { Text } from '#core/base/text/text.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { CampaignSlot } from '../simulation/campaign.ts';
import { findLongestWaitSeconds, findWorstWait } from '../simulation/slot-run.ts';
import { type CampaignReport, sumSlots } from './campaign-report.ts';
import { messages } from './messages.ts';
import { nameSlot, nameStation } from './names.ts';
import { listWalletChanges } from './wallet-changes.ts';

/** One difference from the baseline, in the player's terms. */
export interface PacingChange {
  readonly text: Text;
  /** Slower or faster is for the designer to judge. Only walls, targets and breakdowns are better or worse. */
  readonly tone: 'slower' | 'faster' | 'better' | 'worse';
  /** The city, the slot, the station or the target. */
  readonly address?: string;
}

export interface Pacing {
  readonly reports: readonly CampaignReport[];
  readonly targets: readonly { readonly key: string; readonly name: string; readonly met: boolean }[];
  readonly wallSeconds: number;
}

type Pair = readonly [now: CampaignReport, before: CampaignReport];

/** Less than this would read as "0s longer" or "0% more". */
const LEAST = { seconds: 0.5, share: 0.001 };

const bySize = (a: { seconds: number }, b: { seconds: number }) => Math.abs(b.seconds) - Math.abs(a.seconds);
const toneOf = (seconds: number) => (seconds > 0 ? 'slower' : 'faster');

/** Whether a slot, the player or their perks are not as they were. Otherwise only the time of day can differ. */
const isTouched = ([now, before]: Pair, { key }: CampaignSlot) =>
  now.fingerprints.get(key) !== before.fingerprints.get(key);

/** The total, then the places that were changed, then one line for all those that only drifted. */
function listTimeChanges(resolver: Resolver, pair: Pair, policy: string): PacingChange[] {
  const [now, before] = pair.map(({ slots }) =>
    slots.filter(({ isComplete, wallet }) => isComplete || (wallet?.restartsCampaign && slots.at(-1)?.isComplete)),
  ) as [CampaignSlot[], CampaignSlot[]];
  const findShift = (isWithin: (slot: CampaignSlot) => boolean) =>
    sumSlots(now.filter(isWithin), 'seconds') - sumSlots(before.filter(isWithin), 'seconds');
  const field = new Set([...now, ...before].map(({ city }) => city)).size > 1 ? 'city' : 'key';
  const touched = new Set([...now, ...before].filter((slot) => isTouched(pair, slot)).map((slot) => slot[field]));
  const places = [...new Set([...now, ...before].map((slot) => slot[field]))].map((key) => ({
    place: field === 'city' ? nameOfRow(resolver, 'cities', key) : nameSlot(resolver, key),
    address: addressOf(field === 'city' ? 'cities' : 'slots', key),
    seconds: findShift((slot) => slot[field] === key),
    isDrift: !touched.has(key),
  }));
  const isNoticed = ({ seconds }: { seconds: number }) => Math.abs(seconds) >= LEAST.seconds;
  const noticed = places.filter(isNoticed).sort(bySize);
  const [changed, drifted] = [noticed.filter(({ isDrift }) => !isDrift), noticed.filter(({ isDrift }) => isDrift)];
  const whole = { place: messages.campaign, address: undefined, seconds: findShift(() => true) };
  const isOnePlace = changed.length === 1 && drifted.length === 0;
  const told = [...(!isOnePlace && isNoticed(whole) ? [whole] : []), ...changed].map(
    ({ place, address, seconds }): PacingChange => ({
      text: (seconds > 0 ? messages.longer : messages.shorter)({
        place,
        policy,
        time: formatDuration(Math.abs(seconds)),
      }),
      tone: toneOf(seconds),
      address,
    }),
  );
  const [first] = told;
  if (first && !isOnePlace && !isNoticed(whole))
    told[0] = { ...first, text: messages.sameTotal({ change: first.text }) };
  if (drifted.length === 0) return told;
  const drift = drifted.reduce((sum, { seconds }) => sum + seconds, 0);
  const shift = drift > 0 ? messages.driftAdds : messages.driftSaves;
  const text = (isNoticed({ seconds: drift }) ? shift : messages.driftCancels)({
    places: (field === 'city' ? messages.cities : messages.slots)({ count: drifted.length }),
    policy,
    time: formatDuration(Math.abs(drift)),
  });
  return [...told, { text, tone: toneOf(drift) }];
}

/** The longest wait of the whole campaign would hide a change to any lesser one, so only the changed slots count. */
function listWaitChanges(pair: Pair, policy: string): PacingChange[] {
  const [now = [], before = []] = pair.map(({ slots }) => slots.filter((slot) => isTouched(pair, slot)));
  const worst = findWorstWait(now);
  if (!worst || before.length === 0) return [];
  const oldSeconds = findLongestWaitSeconds(before);
  const [from, to] = [formatDuration(oldSeconds), formatDuration(worst.longestWaitSeconds)];
  if (from.en === to.en) return [];
  const isEverywhere = now.length === pair[0].slots.length;
  const text = (isEverywhere ? messages.waitMoves : messages.waitMovesThere)({ policy, from, to });
  return [{ text, tone: toneOf(worst.longestWaitSeconds - oldSeconds), address: addressOf('slots', worst.key) }];
}

/** An endless slot lasts as long as it is played, so what counts is how far the player gets in that time. */
function listEndlessChanges(resolver: Resolver, [now, before]: Pair, policy: string): PacingChange[] {
  const [end, oldEnd] = [now.slots.at(-1), before.slots.at(-1)];
  if (!end || end.isComplete || end.key !== oldEnd?.key || oldEnd.isComplete) return [];
  const changes: PacingChange[] = [];
  const time = formatDuration(end.seconds);
  const isSameSpan = end.seconds === oldEnd.seconds;
  const gain = end.earned / oldEnd.earned - 1;
  if (isSameSpan && Number.isFinite(gain) && Math.abs(gain) >= LEAST.share) {
    const text = (gain > 0 ? messages.earnsMore : messages.earnsLess)({
      time,
      policy,
      share: formatPercent(Math.abs(gain), 2),
    });
    changes.push({ text, tone: toneOf(-gain), address: addressOf('slots', end.key) });
  }
  const opened = ({ openings }: CampaignReport, key: string) =>
    openings.find((each) => each.key === key)?.seconds ?? Infinity;
  const keys = new Set([...now.openings, ...before.openings].map(({ key }) => key));
  for (const { key, seconds } of [...keys]
    .map((key) => ({ key, seconds: opened(now, key) - opened(before, key) }))
    .sort(bySize)) {
    const isShift = Number.isFinite(seconds);
    if (Math.abs(seconds) < LEAST.seconds || !(isShift || isSameSpan)) continue;
    const [later, sooner] = isShift
      ? [messages.opensLater, messages.opensSooner]
      : [messages.noLongerOpens, messages.nowOpens];
    const values = {
      policy,
      dish: nameStation(resolver, key),
      time: isShift ? formatDuration(Math.abs(seconds)) : time,
    };
    changes.push({
      text: (seconds > 0 ? later : sooner)(values),
      tone: toneOf(seconds),
      address: addressOf('stations', key),
    });
  }
  return changes;
}

function listPlayerChanges(resolver: Resolver, pair: Pair, wallSeconds: number): PacingChange[] {
  const [now, before] = pair;
  const policy = nameOfRow(resolver, 'policies', now.policy);
  if (before.failure?.place.address === addressOf('policies', now.policy))
    return [{ text: messages.notInBaseline({ policy }), tone: 'worse' }];
  if (now.failure)
    return before.failure
      ? []
      : [{ text: messages.breaks({ policy }), tone: 'worse', address: now.failure.place.address }];
  if (before.failure) return [{ text: messages.mended({ policy }), tone: 'better' }];

  const countWalls = ({ slots }: CampaignReport) =>
    slots.filter((slot) => slot.longestWaitSeconds > wallSeconds).length;
  const added = countWalls(now) - countWalls(before);
  const text = (added > 0 ? messages.moreWalls : messages.fewerWalls)({ policy, count: Math.abs(added) });
  const walls: PacingChange[] = added === 0 ? [] : [{ text, tone: added > 0 ? 'worse' : 'better' }];
  const pace = [...listEndlessChanges(resolver, pair, policy), ...listTimeChanges(resolver, pair, policy)];
  const wallet = listWalletChanges(resolver, now.slots, before.slots, policy);
  return [...pace.slice(0, 1), ...listWaitChanges(pair, policy), ...walls, ...wallet, ...pace.slice(1)];
}

/** What has changed for the players. Each one's headline comes first, then the targets, the waits, and the rest. */
export function listPacingChanges(resolver: Resolver, now: Pacing, before: Pacing): PacingChange[] {
  const targets = now.targets
    .filter(({ key, met }) => before.targets.some((old) => old.key === key && old.met !== met))
    .map(
      ({ key, name, met }): PacingChange => ({
        text: (met ? messages.nowMet : messages.nowMissed)({ name }),
        tone: met ? 'better' : 'worse',
        address: addressOf('targets', key),
      }),
    );
  const ranked = now.reports.flatMap((report) => {
    const old = before.reports.find(({ policy }) => policy === report.policy);
    const changes = old ? listPlayerChanges(resolver, [report, old], now.wallSeconds) : [];
    return changes.map((change, rank) => ({ change, rank }));
  });
  return [...ranked, ...targets.map((change) => ({ change, rank: 0.5 }))]
    .sort((a, b) => a.rank - b.rank)
    .map(({ change }) => change);
}
