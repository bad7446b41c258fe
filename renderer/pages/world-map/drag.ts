import type { DragEvent } from 'react';
import { create } from 'zustand';
import type { MapSpot } from '#core/game/progression/map-spots.ts';
import { reportError } from '#renderer/base/state/toasts.ts';
import { assignTo } from '#renderer/parts/slots/assign-template.ts';
import { insertSlot, moveBeside, moveCitiesBeside, swapOnto } from './actions.tsx';
import { getWorld, listSelected, selectSpots } from './selection.ts';

/** What is being dragged. A selected slot or city brings the rest of the selection. */
type Held = MapSpot | { readonly table: 'templates'; readonly key: string };

export interface Drop extends MapSpot {
  readonly side: 'before' | 'on' | 'after';
}

export const useDrop = create<Drop | undefined>(() => undefined);

/** The share of a slot's width, at each end, that means the gap beside it. */
const GAP_SHARE = 0.25;

let held: Held | undefined;

/** The slot under an event, or else the city whose row it is in. */
export function findSpot(target: EventTarget): MapSpot | undefined {
  const { slot, city } = (target as Element).closest<HTMLElement>('[data-slot], [data-city]')?.dataset ?? {};
  if (slot !== undefined) return { table: 'slots', key: slot };
  return city === undefined ? undefined : { table: 'cities', key: city };
}

export function startDrag(event: DragEvent, what: Held | undefined): void {
  held = what;
  if (!what) return;
  if (what.table !== 'templates' && !listSelected(what.table).includes(what.key)) selectSpots(what);
  // Firefox starts no drag without data.
  event.dataTransfer.setData('application/x-idlewright-map', what.key);
}

export function endDrag(): void {
  held = undefined;
  useDrop.setState(undefined, true);
}

function findDrop(event: DragEvent): Drop | undefined {
  const spot = findSpot(event.target);
  if (!held || !spot) return undefined;
  const boxOf = (selector: string) => ((event.target as Element).closest(selector) as Element).getBoundingClientRect();
  if (held.table === 'cities') {
    const { top, height } = boxOf('[data-city]');
    const key = spot.table === 'cities' ? spot.key : (getWorld().slotsByKey.get(spot.key)?.city ?? '');
    return { table: 'cities', key, side: event.clientY < top + height / 2 ? 'before' : 'after' };
  }
  if (spot.table === 'cities') return { ...spot, side: 'on' };
  const { left, width } = boxOf('[data-slot]');
  const share = (event.clientX - left) / width;
  return { ...spot, side: share < GAP_SHARE ? 'before' : share > 1 - GAP_SHARE ? 'after' : 'on' };
}

export function dragOver(event: DragEvent): void {
  const [next, last] = [findDrop(event), useDrop.getState()];
  if (next) event.preventDefault();
  if (next?.key !== last?.key || next?.side !== last?.side) useDrop.setState(next, true);
}

export function drop(event: DragEvent): void {
  const [what, where] = [held, findDrop(event)];
  endDrag();
  if (!what || !where) return;
  event.preventDefault();
  carryOut(what, where).catch(reportError);
}

async function carryOut(what: Held, { side, ...spot }: Drop): Promise<void> {
  const slots = listSelected('slots');
  const isOnSlot = side === 'on' && spot.table === 'slots';
  const gapSide = side === 'before' ? 'before' : 'after';
  if (what.table === 'cities') await moveCitiesBeside(listSelected('cities'), gapSide, spot.key);
  else if (what.table === 'templates') {
    if (isOnSlot) await assignTo(slots.includes(spot.key) ? slots : [spot.key], what.key);
    else await insertSlot(spot, gapSide, what.key);
  } else if (!isOnSlot) await moveBeside(slots, spot, gapSide);
  else if (spot.key !== what.key) await swapOnto(slots, what.key, spot.key);
}
