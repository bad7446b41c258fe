import { roundToDigits } from '#core/base/math/round.ts';
import type { Language } from '#core/base/text/text.ts';
import { addRow } from '#core/engine/edits/keys.ts';
import { patchRows } from '#core/engine/edits/rows.ts';
import {
  findRow,
  formula,
  indexKeys,
  isFormula,
  isSameJson,
  type Json,
  type JsonObject,
  type Project,
  type Row,
  rowsOf,
  withRows,
} from '#core/engine/project/project.ts';
import { deleteRows } from '#core/engine/references/delete-rows.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { dishes } from '../economy/tables.ts';
import { addCity, addSlot } from '../progression/arrange.ts';
import { CLICKER_TEMPLATE, prepareClicker } from './clicker-project.ts';
import { messages } from './messages.ts';
import { findDish, findEffect, findManager, isMilestone, listAdded, listNaming } from './rows.ts';

/** A name that follows its generator's. */
export const nameAfterGenerator = (suffix: string) => formula(`station.dish.name & "${suffix}"`);

/** Each costs `growth` times the last. With none, the growth is the setting's. */
export function writeLevelCost(growth: Json | undefined): Json {
  return formula(`openCost * ${spellGrowth(growth)} ^ level`);
}

export function spellGrowth(growth: Json | undefined): string {
  if (growth === undefined) return 'levelCostGrowth';
  return isFormula(growth) ? `(${growth.formula})` : JSON.stringify(growth);
}

/** What makes a station a generator: it is bought many times over, and each one adds as much as the first. */
export const writeGenerator = (growth?: Json) => ({ levelCost: writeLevelCost(growth), levelPrice: formula('level') });

/** Gives the key of a station's dish, which it first adds if there is none. */
export function ensureDish(project: Project, station: Row): [Project, string] {
  const known = findDish(project, station);
  if (known) return [project, known.key];
  const [added, dish] = addRow(project, 'dishes', { key: station.key });
  return [patchRows(added, 'stations', [[station.key, { dish }]]), dish];
}

/** Gives the key of an upgrade's effect. One that has none doubles its generator's output, or all output. */
export function ensureEffect(project: Project, upgrade: Row, cells: JsonObject = {}): [Project, string] {
  const known = findEffect(project, upgrade);
  if (known) return [project, known.key];
  const { key, template, station } = upgrade;
  return addRow(project, 'modifiers', {
    ...{ name: formula('upgrade.name'), template, value: 2, target: station ? 'ownStation' : undefined, ...cells },
    ...{ key, condition: 'upgrade', upgrade: key },
  });
}

/** A cost gives the generator a manager, without whom it needs the player. With none, it runs by itself. */
export function setManager(project: Project, station: Row, cost: Json | undefined, language: Language): Project {
  const { key, template } = station;
  const manager = findManager(project, station);
  const marked = patchRows(project, 'stations', [[key, { manual: cost === undefined ? undefined : true }]]);
  if (manager && cost !== undefined) return patchRows(marked, 'upgrades', [[manager.key, { cost }]]);
  if (manager) {
    const index = rowsOf(marked, 'upgrades').indexOf(manager);
    return deleteRows(marked, 'upgrades', [index], { takesDependents: true, clears: true });
  }
  if (cost === undefined) return marked;
  const name = nameAfterGenerator(messages.managerSuffix[language]);
  const cells = { key: `${key}_manager`, name, template, station: key, cost };
  const [hired, upgrade] = addRow(marked, 'upgrades', cells);
  return ensureEffect(hired, { ...cells, key: upgrade }, { stat: 'automated', operation: 'add', value: 1 })[0];
}

/** Makes a project with no slot a clicker: one endless place, with a first generator that is there from the start. */
export function startClicker(start: Project, name: string, language: Language): Project {
  const [framed, template] = addRow(start, 'templates', { key: 'game', name, ...CLICKER_TEMPLATE });
  const city = addCity(prepareClicker(framed), name);
  const slot = addSlot(patchRows(city.project, 'cities', [[city.key, { mult: 1 }]]), { city: city.key }, template);
  const placed = patchRows(slot.project, 'slots', [[slot.key, { endless: true }]]);
  return followGenerators(
    placed,
    addRow(placed, 'stations', { key: 'first', template, ...writeGenerator() })[0],
    template,
    language,
  );
}

/** Gives a copied station a dish, upgrades and milestones of its own. */
function separateCopy(start: Project, copy: Row, original: Row): Project {
  const source = findDish(start, original) as Row;
  const name = typeof source.name === 'string' ? `${source.name} 2` : source.name;
  let [project, dish] = addRow(start, 'dishes', { ...source, key: copy.key, name });
  project = patchRows(project, 'stations', [[copy.key, { dish }]]);
  const renamed = new Map<Json | undefined, string>();
  const copyRow = (table: string, row: Row, cells: JsonObject) => {
    const [added, key] = addRow(project, table, { ...row, ...cells, key: row.key.replace(original.key, copy.key) });
    project = added;
    return key;
  };
  const aim = (row: Row) => (row.dish === source.key ? { dish } : {});
  for (const upgrade of listNaming(start, 'upgrades', 'station', original.key)) {
    const requiresUpgrade = renamed.get(upgrade.requiresUpgrade) ?? upgrade.requiresUpgrade;
    const key = copyRow('upgrades', upgrade, { station: copy.key, requiresUpgrade });
    renamed.set(upgrade.key, key);
    for (const effect of listNaming(start, 'modifiers', 'upgrade', upgrade.key))
      copyRow('modifiers', effect, { upgrade: key, ...aim(effect) });
  }
  for (const milestone of listNaming(start, 'modifiers', 'station', original.key))
    copyRow('modifiers', milestone, { station: copy.key, ...aim(milestone) });
  return project;
}

/** The first generator's figures, and how many times each further one's are those of the last. */
const LADDER = { unlockCost: [10, 12], price: [1, 8], cookSeconds: [1, 1] } as const;

/** Fills in what a new generator lacks from its neighbours, so that it plays at once. */
function completeGenerator(start: Project, key: string, language: Language): Project {
  const station = findRow(start, 'stations', key) as Row;
  const [project, dish] = ensureDish(start, station);
  const siblings = listNaming(project, 'stations', 'template', String(station.template));
  const at = siblings.findIndex((row) => row.key === key);
  const resolver = new Resolver(project);
  const stored = findRow(project, 'dishes', dish) as Row;
  const figures = Object.entries(LADDER).flatMap(([name, [first, step]]) => {
    const read = (row?: Row) => resolver.value(dishes, String(row?.dish), name as keyof typeof LADDER);
    const [below, above] = [read(siblings[at - 1]), read(siblings[at + 1])];
    const guess = below && above ? Math.sqrt(below * above) : below ? below * step : above ? above / step : first;
    const isGiven = stored[name] !== undefined || resolver.cell('dishes', dish, name)?.source === 'columnFormula';
    return isGiven ? [] : [[name, roundToDigits(guess, 2)]];
  });
  const name = stored.name ?? messages.newGenerator({ number: at + 1 })[language];
  const lastCost = siblings[at - 1]?.levelCost;
  const hasOwnGrowth = !isSameJson(station.levelCost, writeLevelCost(undefined));
  const takesLast = !hasOwnGrowth && isFormula(lastCost) && lastCost.formula.startsWith('openCost * ');
  const filled = patchRows(project, 'dishes', [[dish, { name, ...Object.fromEntries(figures) }]]);
  return takesLast ? patchRows(filled, 'stations', [[key, { levelCost: lastCost }]]) : filled;
}

/** Puts a template's dishes in the order of its stations, so that `prev` in a formula is the row above. */
function alignDishes(project: Project, template: string): Project {
  const rows = rowsOf(project, 'dishes');
  const menu = new Set(listNaming(project, 'stations', 'template', template).map(({ dish }) => String(dish)));
  const places = [...menu].flatMap((dish) => indexKeys(rows).get(dish) ?? []);
  const aligned = rows.slice();
  for (const [at, place] of places.toSorted((a, b) => a - b).entries())
    aligned[place] = rows[places[at] as number] as Row;
  return aligned.every((row, at) => row === rows[at]) ? project : withRows(project, 'dishes', aligned);
}

/** Adds to an edit of a template's stations all that must go with it for each to be a whole generator. A new row starts as `writeGenerator` has it. */
export function followGenerators(before: Project, after: Project, template: string, language: Language): Project {
  const listOrder = (project: Project) => listNaming(project, 'stations', 'template', template).map(({ key }) => key);
  if (isSameJson(listOrder(before), listOrder(after))) return after;
  const completed = listAdded(before, after, 'stations').reduce((project, added) => {
    const [original] = findDish(before, added) ? listNaming(before, 'stations', 'dish', String(added.dish)) : [];
    return original ? separateCopy(project, added, original) : completeGenerator(project, added.key, language);
  }, after);
  return alignDishes(completed, template);
}

/** Gives each new upgrade a name, a cost and an effect, unless it came with them. A copy does what its original does. */
export function followUpgrades(before: Project, after: Project, language: Language): Project {
  return listAdded(before, after, 'upgrades').reduce((project, upgrade) => {
    const { key, station } = upgrade;
    const siblings = listNaming(project, 'upgrades', 'station', typeof station === 'string' ? station : '');
    const number = siblings.findIndex((row) => row.key === key) + 1;
    const isOriginal = (row: Row) =>
      row.key !== key && isSameJson(row.name, upgrade.name) && isSameJson(row.cost, upgrade.cost);
    const original = siblings.find(isOriginal);
    const name = station
      ? nameAfterGenerator(messages.upgradeSuffix({ number })[language])
      : messages.newUpgrade({ number })[language];
    const cost = station ? formula(`station.openCost * ${10 ** number}`) : 100 * 10 ** number;
    const named = patchRows(project, 'upgrades', [[key, { name: upgrade.name ?? name, cost: upgrade.cost ?? cost }]]);
    return ensureEffect(named, upgrade, original && findEffect(project, original))[0];
  }, after);
}

const MILESTONE_STEP = 25;

/** Gives each new milestone a name, and a count past the last one's. */
export function followMilestones(before: Project, after: Project, language: Language): Project {
  return listAdded(before, after, 'modifiers').reduce((project, { key, name, level, station }) => {
    const others = rowsOf(project, 'modifiers').filter((row) => isMilestone(row) && row.station === station);
    const last = Math.max(0, ...others.map((row) => (typeof row.level === 'number' ? row.level : 0)));
    const named = formula(`"${messages.milestone[language]} " & this.level`);
    return patchRows(project, 'modifiers', [[key, { name: name ?? named, level: level ?? last + MILESTONE_STEP }]]);
  }, after);
}
