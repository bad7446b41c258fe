import { expect, onTestFinished, test, vi } from 'vitest';
import { rowsOf } from '#core/engine/project/project.ts';
import { BISTRO, sketchLayout } from '#core/game/layout/testing/sketch.ts';
import { buildProject } from '#core/testing/projects.ts';
import { undoEdit } from '#renderer/base/state/editing.ts';
import { getProject } from '#renderer/base/state/project.ts';
import { countUndoSteps, createKeyboard, mount, openInMemory } from '#renderer/testing/window.ts';
import { useCanvasInput } from './canvas-input.ts';
import { CANVAS_COMMANDS } from './commands.ts';
import { cancelGesture } from './gestures.ts';
import { PAGE_ID, useEditor } from './store.ts';
import { getView } from './viewport.ts';

//    0123456789
// 0 ###########
// 1 #1k2#dddSd#
// 2 #kkk+ddddd#
// 3 #kkk#doTod#
// 4 #kkk#ddddd#
// 5 ######E####
function openPlan() {
  openInMemory(buildProject(sketchLayout('A', BISTRO)), { page: PAGE_ID }, [{ commands: CANVAS_COMMANDS }]);
  useEditor.setState(useEditor.getInitialState());
  onTestFinished(cancelGesture);
  const canvas = {};
  mount(function Canvas() {
    Object.assign(canvas, useCanvasInput());
    return null;
  });
  const point = (handler, [x, y], shiftKey = false) => {
    const view = getView();
    const [clientX, clientY] = [(x + 0.5 - view.x) * view.scale, (y + 0.5 - view.y) * view.scale];
    const methods = { preventDefault() {}, stopPropagation() {}, currentTarget: { setPointerCapture() {} } };
    canvas[handler]({ ...methods, button: 0, clientX, clientY, shiftKey });
  };
  const drag = (from, to, shiftKey = false) => {
    point('onPointerDown', from, shiftKey);
    point('onPointerMove', to, shiftKey);
    point('onPointerUp', to, shiftKey);
  };
  const click = (cell, shiftKey = false) => drag(cell, cell, shiftKey);
  return { point, drag, click, press: createKeyboard(canvas.onKeyDown) };
}

const listPads = () => rowsOf(getProject(), 'layoutPads').map(({ x, y }) => `${x},${y}`);
const listPicked = () => [...useEditor.getState().selection].map((address) => address.split('.A_')[1]).sort();

test('a click picks what stands on top, and Shift adds or takes away', () => {
  const { click } = openPlan();
  click([1, 1]);
  click([3, 1], true);
  expect(listPicked()).toEqual(['pad1', 'pad2']);
  click([1, 1], true);
  expect([listPicked(), countUndoSteps()]).toEqual([['pad2'], 0]);
});

test('a drag from the floor picks what it touches, but no floor that it only crosses', () => {
  openPlan().drag([6, 2], [7, 3]);
  expect([listPicked(), countUndoSteps()]).toEqual([['seat1', 'table1'], 0]);
});

test('a drag moves the whole selection in one step', () => {
  const { click, drag } = openPlan();
  click([1, 1]);
  click([3, 1], true);
  drag([1, 1], [1, 4]);
  expect([listPads(), countUndoSteps()]).toEqual([['1,4', '3,4'], 1]);
});

test('a drag shows as a draft, which Escape takes back', async () => {
  const { point, press } = openPlan();
  point('onPointerDown', [1, 1]);
  point('onPointerMove', [2, 3]);
  await vi.waitFor(() => expect(listPads()).toEqual(['2,3', '3,1']), 30_000);
  await press('Escape');
  point('onPointerUp', [2, 3]);
  expect([listPads(), countUndoSteps()]).toEqual([['1,1', '3,1'], 0]);
});

test('an undo in mid-drag ends the drag', () => {
  const { point, drag } = openPlan();
  drag([1, 1], [1, 4]);
  point('onPointerDown', [3, 1]);
  point('onPointerMove', [3, 3]);
  undoEdit();
  point('onPointerUp', [3, 3]);
  expect(listPads()).toEqual(['1,1', '3,1']);
});

test('the keys alone stretch a rectangle and draw it', async () => {
  await openPlan().press('P', 'ArrowRight', 'Mod+ArrowDown', 'ArrowUp', 'Shift+ArrowRight', 'Enter');
  expect(rowsOf(getProject(), 'layoutPads').at(-1)).toMatchObject({ x: 1, y: 4, width: 2 });
  expect(countUndoSteps()).toBe(1);
});

test('what is hidden is not erased', async () => {
  const { click, press } = openPlan();
  await press('E');
  click([3, 1]);
  useEditor.setState({ hidden: new Set(['pad']) });
  click([1, 1]);
  expect(listPads()).toEqual(['1,1']);
});

test('arrow keys spare what the selection only passes over, and undo as one move', async () => {
  const { click, press } = openPlan();
  const before = getProject();
  const countDiningCells = () =>
    rowsOf(getProject(), 'layoutAreas')
      .filter(({ zone }) => zone === 'A_dining')
      .reduce((sum, { width = 1, height = 1 }) => sum + width * height, 0);
  // The kitchen's floor goes over one of the dining room's five columns, and off it again.
  click([2, 2]);
  await press('ArrowRight', 'ArrowRight');
  expect(countDiningCells()).toBe(16);
  await press('ArrowLeft');
  expect([countDiningCells(), countUndoSteps()]).toEqual([20, 1]);
  undoEdit();
  expect(getProject()).toEqual(before);
});

test('a move of something else is a step of its own', async () => {
  const { click, press } = openPlan();
  click([1, 1]);
  await press('ArrowDown');
  click([3, 1]);
  await press('ArrowDown', 'ArrowDown');
  expect([listPads(), countUndoSteps()]).toEqual([['1,2', '3,3'], 2]);
});

test('a paste lands at the cursor and comes selected, so Delete takes only the copy', async () => {
  const { click, point, press } = openPlan();
  click([1, 1]);
  await press('Mod+C');
  point('onPointerMove', [2, 4]);
  await press('Mod+V');
  expect(listPads()).toEqual(['1,1', '3,1', '2,4']);
  await press('Delete');
  expect(listPads()).toEqual(['1,1', '3,1']);
});
