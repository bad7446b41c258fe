import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { formatAmount, formatDuration, formatNumber } from '#core/base/text/format.ts';
import { error, type Problem, warning } from '#core/engine/checks/problem.ts';
import { compileRule, usesInput } from '#core/engine/formula/rules.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { ResolvedRow } from '#core/engine/schema/descriptor.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { overrides, slots } from '../progression/tables.ts';
import { compileTemplate } from './compile-slot.ts';
import { readCounting } from './counting.ts';
import { messages } from './messages.ts';
import {
  findComboGap,
  isLevelled,
  listIgnoredCells,
  type ModifierRow,
  requireWholeModifier,
} from './modifier-rules.ts';
import { combos, items, modifiers } from './modifier-tables.ts';
import { DAY_SECONDS, policies, policyItems, visits } from './policy-tables.ts';
import { attentionSettings } from './settings.ts';
import { dishes, stations, upgrades } from './tables.ts';

/** The Failure that `work` throws, if any, as an error at its address. */
export function reportFailure(work: () => unknown): Problem[] {
  const failure = catchFailure(work);
  return failure instanceof Failure ? [error(failure.place.address ?? 'project', failure.text)] : [];
}

/** Dishes may share a tier. Each must beat the weakest of the tier before, so that one slip gives one warning. */
export function* checkDishes(resolver: Resolver): Iterable<Problem> {
  type Dish = ResolvedRow<typeof dishes>;
  let tier: number | undefined;
  let weakest: Dish | undefined;
  let before: Dish | undefined;
  for (const dish of resolver.rows(dishes).sort((a, b) => a.tier - b.tier)) {
    if (dish.tier !== tier) [tier, before, weakest] = [dish.tier, weakest, dish];
    else if (weakest && dish.valuePerSecond < weakest.valuePerSecond) weakest = dish;
    if (before && dish.valuePerSecond <= before.valuePerSecond) {
      const [value, earlier] = [formatAmount(dish.valuePerSecond), formatAmount(before.valuePerSecond)];
      yield warning(
        addressOf('dishes', dish.key, 'price'),
        messages.valueNotRising({ name: dish.name, value, before: earlier, dish: before.name }),
      );
    }
  }
}

export function* checkOwner(
  resolver: Resolver,
  address: string,
  template: string | null,
  key: string | null,
  owner?: string | null,
) {
  if (template !== null && key !== null && owner && owner !== template)
    yield error(
      address,
      messages.otherTemplate({
        key,
        owner: nameOfRow(resolver, 'templates', owner),
        template: nameOfRow(resolver, 'templates', template),
      }),
    );
}

/** Only under an upgrade or a perk does `level` rise. A formula for the whole column may well mean each row's own level. */
function* checkFixedLevel(resolver: Resolver, row: ModifierRow) {
  const { key, value, level } = row;
  if (isLevelled(row) || !usesInput(value.expression, 'level') || usesInput(value.expression, 'count')) return;
  if (resolver.cell('modifiers', key, 'value')?.source !== 'formula') return;
  const fixed = level ?? 1;
  const amount = compileRule(value)(fixed);
  if (Number.isFinite(amount))
    yield warning(
      addressOf('modifiers', key, 'value'),
      messages.fixedLevel({ level: fixed, amount: formatNumber(amount) }),
    );
}

/** Upgrades, combos and modifiers, row by row. */
export function* checkModifiers(resolver: Resolver): Iterable<Problem> {
  const ownerOf = (station: string | null) => resolver.value(stations, station ?? '', 'template');
  for (const row of resolver.rows(modifiers)) {
    const at = (column: string) => addressOf('modifiers', row.key, column);
    const upgrade = resolver.row(upgrades, row.upgrade ?? '');
    const counting = catchFailure(() => readCounting(resolver, row));
    // A bad cell has an error of its own.
    if (counting instanceof Failure) continue;
    yield* reportFailure(() => requireWholeModifier(row, counting, upgrade?.station !== null));
    for (const { detail, reason } of listIgnoredCells(row, counting)) yield warning(at(detail), reason);
    yield* checkFixedLevel(resolver, row);
    if (row.condition === 'stationLevel')
      yield* checkOwner(resolver, at('station'), row.template, row.station, ownerOf(row.station));
    yield* checkOwner(resolver, at('perStation'), row.template, counting.perStation, ownerOf(counting.perStation));
    if (row.condition === 'upgrade')
      yield* checkOwner(resolver, at('upgrade'), row.template, row.upgrade, upgrade?.template);
  }

  const listNamed = (column: 'upgrade' | 'combo') =>
    new Set(resolver.keys('modifiers').map((key) => resolver.value(modifiers, key, column)));
  const [namedUpgrades, namedCombos] = [listNamed('upgrade'), listNamed('combo')];
  for (const { key, template, station } of resolver.rows(upgrades)) {
    yield* checkOwner(resolver, addressOf('upgrades', key, 'station'), template, station, ownerOf(station));
    if (!namedUpgrades.has(key)) yield warning(addressOf('upgrades', key), messages.upgradeUnused);
  }
  for (const combo of resolver.rows(combos)) {
    const gap = findComboGap(combo);
    if (gap)
      yield warning(
        addressOf('combos', combo.key, gap),
        gap === 'dishes' ? messages.comboNeedsDishes : messages.comboNeedsCount,
      );
    if (!namedCombos.has(combo.key)) yield warning(addressOf('combos', combo.key), messages.comboUnused);
  }
}

/** Works out every template's costs and bonuses at every level, whether or not a slot uses it. */
export function* checkTemplates(resolver: Resolver): Iterable<Problem> {
  const acting = new Set<string>();
  const compile = (template: string, slot?: string) => {
    for (const { key } of compileTemplate(resolver, template, slot).modifiers) acting.add(key);
  };
  const templates = resolver.keys('templates').filter((key) => resolver.keys('stations', key).length > 0);
  const failures = templates.flatMap((template) => reportFailure(() => compile(template)));
  yield* failures;
  if (failures.length > 0 || templates.length === 0) return;

  // An unfinished combo has a warning of its own, which its bonus would only echo.
  const unfinished = new Set(resolver.rows(combos).flatMap((combo) => (findComboGap(combo) ? combo.key : [])));
  const listIdle = () =>
    resolver.rows(modifiers).filter(({ key, combo }) => !acting.has(key) && !unfinished.has(combo ?? ''));
  // An override may raise a maximum level, and so bring a milestone within reach.
  if (listIdle().length > 0)
    for (const { slot } of resolver.rows(overrides))
      catchFailure(() => compile(resolver.value(slots, slot, 'template') ?? '', slot));
  for (const { key } of listIdle()) yield warning(addressOf('modifiers', key), messages.neverActs);
}

export function* checkPolicies(resolver: Resolver): Iterable<Problem> {
  const shortest = resolver.value(attentionSettings, '', 'vipMinSeconds') ?? 0;
  if ((resolver.value(attentionSettings, '', 'vipMaxSeconds') ?? shortest) < shortest)
    yield error('settings.vipMaxSeconds', messages.vipGap({ shortest: formatDuration(shortest) }));

  for (const policy of resolver.rows(policies)) {
    if (!policy.attended && policy.tapsPerSecond > 0)
      yield warning(addressOf('policies', policy.key, 'tapsPerSecond'), messages.tapsIgnored);

    const day = resolver.rows(visits, policy.key).sort((a, b) => a.startSeconds - b.startSeconds);
    for (const [at, visit] of day.entries()) {
      const before = day.at(at - 1) ?? visit;
      if (before.startSeconds + before.durationSeconds - (at === 0 ? DAY_SECONDS : 0) > visit.startSeconds)
        yield warning(addressOf('visits', visit.key, 'startSeconds'), messages.visitsOverlap({ other: before.key }));
    }

    const seen = new Set<string>();
    for (const { key, item, usesPerDay } of resolver.rows(policyItems, policy.key)) {
      if (seen.has(item)) yield warning(addressOf('policyItems', key, 'item'), messages.itemTwice);
      seen.add(item);
      const total = usesPerDay * (resolver.value(items, item, 'durationSeconds') ?? 0);
      if (usesPerDay > 1 && total > DAY_SECONDS)
        yield warning(
          addressOf('policyItems', key, 'usesPerDay'),
          messages.boostOverflows({ total: formatDuration(total) }),
        );
    }
  }
}
