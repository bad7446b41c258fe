import { useRef } from 'react';
import { create } from 'zustand';
import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { type Address, addressOf, parseAddress } from '#core/engine/project/address.ts';
import { findRow, type Project, rowsOf } from '#core/engine/project/project.ts';
import type { Clip, Selection } from '#core/game/layout/arranging.ts';
import { type Plan, readPlan, type ThingKind, type WallKind } from '#core/game/layout/plan.ts';
import type { Point, Rect } from '#core/game/layout/rect.ts';
import { layoutChildTables } from '#core/game/layout/system-tables.ts';
import { getWatched, select, useLocation } from '#renderer/base/state/location.ts';
import { getProject, getResolver, useProjectStore } from '#renderer/base/state/project.ts';

export const PAGE_ID = 'layouts';

export type ToolName = 'select' | ThingKind | 'erase' | 'pan';
export type Layer = ThingKind | 'paths' | 'heat' | 'problems';

/** The cell at the canvas's top left, and the pixels that a cell takes. */
export interface View extends Point {
  readonly scale: number;
}

interface EditorState {
  /** The layout that was last open. `findOpenLayout` allows for its having gone. */
  readonly layout: string | undefined;
  readonly selection: Selection;
  readonly tool: ToolName;
  /** A zone's key, or `new.` and a kind of zone. */
  readonly zone: string;
  readonly wall: WallKind;
  readonly seatedSides: 0 | 2 | 4;
  readonly hidden: ReadonlySet<Layer>;
  /** The table under the canvas, or `complexity`. */
  readonly tab: string;
  /** With none, the whole plan is fitted in. */
  readonly view: View | undefined;
  /** The cell under the pointer, or where the arrow keys have got to. */
  readonly cursor: Point;
  /** The rectangle being dragged out. */
  readonly marquee: Rect | undefined;
  /** The plan as the gesture under way would leave it. It stays until the gesture's rows have been read back. */
  readonly draft: Plan | undefined;
  readonly clip: Clip | undefined;
}

export const NOTHING: Selection = new Set();

export const useEditor = create<EditorState>(() => ({
  layout: undefined,
  selection: NOTHING,
  tool: 'select',
  zone: '',
  wall: 'wall',
  seatedSides: 2,
  hidden: new Set(['heat']),
  tab: 'layouts',
  view: undefined,
  cursor: { x: 0, y: 0 },
  marquee: undefined,
  draft: undefined,
  clip: undefined,
}));

export function isLayoutPart({ table }: Address): boolean {
  return layoutChildTables.some(({ name }) => name === table);
}

/** The layout that an address is in, or that its slot uses. */
export function findLayoutAt(project: Project, address: Address | undefined): string | undefined {
  const row = address?.key === undefined ? undefined : findRow(project, address.table, address.key);
  if (!address || !row) return undefined;
  const key =
    address.table === 'layouts' ? row.key : (isLayoutPart(address) || address.table === 'slots') && row.layout;
  return typeof key === 'string' && findRow(project, 'layouts', key) ? key : undefined;
}

export function findOpenLayout(project = getProject(), last = useEditor.getState().layout): string | undefined {
  return (findRow(project, 'layouts', last ?? '') ?? rowsOf(project, 'layouts')[0])?.key;
}

export function useOpenLayout(): string | undefined {
  const last = useEditor((editor) => editor.layout);
  return useProjectStore(({ project }) => findOpenLayout(project, last));
}

/** The open layout's plan, unless its size is bad. */
export function getOpenPlan(): Plan | undefined {
  const key = findOpenLayout();
  const plan = key === undefined ? undefined : catchFailure(() => readPlan(getResolver(), key));
  return plan instanceof Failure ? undefined : plan;
}

/** What the canvas shows. Unlike `getOpenPlan`, it reads no rows during a gesture, but it is not for editing. */
export function getShownPlan(): Plan | undefined {
  return useEditor.getState().draft ?? getOpenPlan();
}

/** A layout's plan, which keeps still during a gesture: only the workers need to read a draft's rows. */
export function useStoredPlan(layout: string): Plan | Failure {
  const last = useRef<{ layout: string; plan: Plan | Failure }>(undefined);
  useEditor((editor) => editor.draft === undefined);
  return useProjectStore(({ resolver }) => {
    if (last.current?.layout !== layout || !useEditor.getState().draft)
      last.current = { layout, plan: catchFailure(() => readPlan(resolver, layout)) };
    return last.current.plan;
  });
}

export function selectThings(addresses: Iterable<string>): void {
  const selection = new Set(addresses);
  useEditor.setState({ selection });
  select([...selection].at(-1) ?? addressOf('layouts', findOpenLayout()));
}

/** Keeps the editor on whatever the window has selected, be it in a table, the problem list or an undone step. */
export function followSelection(): () => void {
  const follow = () => {
    const written = getWatched();
    const address = written === undefined ? undefined : parseAddress(written);
    const layout = findLayoutAt(getProject(), address);
    if (!address || layout === undefined) return;
    if (layout !== useEditor.getState().layout) {
      const view = layout === findOpenLayout() ? useEditor.getState().view : undefined;
      useEditor.setState({ layout, view, selection: NOTHING, cursor: { x: 0, y: 0 } });
    }
    const row = addressOf(address.table, address.key);
    if (!isLayoutPart(address)) useEditor.setState({ selection: NOTHING });
    else if (!useEditor.getState().selection.has(row)) useEditor.setState({ selection: new Set([row]) });
  };
  follow();
  return useLocation.subscribe(follow);
}
