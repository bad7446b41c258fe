import { joinTexts, type Text, verbatim } from '#core/base/text/text.ts';
import { type Problem, warning } from '#core/engine/checks/problem.ts';
import { createKeyMaker, keyFromName } from '#core/engine/edits/keys.ts';
import { insertRows, patchRows } from '#core/engine/edits/rows.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { findRow, type Project } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { ResolvedRow } from '#core/engine/schema/descriptor.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { combos, modifiers } from '../economy/modifier-tables.ts';
import { dishes, stations } from '../economy/tables.ts';
import { viewFromSlot } from '../progression/slot-view.ts';
import { overrides, slots } from '../progression/tables.ts';
import { messages } from './messages.ts';

type Combo = ResolvedRow<typeof combos>;

/** A restaurant with everything open and every cooker bought. */
export interface Menu {
  readonly template: string;
  readonly cookersByDish: ReadonlyMap<string, number>;
  readonly categories: ReadonlySet<string>;
  /** One of its stations has a bad cell, so it may hold more than this. */
  readonly isDoubtful: boolean;
}

export interface ComboReach {
  /** The templates in which it can be met and, if it has any bonus, gives one. */
  readonly templates: readonly string[];
  /** Why there are none. A combo that is unfinished, or hangs on a bad cell, has an error elsewhere and no reason. */
  readonly reason?: Text;
}

const FIRST_BONUS = 1.5;

export function readMenu(view: Resolver, template: string): Menu {
  return view.memo(`menu ${template}`, () => {
    const menu = {
      template,
      cookersByDish: new Map<string, number>(),
      categories: new Set<string>(),
      isDoubtful: false,
    };
    for (const station of view.keys(stations.name, template)) {
      const [dish, cookers] = [view.value(stations, station, 'dish'), view.value(stations, station, 'maxCookers')];
      const category = view.value(dishes, dish ?? '', 'category');
      menu.isDoubtful ||= cookers === undefined || category === undefined;
      if (dish !== undefined) menu.cookersByDish.set(dish, (menu.cookersByDish.get(dish) ?? 0) + (cookers ?? 1));
      if (category) menu.categories.add(category);
    }
    return menu;
  });
}

/** Every template's menu, and that of every slot whose overrides could change it. */
export function listMenus(resolver: Resolver): Menu[] {
  const changed = new Set(
    resolver
      .rows(overrides)
      .flatMap(({ slot, address }) => (/\.(dish|maxCookers|category)$/.test(address) ? slot : [])),
  );
  return [
    ...resolver.keys('templates').map((template) => readMenu(resolver, template)),
    ...[...changed].map((slot) =>
      readMenu(viewFromSlot(resolver, slot), resolver.value(slots, slot, 'template') ?? ''),
    ),
  ];
}

/** The modifiers that are a combo's bonus. */
export function listBonuses(resolver: Resolver, combo: string): readonly string[] {
  const byCombo = resolver.memo('bonuses by combo', () => {
    const found = new Map<string, string[]>();
    for (const key of resolver.keys(modifiers.name)) {
      const named = resolver.value(modifiers, key, 'condition') === 'combo' && resolver.value(modifiers, key, 'combo');
      if (named) found.set(named, [...(found.get(named) ?? []), key]);
    }
    return found;
  });
  return byCombo.get(combo) ?? [];
}

/** How far a menu gets: in dishes, categories or cookers, as the combo counts. */
function measure({ rule, dishes: listed }: Combo, { cookersByDish, categories }: Menu): number {
  if (rule === 'categoriesOpen') return categories.size;
  if (rule === 'dishesOpen') return [...new Set(listed)].filter((dish) => cookersByDish.has(dish)).length;
  return Math.max(
    0,
    ...(listed.length > 0 ? listed : [...cookersByDish.keys()]).map((dish) => cookersByDish.get(dish) ?? 0),
  );
}

function explainMiss(resolver: Resolver, combo: Combo, menus: readonly Menu[], count: number): Text {
  const name = (keys: readonly string[]) => joinTexts(keys.map((key) => verbatim(nameOfRow(resolver, 'dishes', key))));
  const best = menus.reduce((a, b) => (measure(combo, b) > measure(combo, a) ? b : a));
  const most = measure(combo, best);
  if (combo.rule === 'categoriesOpen') return messages.tooFewCategories({ count, most });
  const unserved = combo.dishes.filter((dish) => !menus.some(({ cookersByDish }) => cookersByDish.has(dish)));
  if (unserved.length > 0 && (combo.rule === 'dishesOpen' || most === 0))
    return messages.notServed({ dishes: name(unserved) });
  if (combo.rule === 'cookersOnDish') return messages.tooFewCookers({ count, most });
  const lacking = combo.dishes.filter((dish) => !best.cookersByDish.has(dish));
  return messages.notTogether({ template: nameOfRow(resolver, 'templates', best.template), dishes: name(lacking) });
}

export function findComboReach(resolver: Resolver, key: string, menus: readonly Menu[]): ComboReach {
  const combo = resolver.row(combos, key);
  const needed = combo?.rule === 'dishesOpen' ? new Set(combo.dishes).size : combo?.count;
  if (!combo || !needed || menus.length === 0) return { templates: [] };
  const able = [...new Set(menus.filter((menu) => measure(combo, menu) >= needed).map(({ template }) => template))];
  const homes = listBonuses(resolver, key).map((bonus) => resolver.value(modifiers, bonus, 'template'));
  const templates = able.filter((template) => homes.length === 0 || homes.some((home) => !home || home === template));
  if (templates.length > 0 || menus.some(({ isDoubtful }) => isDoubtful)) return { templates };
  const [elsewhere] = able;
  if (elsewhere === undefined) return { templates, reason: explainMiss(resolver, combo, menus, needed) };
  return { templates, reason: messages.rewardedElsewhere({ template: nameOfRow(resolver, 'templates', elsewhere) }) };
}

export function* checkCombosCanBeMet(resolver: Resolver): Iterable<Problem> {
  const keys = resolver.keys(combos.name);
  const menus = keys.length > 0 ? listMenus(resolver) : [];
  for (const key of keys) {
    const { reason } = findComboReach(resolver, key, menus);
    if (reason) yield warning(addressOf(combos.name, key), messages.neverMet({ reason }));
  }
}

/** A bonus on every price, in every restaurant. */
export function addComboBonus(project: Project, combo: string): Project {
  const name = findRow(project, combos.name, combo)?.name ?? combo;
  const key = createKeyMaker(project, modifiers.name)(combo);
  return insertRows(project, modifiers.name, [
    { key, name, stat: 'price', value: FIRST_BONUS, target: 'all', condition: 'combo', combo },
  ]);
}

export function addCombo(project: Project, name: string): { project: Project; key: string } {
  const key = createKeyMaker(project, combos.name)(keyFromName(name) || 'combo');
  return { project: addComboBonus(insertRows(project, combos.name, [{ key, name, rule: 'dishesOpen' }]), key), key };
}

/** The keys in a combo's list, those that point at nothing included, so that a toggle loses none of them. */
export function listComboDishes(resolver: Resolver, combo: string): readonly string[] {
  const listed = resolver.cell(combos.name, combo, 'dishes')?.value;
  return Array.isArray(listed) ? listed.filter((each) => typeof each === 'string') : [];
}

export function toggleComboDish(resolver: Resolver, combo: string, dish: string): Project {
  const listed = listComboDishes(resolver, combo);
  const toggled = listed.includes(dish) ? listed.filter((each) => each !== dish) : [...listed, dish];
  return patchRows(resolver.project, combos.name, [[combo, { dishes: toggled.length > 0 ? toggled : undefined }]]);
}
