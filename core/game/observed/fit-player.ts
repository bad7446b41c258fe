import { findSpread } from '#core/base/math/percentile.ts';
import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { formatDuration } from '#core/base/text/format.ts';
import type { Text } from '#core/base/text/text.ts';
import { createKeyMaker, keyFromName } from '#core/engine/edits/keys.ts';
import { insertRows, patchRows, removeRows } from '#core/engine/edits/rows.ts';
import { indexKeys, type Project, rowsOf } from '#core/engine/project/project.ts';
import { duplicateRows } from '#core/engine/references/duplicate-rows.ts';
import { renameRow } from '#core/engine/references/rename.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { policies, visits } from '../economy/policy-tables.ts';
import { listSlotsInPlayOrder } from '../progression/slot-view.ts';
import { simulateCampaign } from '../simulation/campaign.ts';
import { searchKnobs } from '../tuning/search.ts';
import { type PredictedSlot, timeAsLogged, weighMiss } from './compare.ts';
import { messages } from './messages.ts';
import type { ObservedSlot } from './observation.ts';
import { ENOUGH_PLAYERS } from './tally.ts';

export interface Habits {
  /** With none, the player never leaves. */
  readonly visitsPerDay: number;
  readonly visitSeconds: number;
  /** From the start of the day's first visit to that of its last. The others are spread evenly between. */
  readonly spanSeconds: number;
  readonly attended: boolean;
  readonly tapsPerSecond: number;
}

export interface FitError {
  readonly slots: number;
  /** Of the time that these slots take together, as a share of the real medians' sum. Negative is too quick. */
  readonly total: number;
  /** The size of a typical slot's error, as a share of its real median. Half of the slots are off by no more. */
  readonly perSlot: number;
}

export interface PlayerFit {
  /** The policy whose buyer, items and all else the fitted player has. */
  readonly base: string;
  readonly habits: Habits;
  readonly fitted: FitError;
  /** On the later slots, which the search never saw. */
  readonly unseen: FitError;
  readonly slots: readonly { slot: string; isUnseen: boolean; real: number; predicted: number }[];
}

const HOUR = 3600;
const FIRST_VISIT_SECONDS = 8 * HOUR;
const LEAST_SLOTS = 3;
/** Every trial plays them all. */
const MOST_FITTED_SLOTS = 30;
export const FIT_TRIALS = 2000;

/** Visits a day, a visit's seconds, the day's span in hours, and taps a second, below 0 of which is not attending. */
const KNOBS = [
  { min: 0, max: 12, step: 1, value: 4 },
  { min: 30, max: HOUR, step: 10, value: 600 },
  { min: 8, max: 15, step: 1, value: 14 },
  { min: -1, max: 6, step: 1, value: 2 },
];

function toHabits([visitsPerDay = 0, visitSeconds = 0, spanHours = 0, taps = 0]: readonly number[]): Habits {
  return {
    visitsPerDay,
    visitSeconds,
    spanSeconds: spanHours * HOUR,
    attended: taps >= 0,
    tapsPerSecond: Math.max(0, taps),
  };
}

/** Gives a policy these habits in place of its own. */
export function setHabits(project: Project, policy: string, habits: Habits): Project {
  const { visitsPerDay, visitSeconds, spanSeconds, attended, tapsPerSecond } = habits;
  const cleared = removeRows(project, visits.name, (row) => row.policy === policy);
  const makeKey = createKeyMaker(cleared, visits.name);
  const day = Array.from({ length: visitsPerDay }, (_, at) => ({
    key: makeKey(`${policy}Visit${at + 1}`),
    policy,
    startSeconds: FIRST_VISIT_SECONDS + 60 * Math.round((at * spanSeconds) / Math.max(1, visitsPerDay - 1) / 60),
    durationSeconds: visitSeconds,
  }));
  return patchRows(insertRows(cleared, visits.name, day), policies.name, [[policy, { attended, tapsPerSecond }]]);
}

/** Adds the fitted player as a policy of their own. */
export function addFittedPlayer(project: Project, { base, habits }: PlayerFit, name: string) {
  const copied = duplicateRows(project, policies.name, [indexKeys(rowsOf(project, policies.name)).get(base) ?? -1]);
  const copy = copied.keys[0] as string;
  const key = createKeyMaker(project, policies.name)(keyFromName(name) || 'fitted');
  const renamed = renameRow(copied.project, policies.name, copy, key, { isForgotten: true });
  const named = patchRows(renamed, policies.name, [[key, { name }]]);
  return { project: setHabits(named, key, habits), key };
}

export function describeHabits({ visitsPerDay, visitSeconds, attended, tapsPerSecond }: Habits): Text {
  const attention = attended ? messages.tapping({ taps: tapsPerSecond }) : messages.idling;
  if (visitsPerDay === 0) return messages.neverLeaves({ attention });
  return messages.habits({ count: visitsPerDay, length: formatDuration(visitSeconds), attention });
}

function measureError(slots: PlayerFit['slots']): FitError {
  const add = (read: (slot: (typeof slots)[number]) => number) => slots.reduce((sum, slot) => sum + read(slot), 0);
  return {
    slots: slots.length,
    total: add(({ predicted }) => predicted) / add(({ real }) => real) - 1,
    perSlot: findSpread(slots.map(({ predicted, real }) => Math.abs(predicted / real - 1))).p50,
  };
}

/**
 * Finds the habits with which a policy best matches the real medians of the earlier slots, and tries them on the last
 * third. The answer depends on the seed alone. Throws a Failure.
 */
export async function fitPlayer(
  resolver: Resolver,
  observed: readonly ObservedSlot[],
  base: string,
  {
    seed = 1,
    maxTrials = FIT_TRIALS,
    onProgress,
  }: { seed?: number; maxTrials?: number; onProgress?(share: number): void } = {},
): Promise<PlayerFit> {
  const usable = observed.filter(({ hasTooFew, p50 }) => !hasTooFew && p50);
  if (usable.length < LEAST_SLOTS)
    throw new Failure(messages.tooFewToFit({ slots: LEAST_SLOTS, players: ENOUGH_PLAYERS }));
  const fitted = usable.slice(0, Math.min(MOST_FITTED_SLOTS, Math.floor((usable.length * 2) / 3)));
  const order = listSlotsInPlayOrder(resolver);
  const bench = new Resolver(resolver.project);
  const play = (habits: Habits, through: readonly ObservedSlot[]) => {
    bench.update(setHabits(resolver.project, base, habits));
    return timeAsLogged(simulateCampaign(bench, { policy: base, lastSlot: order[through.at(-1)?.order ?? 0] }).slots);
  };
  // A single slot's time jumps with whether a night falls in it. The time since the start steadies the search.
  const weigh = (times: ReadonlyMap<string, PredictedSlot>) =>
    fitted.reduce((sum, { slot, p50, totalP50 }) => {
      const { seconds = Infinity, totalSeconds = Infinity } = times.get(slot) ?? {};
      return sum + weighMiss(seconds, p50 ?? 0) + (totalP50 === null ? 0 : weighMiss(totalSeconds, totalP50));
    }, 0);
  // What is broken now is for the designer to mend, not for the search to stumble on.
  resolver.requireRow(policies, base);
  const { values } = await searchKnobs(KNOBS, {
    seed,
    maxTrials,
    score: async (trials) =>
      trials.map((trial) => {
        const times = catchFailure(() => play(toHabits(trial.values), fitted));
        return times instanceof Failure ? Infinity : weigh(times);
      }),
    onProgress: ({ trials }) => onProgress?.(Math.min(1, trials / maxTrials)),
  });
  const habits = toHabits(values);
  const times = play(habits, usable);
  const slots = usable.flatMap(({ slot, p50 }, at) => {
    const predicted = times.get(slot)?.seconds;
    return predicted === undefined ? [] : { slot, isUnseen: at >= fitted.length, real: p50 ?? 0, predicted };
  });
  const errorOn = (isUnseen: boolean) => measureError(slots.filter((slot) => slot.isUnseen === isUnseen));
  return { base, habits, fitted: errorOn(false), unseen: errorOn(true), slots };
}
