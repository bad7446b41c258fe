import { Failure } from '#core/base/text/failure.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { listEvents, listEverySlot } from '#core/game/progression/slot-view.ts';
import { slots } from '#core/game/progression/tables.ts';
import { compareAttention } from '#core/game/simulation/compare.ts';
import { CENTURY_SECONDS } from '#core/game/simulation/slot-play.ts';
import { defineCommand } from '../command.ts';
import { messages as eventMessages } from '../event-messages.ts';
import { reportEvent } from '../event-report.ts';
import { flag, numberOption, option } from '../parameters.ts';
import { projectArgument } from '../project.ts';
import { messages } from '../simulate-messages.ts';
import { blameContent, reportCampaign, reportComparison } from '../simulation-report.ts';

function findSlot(resolver: Resolver, given: string): string {
  const keys = listEverySlot(resolver);
  const slot =
    keys.find((key) => String(resolver.value(slots, key, 'id')) === given) ?? keys.find((key) => key === given);
  if (slot === undefined) throw new Failure(messages.noSlot({ slot: given }), { address: slots.name });
  return slot;
}

/** With no players at all it is still `active`, so that the error names what is missing. */
function findUsualPolicy(resolver: Resolver): string {
  const keys = resolver.keys('policies');
  return keys.includes('active') ? 'active' : (keys[0] ?? 'active');
}

export default defineCommand({
  name: 'simulate',
  summary: messages.simulate,
  parameters: {
    project: projectArgument,
    policy: option('--policy <KEY>', messages.policy),
    slot: option('--slot <ID>', messages.slot),
    event: option('--event <KEY>', eventMessages.event),
    hours: numberOption('--hours <H>', messages.hours, { min: 0, max: CENTURY_SECONDS / 3600 }),
    minutes: numberOption('--minutes <M>', messages.minutes, { min: 0, max: CENTURY_SECONDS / 60 }),
    seed: numberOption('--seed <N>', messages.seed, { min: 0, max: 2 ** 32 - 1, whole: true }),
    runs: numberOption('--runs <N>', messages.runs, { min: 1, max: 10_000, whole: true }),
    trace: flag('--trace', messages.trace),
    compare: flag('--compare', messages.compare),
  },
  run({ project: { resolver }, policy: given, slot, event, hours, minutes, seed, runs, trace, compare }, { language }) {
    const policy = given ?? findUsualPolicy(resolver);
    for (const key of compare ? [policy, 'idle'] : [policy]) resolver.requireAddress(addressOf('policies', key));
    const seconds = (hours ?? minutes) === undefined ? undefined : (hours ?? 0) * 3600 + (minutes ?? 0) * 60;
    if ((seconds ?? 0) > CENTURY_SECONDS) throw new Failure(messages.tooLong);
    if (compare && (runs !== undefined || trace)) throw new Failure(messages.compareAlone);
    if (event !== undefined) {
      if (slot !== undefined || runs !== undefined || trace || compare) throw new Failure(eventMessages.eventAlone);
      if (listEvents(resolver).length === 0) throw new Failure(eventMessages.noEvents);
      resolver.requireAddress(addressOf('events', event));
      return blameContent(() => reportEvent(resolver, event, { policy, seconds, seed }, language));
    }
    const options = { policy, seconds, seed, slot: slot === undefined ? undefined : findSlot(resolver, slot) };
    return blameContent(() =>
      compare
        ? reportComparison(compareAttention(resolver, options), language)
        : reportCampaign(resolver, options, { runs, trace }, language),
    );
  },
});
