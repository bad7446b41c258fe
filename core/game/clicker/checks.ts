import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { formatDuration } from '#core/base/text/format.ts';
import { type Problem, warning } from '#core/engine/checks/problem.ts';
import { compileRule } from '#core/engine/formula/rules.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { ModifierEconomy, TemplateEconomy } from '#core/runtime/economy.ts';
import { FULLY_AUTOMATED } from '#core/runtime/restaurant.ts';
import { checkOwner } from '../economy/checks.ts';
import { clickerUpgrades } from '../economy/clicker-tables.ts';
import { compileTemplate } from '../economy/compile-slot.ts';
import { policies } from '../economy/policy-tables.ts';
import { attentionSettings } from '../economy/settings.ts';
import { stations, upgrades } from '../economy/tables.ts';
import { nameStation } from '../lab/names.ts';
import { simulateCampaign } from '../simulation/campaign.ts';
import { findWorstWait } from '../simulation/slot-run.ts';
import { describeBuyersWall, findPlannerWait, findWall } from '../simulation/walls.ts';
import { messages } from './messages.ts';

/** A circle stops its template from compiling, and is reported there. */
export function* checkRequirements(resolver: Resolver): Iterable<Problem> {
  for (const { key, requiresLevel, requiresUpgrade } of resolver.rows(clickerUpgrades)) {
    const { template = null, station = null } = resolver.row(upgrades, key) ?? {};
    const owner = resolver.value(upgrades, requiresUpgrade ?? '', 'template');
    yield* checkOwner(resolver, addressOf('upgrades', key, 'requiresUpgrade'), template, requiresUpgrade, owner);
    const maxLevel = resolver.value(stations, station ?? '', 'maxLevel') ?? Infinity;
    if (station !== null && (requiresLevel ?? 0) > maxLevel)
      yield warning(
        addressOf('upgrades', key, 'requiresLevel'),
        messages.levelOutOfReach({ station: nameOfRow(resolver, 'stations', station), maxLevel }),
      );
  }
}

/** Whether these could bring `automated` to 1, were each at its most. */
function mayAutomate(modifiers: readonly ModifierEconomy[]): boolean {
  let [added, multiplied] = [0, 1];
  for (const { operation, totals, counter } of modifiers) {
    const most = counter ? Infinity : totals.reduce((a, b) => Math.max(a, b), 0);
    if (operation === 'add') added += most;
    else multiplied *= Math.max(1, most);
  }
  return added * multiplied >= FULLY_AUTOMATED;
}

function listTemplates(resolver: Resolver): TemplateEconomy[] {
  return resolver.keys('templates').flatMap((key) => {
    const template = catchFailure(() => compileTemplate(resolver, key));
    return template instanceof Failure ? [] : template;
  });
}

/** A growth below 1 makes each one cheaper than the last. */
export function* checkGrowth(resolver: Resolver): Iterable<Problem> {
  for (const { key, levelCost, maxLevel } of resolver.rows(stations)) {
    const costAt = compileRule(levelCost);
    if (maxLevel > 2 && costAt(maxLevel - 1) < costAt(1))
      yield warning(addressOf('stations', key, 'levelCost'), messages.costFalls({ name: nameStation(resolver, key) }));
  }
}

/** Managers matter to a player who does not attend, or who leaves a game that pays for time away. */
export function* checkManagers(resolver: Resolver): Iterable<Problem> {
  const paysAway = resolver.value(attentionSettings, '', 'offlineCapSeconds') !== 0;
  const absent = resolver
    .rows(policies)
    .filter(({ key, attended }) => !attended || (paysAway && resolver.keys('visits', key).length > 0));
  const [seen, useful] = [new Set<string>(), new Set<string>()];
  let isForHire = false;
  for (const template of listTemplates(resolver)) {
    const managers = template.modifiers.filter(({ stat }) => stat === 'automated');
    for (const { key } of managers) seen.add(key);
    for (const [index, { key, manual }] of template.stations.entries()) {
      if (!manual) continue;
      const own = managers.filter(({ stations }) => stations?.includes(index) ?? true);
      for (const each of own) useful.add(each.key);
      if (mayAutomate(own)) isForHire ||= own.some(({ condition }) => condition.kind === 'upgrade');
      else if (absent[0])
        yield warning(addressOf('stations', key, 'manual'), messages.noManager({ policy: absent[0].name }));
    }
  }
  for (const key of seen) if (!useful.has(key)) yield warning(addressOf('modifiers', key, 'stat'), messages.notManual);
  for (const { key, name, attended, buyer } of absent)
    if (isForHire && attended && buyer === 'payback')
      yield warning(addressOf('policies', key, 'buyer'), messages.neverHires({ policy: name }));
}

/** Finds players who never get going, and walls that only their way of buying puts up. */
export function* checkPlayers(resolver: Resolver): Iterable<Problem> {
  for (const { key, name: policy } of resolver.rows(policies)) {
    const campaign = catchFailure(() => simulateCampaign(resolver, { policy: key }));
    // What cannot be played has an error of its own.
    if (campaign instanceof Failure) continue;
    const { end } = campaign;
    if (end.takings === 0 && end.earned === 0 && !end.isComplete) {
      yield warning(
        addressOf('policies', key),
        messages.neverEarns({ policy, slot: nameOfRow(resolver, 'slots', end.key) }),
      );
      continue;
    }
    const worst = findWorstWait(campaign.slots) ?? end;
    const wall = findWall(resolver, key, worst);
    const wait = wall && findPlannerWait(resolver, wall, worst.carry);
    if (wait === undefined) continue;
    const [time, slot] = [formatDuration(worst.longestWaitSeconds), nameOfRow(resolver, 'slots', worst.key)];
    yield warning(
      addressOf('policies', key, 'buyer'),
      messages.wall({ policy, time, slot, verdict: describeBuyersWall(wait) }),
    );
  }
}
