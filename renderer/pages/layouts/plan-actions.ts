import { isBookkeeping } from '#core/engine/project/identity.ts';
import { findRow, type JsonObject, type Project } from '#core/engine/project/project.ts';
import {
  copyThings,
  deleteThings,
  listPasted,
  listSelected,
  moveThings,
  pasteThings,
} from '#core/game/layout/arranging.ts';
import { addressOfThing, type Plan, type Thing } from '#core/game/layout/plan.ts';
import { boundsOf, type Point } from '#core/game/layout/rect.ts';
import { THING_TABLES } from '#core/game/layout/tables.ts';
import { writePlan } from '#core/game/layout/write-plan.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { getProject } from '#renderer/base/state/project.ts';
import { cancelGesture, redraw } from './gestures.ts';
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

/** The presses so far: where they started from, how far they have gone, and the project that they left. */
let nudges: { project: Project; plan: Plan; joins: string; by: Point; result: Project } | undefined;

/** Presses in a row are one move, so they undo as one, and what the selection only passes over is spared. */
export function nudge(step: Point): void {
  cancelGesture();
  const [{ selection }, open] = [useEditor.getState(), getOpenPlan()];
  if (!open) return;
  const joins = `nudge ${[...selection]}`;
  const earlier = nudges?.result === getProject() && nudges.joins === joins ? nudges : undefined;
  const { project, plan, by: gone } = earlier ?? { project: getProject(), plan: open, by: { x: 0, y: 0 } };
  const by = { x: gone.x + step.x, y: gone.y + step.y };
  const result = writePlan(project, plan, moveThings(plan, selection, by)).project;
  edit(messages.move, () => result, { joins });
  nudges = { project, plan, joins, by, result: getProject() };
  const { x, y } = boundsOf(listSelectedThings());
  useEditor.setState({ cursor: { x, y } });
  revealCell({ x, y });
}

function readExtras({ kind, key }: Thing): JsonObject {
  const table = THING_TABLES[kind];
  const cells = Object.entries(findRow(getProject(), table.name, key) ?? {});
  return Object.fromEntries(cells.filter(([name]) => !isBookkeeping(name) && !Object.hasOwn(table.columns, name)));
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
  const plan = getOpenPlan();
  if (!clip || !plan) return;
  const { width, height } = boundsOf(clip.things);
  const corner = {
    x: Math.max(0, Math.min(at.x, plan.width - width)),
    y: Math.max(0, Math.min(at.y, plan.height - height)),
  };
  const written = redraw(messages.paste, (open) => pasteThings(open, clip, corner));
  useEditor.setState({ tool: 'select' });
  selectThings(listPasted(getOpenPlan() ?? plan, written?.added ?? [], clip, corner));
}

export function duplicateSelection(): void {
  const { x, y, width } = boundsOf(listSelectedThings());
  paste(clipSelection(), { x: x + width + 1, y });
}
