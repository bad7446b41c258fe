import { copyThings, deleteThings, listSelected, moveThings, pasteThings } from '#core/layout/arranging.ts';
import { addressOfThing, type Thing } from '#core/layout/plan.ts';
import { boundsOf, type Point } from '#core/layout/rect.ts';
import { THING_TABLES } from '#core/layout/tables.ts';
import { findRow, type JsonObject } from '#core/project/project.ts';
import { getProject } from '../state/project.ts';
import { redraw } from './gestures.ts';
import { messages } from './messages.ts';
import { getOpenPlan, getShownPlan, selectThings, useEditor } from './store.ts';
import { listShownKinds } from './tools.ts';
import { revealCell } from './viewport.ts';

export function listSelectedThings(): readonly Thing[] {
  const plan = getShownPlan();
  return plan ? listSelected(plan, useEditor.getState().selection) : [];
}

function listShownThings(): Thing[] {
  const kinds = listShownKinds();
  return getOpenPlan()?.things.filter(({ kind }) => kinds.includes(kind)) ?? [];
}

export function selectAll(): void {
  useEditor.setState({ tool: 'select' });
  selectThings(listShownThings().map(addressOfThing));
}

/** Steps through the things, for those who use no pointer. */
export function selectNext(step: 1 | -1): void {
  const things = listShownThings();
  const at = things.findIndex((thing) => useEditor.getState().selection.has(addressOfThing(thing)));
  const next = things.at(at < 0 ? Math.min(step, 0) : (at + step) % things.length);
  if (!next) return;
  useEditor.setState({ tool: 'select', cursor: { x: next.x, y: next.y } });
  selectThings([addressOfThing(next)]);
  revealCell(next);
}

/** Presses in a row undo as one move. */
export function nudge(by: Point): void {
  const { selection } = useEditor.getState();
  redraw(messages.move, (plan) => moveThings(plan, selection, by), { joins: `nudge ${[...selection]}` });
  const { x, y } = boundsOf(listSelectedThings());
  useEditor.setState({ cursor: { x, y } });
  revealCell({ x, y });
}

function readExtras({ kind, key }: Thing): JsonObject {
  const table = THING_TABLES[kind];
  const cells = Object.entries(findRow(getProject(), table.name, key) ?? {});
  return Object.fromEntries(cells.filter(([name]) => name !== 'formerKeys' && !Object.hasOwn(table.columns, name)));
}

function clipSelection() {
  const plan = getOpenPlan();
  return plan && copyThings(plan, useEditor.getState().selection, readExtras);
}

export function copySelection(): void {
  useEditor.setState({ clip: clipSelection() });
}

export function deleteSelection(): void {
  redraw(messages.delete, (plan) => deleteThings(plan, useEditor.getState().selection));
  selectThings([]);
}

/** The copies come selected, and as far on to the grid as they fit. */
export function paste(clip = useEditor.getState().clip, at = useEditor.getState().cursor): void {
  if (!clip) return;
  const { width, height } = boundsOf(clip.things);
  const written = redraw(messages.paste, (plan) =>
    pasteThings(plan, clip, {
      x: Math.max(0, Math.min(at.x, plan.width - width)),
      y: Math.max(0, Math.min(at.y, plan.height - height)),
    }),
  );
  useEditor.setState({ tool: 'select' });
  selectThings(written?.added ?? []);
}

export function duplicateSelection(): void {
  const { x, y, width } = boundsOf(listSelectedThings());
  paste(clipSelection(), { x: x + width + 1, y });
}
