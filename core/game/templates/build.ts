import type { Language } from '#core/base/text/text.ts';
import { createKeyMaker, keyFromName } from '#core/engine/edits/keys.ts';
import { insertRows, moveRows, patchRow, patchRows } from '#core/engine/edits/rows.ts';
import { formula, indexKeys, type JsonObject, type Project, rowsOf } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import type { ResolvedRow } from '#core/engine/schema/descriptor.ts';
import { listTiers } from '../dishes/tiers.ts';
import { modifiers } from '../economy/modifier-tables.ts';
import { templates } from '../progression/tables.ts';
import { messages } from './messages.ts';
import { listTemplateDishes } from './reach.ts';

export interface Added {
  readonly project: Project;
  readonly key: string;
}

export interface TemplatePlan {
  readonly name: string;
  readonly kind: ResolvedRow<typeof templates>['kind'];
  readonly stationCount: number;
  readonly maxLevel: number;
  readonly starCount: number;
}

/** A star or a milestone, on a template's track of levels. */
export interface LevelMark {
  readonly key: string;
  readonly name: string;
  readonly kind: 'star' | 'milestone';
  readonly level: number;
}

export const UPGRADE_EFFECTS = ['price', 'speed', 'tipRate'] as const;
export type UpgradeEffect = (typeof UPGRADE_EFFECTS)[number];

// New rows start from these, and the designer tunes them.
const FIRST_BONUS = { star: 2, milestone: 1.25 };
const FIRST_EFFECT = { price: { value: 1.1 }, speed: { value: 1.05 }, tipRate: { operation: 'add', value: 0.02 } };
const FIRST_UPGRADE_LEVELS = 5;

/** Adds a row after the template's others, so that its rows stay together in the file. */
function addOwnRow(project: Project, table: string, template: string, stem: string, cells: JsonObject): Added {
  const key = createKeyMaker(project, table)(`${template}_${stem}`);
  const last = rowsOf(project, table).findLastIndex((row) => row.template === template);
  return {
    project: insertRows(project, table, [patchRow({ key, template }, cells)], last < 0 ? undefined : last + 1),
    key,
  };
}

export function addStation(project: Project, template: string, dish: string): Added {
  return addOwnRow(project, 'stations', template, dish, { dish });
}

/** Moves a station one place earlier or later in the order of opening. */
export function shiftStation(resolver: Resolver, template: string, station: string, by: -1 | 1): Project {
  const siblings = resolver.keys('stations', template);
  const places = indexKeys(rowsOf(resolver.project, 'stations'));
  const [from, to] = [places.get(station), places.get(siblings[siblings.indexOf(station) + by] ?? '')];
  return from === undefined || to === undefined
    ? resolver.project
    : moveRows(resolver.project, 'stations', [from], to + Math.max(0, by));
}

/** The dish for a template's next station: one from the lowest tier above its menu, or else from the top one. */
export function suggestDish(resolver: Resolver, template: string): string | undefined {
  const served = new Set(listTemplateDishes(resolver, template));
  const tiers = listTiers(resolver);
  const top = tiers.findLastIndex(({ dishes }) => dishes.some(({ key }) => served.has(key)));
  return (tiers[top + 1] ?? tiers.at(-1))?.typical.key;
}

export function isLevelBonus(resolver: Resolver, modifier: string): boolean {
  const condition = resolver.value(modifiers, modifier, 'condition');
  return condition === 'stationLevel' || condition === 'everyStationLevel';
}

export function listLevelMarks(resolver: Resolver, template: string): LevelMark[] {
  return resolver.keys(modifiers.name, template).flatMap((key): LevelMark[] => {
    const level = resolver.value(modifiers, key, 'level');
    if (!level || !isLevelBonus(resolver, key)) return [];
    const kind = resolver.value(modifiers, key, 'star') ? 'star' : 'milestone';
    return [{ key, kind, level, name: resolver.value(modifiers, key, 'name') || key }];
  });
}

/** A level as a share of the maximum, so that it follows when the template or one slot changes that. */
function writeShare(level: number, maxLevel: number) {
  if (level === maxLevel) return formula('template.maxLevel');
  const shares = [1, 2, 3, 4, 5].map((decimals) => Number((level / maxLevel).toFixed(decimals)));
  const share = shares.find((each) => Math.abs(each * maxLevel - level) < 0.05) ?? level / maxLevel;
  return formula(`round(template.maxLevel * ${share})`);
}

/** A level that was a share of the maximum stays one, and any other becomes a number. */
export function moveLevelMark(resolver: Resolver, template: string, key: string, level: number): Project {
  const cell = resolver.cell(modifiers.name, key, 'level');
  if (cell?.value === level) return resolver.project;
  const maxLevel = resolver.value(templates, template, 'maxLevel');
  const isShare = maxLevel !== undefined && cell?.formula?.includes('template.maxLevel');
  return patchRows(resolver.project, modifiers.name, [[key, { level: isShare ? writeShare(level, maxLevel) : level }]]);
}

/** A new mark gives what the last of its kind gives. With no level, it goes in the middle of the widest free stretch. */
export function addLevelMark(
  project: Project,
  template: string,
  kind: LevelMark['kind'],
  language: Language,
  level?: number,
): Added {
  const resolver = new Resolver(project);
  const maxLevel = resolver.value(templates, template, 'maxLevel') ?? 1;
  const peers = listLevelMarks(resolver, template).filter((mark) => mark.kind === kind);
  const stops = [0, ...peers.map((mark) => Math.min(mark.level, maxLevel)).sort((a, b) => a - b), maxLevel];
  const widths = stops.slice(1).map((stop, at) => stop - (stops[at] ?? 0));
  const widest = widths.indexOf(Math.max(...widths));
  const free = Math.max(1, Math.round((stops[widest] ?? 0) + (widths[widest] ?? 0) / 2));
  const number = peers.length + 1;
  const last = rowsOf(project, modifiers.name).find(({ key }) => key === peers.at(-1)?.key);
  return addOwnRow(project, modifiers.name, template, `${kind}${number}`, {
    name: messages[kind]({ number })[language],
    stat: last?.stat ?? 'price',
    operation: last?.operation,
    value: last?.value ?? FIRST_BONUS[kind],
    level: writeShare(level ?? free, maxLevel),
    ...(kind === 'star'
      ? { target: 'ownStation', condition: 'stationLevel', star: true }
      : { target: 'all', condition: 'everyStationLevel' }),
  });
}

/** An upgrade with the modifier that is its effect. It costs by the column's formula if there is one. */
export function addUpgrade(project: Project, template: string, name: string, effect: UpgradeEffect): Added {
  const resolver = new Resolver(project);
  const [station] = resolver.keys('stations', template);
  const hasFormula = resolver.schema.tables.get('upgrades')?.columns.get('cost')?.formula !== undefined;
  const cost = formula(
    station === undefined ? '100 * 3 ^ level' : '50 * station.dish.price * station.scale * 3 ^ level',
  );
  const stem = keyFromName(name) || 'upgrade';
  const cells = { name, station, maxLevel: FIRST_UPGRADE_LEVELS, cost: hasFormula ? undefined : cost };
  const upgrade = addOwnRow(project, 'upgrades', template, stem, cells);
  const bonus = {
    name,
    stat: effect,
    ...FIRST_EFFECT[effect],
    target: 'all',
    condition: 'upgrade',
    upgrade: upgrade.key,
  };
  return { project: addOwnRow(upgrade.project, modifiers.name, template, stem, bonus).project, key: upgrade.key };
}

/** A template that can be played at once: its stations climb the dish ladder, and its stars are evenly spread. */
export function addTemplate(
  start: Project,
  { name, kind, stationCount, maxLevel, starCount }: TemplatePlan,
  language: Language,
): Added {
  const key = createKeyMaker(start, templates.name)(keyFromName(name) || 'template');
  let project = insertRows(start, templates.name, [{ key, name, kind, maxLevel }]);
  const resolver = new Resolver(project);
  for (let count = 0; count < stationCount; count++) {
    resolver.update(project);
    const dish = suggestDish(resolver, key);
    if (dish !== undefined) project = addStation(project, key, dish).project;
  }
  const stars = Math.min(starCount, maxLevel);
  for (let number = 1; number <= stars; number++)
    project = addLevelMark(project, key, 'star', language, Math.round((maxLevel * number) / stars)).project;
  return { project, key };
}
