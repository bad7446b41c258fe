import { type ComponentProps, type KeyboardEvent, type PointerEvent, useRef } from 'react';
import type { Point, Rect } from '#core/game/layout/rect.ts';
import { runCommand } from '#renderer/base/state/command.ts';
import { matchesShortcut } from '#renderer/base/state/shortcuts.ts';
import { CANVAS_COMMANDS } from './commands.ts';
import { cancelGesture, finishGesture, isGestureUnderWay, moveCursor, startGesture } from './gestures.ts';
import { listSelectedThings, nudge } from './plan-actions.ts';
import { getOpenPlan, selectThings, useEditor } from './store.ts';
import { focusCanvas, locate, measureCanvas, panBy, revealCell } from './viewport.ts';

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const LEAP_CELLS = 5;
const PAN_PIXELS = 40;

/** As in a spreadsheet: arrows move the cursor, and with Shift they stretch a rectangle from it. */
function pressArrow(way: Point, { shiftKey, ctrlKey, metaKey }: KeyboardEvent): void {
  const { tool, cursor } = useEditor.getState();
  const cells = ctrlKey || metaKey ? LEAP_CELLS : 1;
  const by = { x: way.x * cells, y: way.y * cells };
  const hasSelection = tool === 'select' && listSelectedThings().length > 0;
  if (tool === 'pan') panBy({ x: -by.x * PAN_PIXELS, y: -by.y * PAN_PIXELS });
  else if (hasSelection && !shiftKey && !isGestureUnderWay()) nudge(by);
  else {
    if (shiftKey && !isGestureUnderWay()) startGesture(cursor, false);
    const { width = 1, height = 1 } = getOpenPlan() ?? {};
    const next = {
      x: Math.max(0, Math.min(width - 1, cursor.x + by.x)),
      y: Math.max(0, Math.min(height - 1, cursor.y + by.y)),
    };
    moveCursor(next);
    revealCell(next);
  }
}

/** Says whether the key meant anything here. */
function pressKey(event: KeyboardEvent): boolean {
  const { tool, cursor, selection } = useEditor.getState();
  const way = event.altKey ? undefined : ARROWS[event.key];
  const command = CANVAS_COMMANDS.find(({ shortcuts }) =>
    shortcuts?.some((keys) => matchesShortcut(event.nativeEvent, keys)),
  );
  if (way) pressArrow(way, event);
  else if (command) runCommand(command.id);
  else if (event.key === 'Enter') {
    if (!isGestureUnderWay()) startGesture(cursor, false);
    finishGesture(event.shiftKey);
  } else if (event.key !== 'Escape') return false;
  else if (isGestureUnderWay()) cancelGesture();
  else if (selection.size > 0 && tool === 'select') selectThings([]);
  else useEditor.setState({ tool: 'select' });
  return true;
}

function findCell(event: PointerEvent, canvas?: Rect): Point {
  const { x, y } = locate(event, canvas);
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** Turns the pointer and the keys into gestures. Space, or any button but the first, pans whatever the tool. */
export function useCanvasInput(): ComponentProps<'div'> {
  const held = useRef<{ isSpaceDown?: boolean; pressedIn?: Rect; pannedTo?: Point }>({}).current;
  const release = () => {
    Object.assign(held, { isSpaceDown: false, pressedIn: undefined, pannedTo: undefined });
    cancelGesture();
  };
  return {
    onPointerDown(event) {
      event.preventDefault();
      focusCanvas();
      event.currentTarget.setPointerCapture(event.pointerId);
      if (event.button !== 0 || held.isSpaceDown || useEditor.getState().tool === 'pan') {
        held.pannedTo = { x: event.clientX, y: event.clientY };
        return;
      }
      held.pressedIn = measureCanvas();
      moveCursor(findCell(event));
      startGesture(findCell(event), !event.shiftKey);
    },
    onPointerMove(event) {
      // Measuring lays the page out, and the panels' splitters do so at every move that reaches them.
      if (held.pressedIn || held.pannedTo) event.stopPropagation();
      if (held.pannedTo) {
        panBy({ x: event.clientX - held.pannedTo.x, y: event.clientY - held.pannedTo.y });
        held.pannedTo = { x: event.clientX, y: event.clientY };
      } else if (held.pressedIn || !isGestureUnderWay()) moveCursor(findCell(event, held.pressedIn));
    },
    onPointerUp(event) {
      if (held.pressedIn) finishGesture(event.shiftKey);
      Object.assign(held, { pressedIn: undefined, pannedTo: undefined });
    },
    onPointerCancel: release,
    onBlur: release,
    onContextMenu: (event) => event.preventDefault(),
    onKeyDown(event) {
      if (event.key === ' ') held.isSpaceDown = true;
      if (event.key === ' ' || pressKey(event)) event.preventDefault();
    },
    onKeyUp(event) {
      if (event.key === ' ') held.isSpaceDown = false;
    },
  };
}
