import type { Text } from '#core/base/text/text.ts';
import { patchRows } from '#core/engine/edits/rows.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { addSlot, moveCities, moveSlots, swapSlots } from '#core/game/progression/arrange.ts';
import { findGap, type MapSpot, type MapStep, pairSlots, planNudge } from '#core/game/progression/map-spots.ts';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { PickerList, type PickerOption } from '#renderer/base/controls/picker.tsx';
import { edit } from '#renderer/base/state/editing.ts';
import { goToPage, goToTable, listPages } from '#renderer/base/state/navigation.ts';
import { getProject, getResolver } from '#renderer/base/state/project.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { deleteRows } from '#renderer/parts/references/delete-rows.tsx';
import { assignTo } from '#renderer/parts/slots/assign-template.ts';
import { messages } from './messages.ts';
import { listLayoutOptions, listTemplateOptions } from './options.ts';
import { getCursor, getWorld, listSelected, NO_KEYS, selectAll, selectSpots, useMapSelection } from './selection.ts';

function pickOne(title: Text, options: readonly PickerOption[]): Promise<string | undefined> {
  return openDialog<string>((close) => (
    <Dialog title={title} isBare>
      <PickerList options={options} placeholder={title} onPick={({ value }) => close(value)} />
    </Dialog>
  ));
}

function pickTemplate(title: Text): Promise<string | undefined> | undefined {
  const options = listTemplateOptions(getResolver());
  if (options.length > 0) return pickOne(title, options);
  notify(messages.noTemplates, { action: { label: messages.openTemplates, run: () => openInEditor('templates') } });
  return undefined;
}

/** Opens an address in its own editor. `goTo` would stay on the map, which can show it too. */
export function openInEditor(table: string, key?: string): void {
  const page = listPages(getResolver().schema).find((each) => each.claims?.({ table, key }));
  if (page) goToPage(page.id, addressOf(table, key));
  else goToTable(addressOf(table, key));
}

export async function askTemplate(): Promise<void> {
  const template = await pickTemplate(messages.pickTemplate);
  if (template !== undefined) await assignTo(listSelected('slots'), template);
}

export async function askLayout(): Promise<void> {
  const slots = listSelected('slots');
  const layout = await pickOne(messages.pickLayout, listLayoutOptions(getResolver(), slots));
  if (layout === undefined) return;
  await edit(messages.assignedLayout({ count: slots.length }), (project) =>
    patchRows(
      project,
      'slots',
      slots.map((key) => [key, { layout: layout || undefined }]),
    ),
  );
}

export async function insertSlot(spot: MapSpot, side: 'before' | 'after', given?: string): Promise<void> {
  const template = given ?? (await pickTemplate(messages.pickTemplateToAdd));
  if (template === undefined) return;
  const gap = findGap(getWorld(), spot, side);
  const { key } = addSlot(getProject(), gap, template);
  if (await edit(messages.addSlot, (project) => addSlot(project, gap, template).project))
    selectSpots({ table: 'slots', key });
}

export async function moveBeside(slots: readonly string[], spot: MapSpot, side: 'before' | 'after'): Promise<void> {
  const gap = findGap(getWorld(), spot, side);
  if (await edit(messages.movedSlots({ count: slots.length }), (project) => moveSlots(project, slots, gap)))
    putDown(slots);
}

export async function swapOnto(slots: readonly string[], held: string, target: string): Promise<void> {
  const pairs = pairSlots(getWorld(), slots, held, target);
  if (!pairs) notify(messages.cannotSwap);
  else if (await edit(messages.swapped({ count: 2 * pairs.length }), (project) => swapSlots(project, pairs)))
    putDown(slots);
}

function putDown(slots: readonly string[]): void {
  useMapSelection.setState({ carried: NO_KEYS });
  selectAll('slots', slots);
}

export function listCarried(): string[] {
  const { carried } = useMapSelection.getState();
  return getWorld().slots.flatMap(({ key }) => (carried.has(key) ? key : []));
}

/** Swaps what was cut with the slots at the cursor, or else the two that are selected. */
export async function swapSelection(): Promise<void> {
  const [carried, [first, second]] = [listCarried(), listSelected('slots')];
  if (first === undefined) return;
  if (carried[0] !== undefined) await swapOnto(carried, carried[0], first);
  else if (second !== undefined) await swapOnto([first], first, second);
}

export async function moveCitiesBeside(
  cities: readonly string[],
  side: 'before' | 'after',
  city: string,
): Promise<void> {
  await edit(messages.movedCities({ count: cities.length }), (project) => moveCities(project, cities, side, city));
}

/** The cursor goes to the row that takes the place of the first one deleted. */
export async function deleteSelection({ table }: MapSpot): Promise<void> {
  const keys = listSelected(table);
  const at = getWorld()[table].findIndex(({ key }) => key === keys[0]);
  if (!(await deleteRows(table, keys))) return;
  const left = getWorld()[table];
  const next = left[at] ?? left.at(-1);
  if (next) selectSpots({ table, key: next.key });
}

export async function nudgeSelection(step: MapStep): Promise<void> {
  const campaign = getWorld();
  if (getCursor()?.table === 'cities') {
    const cities = listSelected('cities');
    const edge = campaign.cities.findIndex(({ key }) => key === cities.at(step.rows < 0 ? 0 : -1));
    const neighbour = campaign.cities[edge + step.rows];
    if (neighbour) await moveCitiesBeside(cities, step.rows < 0 ? 'before' : 'after', neighbour.key);
    return;
  }
  const slots = listSelected('slots');
  const moves = planNudge(campaign, slots, step);
  await edit(messages.movedSlots({ count: slots.length }), (project) =>
    moves.reduce((edited, move) => moveSlots(edited, move.slots, move.gap), project),
  );
}
