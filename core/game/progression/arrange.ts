import { createKeyMaker, keyFromName } from '#core/engine/edits/keys.ts';
import { insertRows, moveRows, patchRow, patchRows, removeRows } from '#core/engine/edits/rows.ts';
import {
  findRow,
  indexKeys,
  type Json,
  type Project,
  type Row,
  rowsOf,
  withRows,
} from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { readWorld } from './campaign.ts';
import { fitsLayout, suggestLayout } from './sizes.ts';
import { listCities } from './slot-view.ts';

/** A gap in a city's row of slots: just before one of them, or else after the last. */
export interface SlotGap {
  readonly city: string;
  readonly before?: string;
}

/** The slots among these whose floor plan is too small for their template, each with one that fits, if there is one. */
function findLargerLayouts(resolver: Resolver, templates: ReadonlyMap<string, string>): Map<string, string> {
  const { slotsByKey } = readWorld(resolver);
  return new Map(
    [...templates].flatMap(([key, template]) => {
      const slot = slotsByKey.get(key);
      const isTooSmall = slot && !fitsLayout(resolver, template, slot.layout);
      const layout = isTooSmall ? suggestLayout(resolver, template, slot.order) : undefined;
      return layout === undefined ? [] : [[key, layout] as const];
    }),
  );
}

/** A slot keeps its floor plan if the template fits it, and otherwise gets one that it does fit, if there is one. */
export function assignTemplate(project: Project, slots: readonly string[], template: string): Project {
  const layouts = findLargerLayouts(new Resolver(project), new Map(slots.map((key) => [key, template])));
  return patchRows(
    project,
    'slots',
    slots.map((key) => [key, layouts.has(key) ? { template, layout: layouts.get(key) } : { template }]),
  );
}

/** The same for templates that an edit of the table wrote. A layout that it wrote as well, or a formula, is meant. */
export function refitLayouts(before: Project, after: Project): { project: Project; count: number } {
  const templates = rowsOf(after, 'slots').flatMap(({ key, template, layout }) => {
    const old = findRow(before, 'slots', key);
    const isNew = old && old.template !== template && old.layout === layout;
    return isNew && typeof template === 'string' && typeof layout === 'string' ? [[key, template] as const] : [];
  });
  if (templates.length === 0) return { project: after, count: 0 };
  const layouts = [...findLargerLayouts(new Resolver(before), new Map(templates))];
  const project = patchRows(
    after,
    'slots',
    layouts.map(([key, layout]) => [key, { layout }]),
  );
  return { project, count: layouts.length };
}

export function addSlot(project: Project, gap: SlotGap, template: string): { project: Project; key: string } {
  const resolver = new Resolver(project);
  const key = createKeyMaker(project, 'slots')(`${gap.city}_${template}`);
  const at = findRowIndex(project, gap);
  const layout = suggestLayout(resolver, template, at);
  const row = patchRow({ key }, { city: gap.city, template, layout });
  return { project: insertRows(project, 'slots', [row], at), key };
}

/** Moves slots, in their play order, into a gap. Their keys stay, so gates and overrides go with them. */
export function moveSlots(project: Project, slots: readonly string[], gap: SlotGap): Project {
  const moving = new Set(slots);
  const campaign = readWorld(new Resolver(project));
  const siblings = campaign.cities.find(({ key }) => key === gap.city)?.slots.map(({ key }) => key);
  if (!siblings) return project;
  const after = gap.before === undefined ? [] : siblings.slice(siblings.indexOf(gap.before));
  const before = after.find((key) => !moving.has(key));
  const rows = campaign.slots.flatMap(({ key }) => (moving.has(key) && findRow(project, 'slots', key)) || []);
  const taken = new Set(rows);
  const rest = removeRows(project, 'slots', (row) => taken.has(row));
  const moved = [...taken].map((row) => patchRow(row, { city: gap.city }));
  return insertRows(rest, 'slots', moved, findRowIndex(rest, { city: gap.city, before }));
}

/** Each pair of slots trade places. */
export function swapSlots(project: Project, pairs: readonly (readonly [string, string])[]): Project {
  return pairs.reduce((edited, [first, second]) => {
    const rows = rowsOf(edited, 'slots');
    const [from = -1, to = -1] = [first, second].map((key) => indexKeys(rows).get(key));
    const [a, b] = [rows[from], rows[to]];
    if (!a || !b || a === b) return edited;
    return withRows(
      edited,
      'slots',
      rows.with(from, patchRow(b, { city: a.city })).with(to, patchRow(a, { city: b.city })),
    );
  }, project);
}

/** The cell that puts a city where another is: in its event, or in the campaign. */
function joinEventOf(project: Project, city = ''): { event?: Json } {
  const parent = schemaOf(project).tables.get('cities')?.parent;
  return parent ? { event: findRow(project, 'cities', city)?.event } : {};
}

/** Adds an empty city after another, or else at the campaign's end, in the same round, skin and event as the one before it. */
export function addCity(project: Project, name: string, after?: string): { project: Project; key: string } {
  const rows = rowsOf(project, 'cities');
  const last = after ?? listCities(new Resolver(project)).at(-1);
  const at = (indexKeys(rows).get(last ?? '') ?? -1) + 1;
  const key = createKeyMaker(project, 'cities')(keyFromName(name) || 'City');
  const row = patchRow(
    { key },
    { name, round: rows[at - 1]?.round, skin: rows[at - 1]?.skin, ...joinEventOf(project, last) },
  );
  return { project: insertRows(project, 'cities', [row], at), key };
}

/** Moves cities to just before or after another, whose round and event they join. */
export function moveCities(
  project: Project,
  cities: readonly string[],
  side: 'before' | 'after',
  neighbour: string,
): Project {
  const resolver = new Resolver(project);
  const index = indexKeys(rowsOf(project, 'cities'));
  const at = index.get(neighbour);
  if (at === undefined || cities.includes(neighbour)) return project;
  const roundOf = (city: string) => resolver.cell('cities', city, 'round')?.value as number;
  const round = roundOf(neighbour);
  const joined = patchRows(
    project,
    'cities',
    cities.map((city) => [city, { ...(roundOf(city) !== round && { round }), ...joinEventOf(project, neighbour) }]),
  );
  const places = cities.flatMap((city) => index.get(city) ?? []);
  return sortSlotsByCity(moveRows(joined, 'cities', places, side === 'before' ? at : at + 1));
}

/** Play order does not depend on this, but the table reads best in it. */
function sortSlotsByCity(project: Project): Project {
  const rows = rowsOf(project, 'slots');
  const sorted = rows.toSorted((a, b) => cityIndexOf(project, a) - cityIndexOf(project, b));
  return sorted.every((row, at) => row === rows[at]) ? project : withRows(project, 'slots', sorted);
}

function cityIndexOf(project: Project, slot: Row): number {
  const cities = rowsOf(project, 'cities');
  return indexKeys(cities).get(String(slot.city)) ?? cities.length;
}

function findRowIndex(project: Project, { city, before }: SlotGap): number {
  const rows = rowsOf(project, 'slots');
  const next = indexKeys(rows).get(before ?? '');
  if (next !== undefined) return next;
  const lastSibling = rows.findLastIndex((row) => row.city === city);
  if (lastSibling >= 0) return lastSibling + 1;
  const cityIndex = cityIndexOf(project, { key: '', city });
  return rows.findLastIndex((row) => cityIndexOf(project, row) < cityIndex) + 1;
}
