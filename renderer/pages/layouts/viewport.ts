import type { Point, Rect, Size } from '#core/game/layout/rect.ts';
import { getShownPlan, useEditor, type View } from './store.ts';

export const CANVAS_ID = 'plan-canvas';

const MARGIN_PIXELS = 14;
const [MIN_SCALE, MAX_FITTED_SCALE, MAX_SCALE] = [1, 48, 120];

export function focusCanvas(): void {
  document.getElementById(CANVAS_ID)?.focus({ preventScroll: true });
}

export function fitView(plan: Size, pixels: Size): View {
  const room = (side: keyof Size) => (pixels[side] - 2 * MARGIN_PIXELS) / plan[side];
  const scale = Math.max(MIN_SCALE, Math.min(MAX_FITTED_SCALE, room('width'), room('height')));
  return { scale, x: (plan.width - pixels.width / scale) / 2, y: (plan.height - pixels.height / scale) / 2 };
}

export function measureCanvas(): Rect {
  return document.getElementById(CANVAS_ID)?.getBoundingClientRect() ?? { x: 0, y: 0, width: 1, height: 1 };
}

export function getView(): View {
  return useEditor.getState().view ?? fitView(getShownPlan() ?? { width: 1, height: 1 }, measureCanvas());
}

/** Where a point of the window is on the plan, in cells and fractions of them. */
export function locate({ clientX, clientY }: { clientX: number; clientY: number }, canvas = measureCanvas()): Point {
  const view = getView();
  return { x: view.x + (clientX - canvas.x) / view.scale, y: view.y + (clientY - canvas.y) / view.scale };
}

/** Zooms about a point of the plan, by default the middle of the canvas. */
export function zoomBy(factor: number, about?: Point): void {
  const [view, canvas] = [getView(), measureCanvas()];
  const { x, y } = about ?? { x: view.x + canvas.width / view.scale / 2, y: view.y + canvas.height / view.scale / 2 };
  const scale = Math.max(MIN_SCALE, Math.min(MAX_SCALE, view.scale * factor));
  const shrink = view.scale / scale;
  useEditor.setState({ view: { scale, x: x - (x - view.x) * shrink, y: y - (y - view.y) * shrink } });
}

export function panBy(pixels: Point): void {
  const { x, y, scale } = getView();
  useEditor.setState({ view: { scale, x: x - pixels.x / scale, y: y - pixels.y / scale } });
}

/** Pans as little as will bring a cell into view. */
export function revealCell(cell: Point): void {
  const [view, canvas] = [getView(), measureCanvas()];
  const x = Math.min(cell.x, Math.max(view.x, cell.x + 1 - canvas.width / view.scale));
  const y = Math.min(cell.y, Math.max(view.y, cell.y + 1 - canvas.height / view.scale));
  if (x !== view.x || y !== view.y) useEditor.setState({ view: { ...view, x, y } });
}
