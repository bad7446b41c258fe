import type { Text } from '#core/base/text/text.ts';
import { listSelected, moveThings } from '#core/game/layout/arranging.ts';
import { addressOfThing, type Plan, type Thing } from '#core/game/layout/plan.ts';
import { boundsOf, intersect, type Point, type Rect, rectOf } from '#core/game/layout/rect.ts';
import { type WrittenPlan, writePlan } from '#core/game/layout/write-plan.ts';
import { cancelDraft, edit, showDraft } from '#renderer/base/state/editing.ts';
import { getRecordedProject, useProjectStore } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';
import { getOpenPlan, selectThings, useEditor } from './store.ts';
import { findTool, listShownKinds, type Tool } from './tools.ts';
import { getView } from './viewport.ts';

/** From a press to its release, by pointer or by keys. Until it ends, the project shows only a draft. */
interface Gesture {
  moveTo(cell: Point): void;
  /** `isAdding` says that Shift is down. */
  finish(cell: Point, isAdding: boolean): void;
}

let current: (Gesture & { stop(): void }) | undefined;

export function isGestureUnderWay(): boolean {
  return current !== undefined;
}

/** Changes the open plan in one undo step. */
export function redraw(label: Text, change: (plan: Plan) => Plan): WrittenPlan | undefined {
  cancelGesture();
  const plan = getOpenPlan();
  return plan && commit(label, plan, change(plan));
}

function commit(label: Text, plan: Plan, changed: Plan): WrittenPlan | undefined {
  let written: WrittenPlan | undefined;
  edit(label, (project) => {
    written = writePlan(project, plan, changed);
    return written.project;
  });
  return written;
}

const spanning = (from: Point, to: Point) => boundsOf([rectOf(from), rectOf(to)]);

const PUBLISH_MS = 100;
/** The work that waits for a task of its own, so that none is long enough to hold up the pointer. */
let waiting: ReturnType<typeof setTimeout> | undefined;

function runLater(work: () => void, delayMs = 0): void {
  waiting ??= setTimeout(() => {
    waiting = undefined;
    work();
  }, delayMs);
}

function dropWaitingWork(): void {
  clearTimeout(waiting);
  waiting = undefined;
}

const getDraft = (plan: Plan) => useEditor.getState().draft ?? plan;

/** The canvas follows at once. The checks, tables and charts follow a few times a second. */
function previewDrawing(plan: Plan, draft: Plan): void {
  useEditor.setState({ draft });
  runLater(() => {
    const { project } = writePlan(getRecordedProject(), plan, getDraft(plan));
    runLater(() => showDraft(() => project));
  }, PUBLISH_MS);
}

/** The edit is made at once. Reading its rows back and drawing them can wait, as the draft looks the same. */
function finishDrawing(label: Text, plan: Plan): WrittenPlan | undefined {
  runLater(() => {
    getOpenPlan();
    runLater(() => useEditor.setState({ draft: undefined }));
  });
  return commit(label, plan, getDraft(plan));
}

function startDrawing(plan: Plan, start: Point, { label, draw }: Tool): Gesture {
  return {
    moveTo(cell) {
      const marquee = intersect(spanning(start, cell), rectOf({ ...plan, x: 0, y: 0 }));
      useEditor.setState({ marquee });
      previewDrawing(plan, (marquee && draw?.(plan, marquee)) ?? plan);
    },
    finish() {
      // A zone that this stroke made is the one that the next stroke goes on with.
      const [zone] = finishDrawing(label, plan)?.zoneKeys.values() ?? [];
      if (zone !== undefined) useEditor.setState({ zone });
    },
  };
}

function startMoving(plan: Plan, start: Point, pressed: Thing): Gesture {
  const { selection } = useEditor.getState();
  return {
    moveTo: ({ x, y }) => previewDrawing(plan, moveThings(plan, selection, { x: x - start.x, y: y - start.y })),
    finish() {
      if (getDraft(plan) === plan) selectThings([addressOfThing(pressed)]);
      finishDrawing(messages.move, plan);
    },
  };
}

/** What stands on top at a cell. */
export function findThingAt(plan: Plan, cell: Point): Thing | undefined {
  const kinds = listShownKinds();
  return plan.things.findLast((thing) => kinds.includes(thing.kind) && intersect(thing, rectOf(cell)));
}

/** Floor and walls run through most rectangles, so they count only when they are wholly inside. */
function listThingsIn(plan: Plan, rect: Rect): Thing[] {
  const kinds = listShownKinds();
  return plan.things.filter((thing) => {
    const shared = kinds.includes(thing.kind) && intersect(thing, rect);
    const isWhole = shared && shared.width === thing.width && shared.height === thing.height;
    return thing.kind === 'area' || thing.kind === 'wall' ? isWhole : shared;
  });
}

function startPicking(plan: Plan, start: Point): Gesture {
  return {
    moveTo: (cell) => useEditor.setState({ marquee: spanning(start, cell) }),
    finish(cell, isAdding) {
      const isClick = cell.x === start.x && cell.y === start.y;
      const things = isClick ? [findThingAt(plan, cell) ?? []].flat() : listThingsIn(plan, spanning(start, cell));
      const picked = new Set(isAdding ? useEditor.getState().selection : []);
      for (const address of things.map(addressOfThing)) if (!isClick || !picked.delete(address)) picked.add(address);
      selectThings(picked);
    },
  };
}

function chooseGesture(plan: Plan, start: Point, canGrab: boolean): Gesture {
  const { tool, selection } = useEditor.getState();
  if (findTool(tool).draw) return startDrawing(plan, start, findTool(tool));
  const thing = canGrab ? findThingAt(plan, start) : undefined;
  const isSelected = thing && listSelected(plan, selection).includes(thing);
  // Floor is everywhere, so a drag that starts on it picks things, unless that floor has been selected.
  if (!thing || (thing.kind === 'area' && !isSelected)) return startPicking(plan, start);
  if (!isSelected) selectThings([addressOfThing(thing)]);
  return startMoving(plan, start, thing);
}

export function startGesture(start: Point, canGrab: boolean): void {
  cancelGesture();
  const plan = getOpenPlan();
  if (!plan) return;
  // Whatever resizes the canvas meanwhile must not slide the plan under the pointer.
  const wasFitted = !useEditor.getState().view;
  const view = getView();
  useEditor.setState({ view });
  // An undo or a reload takes away the plan that the gesture started from.
  const stopWatching = useProjectStore.subscribe((now, before) => now.history !== before.history && cancelGesture());
  current = {
    ...chooseGesture(plan, start, canGrab),
    stop() {
      stopWatching();
      const fitsAgain = wasFitted && useEditor.getState().view === view;
      useEditor.setState({ marquee: undefined, ...(fitsAgain && { view: undefined }) });
    },
  };
  current.moveTo(start);
}

export function moveCursor(cursor: Point): void {
  const before = useEditor.getState().cursor;
  if (before.x === cursor.x && before.y === cursor.y) return;
  useEditor.setState({ cursor });
  current?.moveTo(cursor);
}

export function finishGesture(isAdding: boolean): void {
  if (current) stopGesture()?.finish(useEditor.getState().cursor, isAdding);
}

function stopGesture(): Gesture | undefined {
  const gesture = current;
  current = undefined;
  dropWaitingWork();
  gesture?.stop();
  return gesture;
}

export function cancelGesture(): void {
  if (stopGesture()) cancelDraft();
  useEditor.setState({ draft: undefined });
}
